@import dev.mullion.reports.Units
@import dev.mullion.reports.races.*
@import dev.mullion.reports.site.view.*
@param PlantedResults planted
<div class="card" data-group>
<h3>@template.site.part.status(status = Status.of(planted))</h3>
<table class="reflow stack">
<thead><tr><th scope="col">Bug</th><th scope="col" class="num">Rule</th><th scope="col">Result</th><th scope="col">Caught by</th><th scope="col" class="num">After</th></tr></thead>
<tbody>
@for(PlantedResult bug : planted.bugs().stream().sorted(java.util.Comparator.comparing(PlantedResult::verdict)).toList())
!{PlantedResult.Catch caught = bug.caught();}
<tr data-item>
<th scope="row">${bug.name()} <small class="line">${bug.description()}</small></th>
<td class="num" data-label="Rule">${bug.rule()}</td>
<td><span class="badge ${Tone.of(bug.verdict()).css()}">${bug.verdict().label()}</span></td>
@if(caught == null)
<td></td><td></td>
@else
<td class="wide" data-label="Caught by">${caught.race()} <small class="line">${caught.outcome().description()} (${Units.count(caught.outcome().count())} of ${Units.counted(caught.trials(), "trial")})</small></td>
<td class="num" data-label="After">${Units.number(caught.seconds())} s</td>
@endif
</tr>
@endfor
</tbody>
</table>
</div>
