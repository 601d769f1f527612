@import dev.mullion.reports.site.view.*
@param Frame frame
@param Latest latest
@template.site.part.frame(frame = frame, content = @`
<p class="lead">jcstress runs each race many times and counts how it ends. A race passes if every legal order happened and nothing forbidden did. That holds for the CPU named: x86 hides weakened memory orderings that arm64 can show.</p>
@template.site.part.filter(what = "races and planted bugs", example = "close, pool, skipped…")
@for(var found : latest.races())
<div data-group>
@template.site.part.source(runs = found.runs())
@template.site.part.races(races = found.value())
</div>
@else
@template.site.part.empty(what = "No stored run has races.", command = "./mullion stress")
@endfor
@if(!latest.racesElsewhere().isEmpty())
<section data-group>
<h2>Other machines</h2>
<p class="lead">These have raced only earlier code.</p>
<div class="card"><table class="reflow">
<thead><tr><th scope="col">Machine</th><th scope="col">Last run</th><th scope="col">Result</th></tr></thead>
<tbody>
@for(var found : latest.racesElsewhere())
<tr data-item><th scope="row">${found.run().machine()}</th><td class="wide"><a href="${found.run().page()}">${found.run().label()}</a></td><td class="wide">@template.site.part.status(status = Status.of(found.value()))</td></tr>
@endfor
</tbody>
</table></div>
</section>
@endif
<section data-group>
<h2 id="planted">Planted bugs</h2>
<p class="lead">Each is a small edit to a copy of the library. Catching it shows that the races are able to fail.</p>
@for(var found : latest.planted())
@template.site.part.source(runs = found.runs())
@template.site.part.planted(planted = found.value())
@else
@template.site.part.empty(what = "No stored run has planted bugs.", command = "./mullion stress --planted")
@endfor
</section>
`)
