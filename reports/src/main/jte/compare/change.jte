@import dev.mullion.reports.compare.Axis
@import dev.mullion.reports.compare.Change
@import dev.mullion.reports.compare.Difference
@import dev.mullion.reports.compare.Measure
@param Change change
@param Axis axis
@param double margin
@param String flameGraph
!{var time = change.time();}
<tbody data-name="${change.label()}" data-verdict="${change.worstVerdict().label()}" data-base="${time.base().geometricMean()}" data-head="${time.head().geometricMean()}" data-ratio="${time.ratio()}">
@for(Difference row : change.rows())
<tr>
@if(row.measure() == Measure.TIME)
<th scope="row"><button type="button" aria-expanded="false">${change.label()}</button>@if(!change.problem().isEmpty())<small>${change.problem()}</small>@endif</th>
@else
<th scope="row" class="muted">its ${row.measure().label()}</th>
@endif
<td><span class="badge ${row.verdict().tone()}">${row.verdict().label()}</span>@if(row.forksNeeded() > 0) <small>needs ${row.forksNeededText()}</small>@endif</td>
<td class="num" data-label="Base">${row.baseText()}</td>
<td class="num" data-label="Head">${row.headText()}</td>
<td class="num" data-label="Change">${row.changeText()}@if(row.interval() != null) <small>${row.intervalText()}</small>@endif</td>
<td class="wide">@if(row.measure() == Measure.TIME && !Double.isNaN(row.ratio()))@template.compare.ratio(row, axis, margin)@endif</td>
</tr>
@endfor
<tr class="forks" hidden><td colspan="6" class="wide">
<p class="muted"><code>${change.key().benchmark()}</code>, ${change.key().mode()}</p>
@for(Difference difference : change.differences())
@template.compare.forks(difference)
@endfor
@if(flameGraph != null)
<h3>Where the time moved <small>The widths are the head's. Red took more of the time, blue less, and yellow is new.</small></h3>
<iframe class="flame" sandbox="allow-scripts allow-modals" title="Differential flame graph" data-page="${flameGraph}"></iframe>
@endif
</td></tr>
</tbody>
