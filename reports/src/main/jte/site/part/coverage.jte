@import dev.mullion.reports.checks.*
@param Coverage coverage
<div class="card" data-group><table class="reflow">
<thead><tr><th scope="col">File</th><th scope="col">Branches</th><th scope="col">Lines</th></tr></thead>
<tbody>
<tr class="total"><th scope="row">The whole library</th><td class="wide" data-label="Branches">@template.site.part.tally(tally = coverage.branches())</td><td class="wide" data-label="Lines">@template.site.part.tally(tally = coverage.lines())</td></tr>
@for(Coverage.SourceFile file : coverage.worstFirst())
<tr data-item><th scope="row">${file.name()}</th><td class="wide" data-label="Branches">@template.site.part.tally(tally = file.branches())</td><td class="wide" data-label="Lines">@template.site.part.tally(tally = file.lines())</td></tr>
@endfor
</tbody>
</table></div>
