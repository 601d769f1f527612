@import dev.mullion.reports.compare.*
@import dev.mullion.reports.site.view.*
@param Changes changes
<h2 id="changes">What changed</h2>
<p class="lead">From <a href="${changes.base().page()}">${changes.base().code()}</a> to <a href="${changes.head().page()}">${changes.head().code()}</a>: ${changes.comparison().summary()}. ${changes.comparison().method()} <a href="${changes.sideBySide()}">See both runs side by side</a>.</p>
@for(Note note : changes.comparison().caveats())
<p class="notice">${note.text()}</p>
@endfor
@if(!changes.proven().isEmpty())
<div class="card"><table class="reflow">
<thead><tr><th scope="col">Benchmark</th><th scope="col">Verdict</th><th scope="col" class="num">Before</th><th scope="col" class="num">After</th><th scope="col" class="num">Change</th></tr></thead>
<tbody>
@for(Change change : changes.proven())
@for(Difference row : change.rows())
<tr><th scope="row"><a href="history.html#b=${Names.slug(change.key())}">${change.label()}</a>@if(row.measure() != Measure.TIME) <span class="tag">${row.measure().label()}</span>@endif</th><td><span class="badge ${row.verdict().tone()}">${row.verdict().label()}</span></td><td class="num" data-label="Before">${row.baseText()}</td><td class="num" data-label="After">${row.headText()}</td><td class="num">${row.changeText()} <small class="line">${row.intervalText()}</small></td></tr>
@endfor
@endfor
</tbody>
</table></div>
@endif
