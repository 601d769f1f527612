@import dev.mullion.reports.Units
@import dev.mullion.reports.site.view.*
@param Frame frame
@param java.util.List<Listed> runs
@param java.util.List<dev.mullion.reports.runs.RunStore.Skipped> skipped
@template.site.part.frame(frame = frame, content = @`
<p class="lead">${Units.counted(runs.size(), "run")}, newest first. Shards of one job count as one run.</p>
@template.site.part.skipped(skipped = skipped, most = skipped.size())
@template.site.part.filter(what = "runs", example = "A commit, date, CPU or result")
<div class="card"><table class="reflow">
<thead><tr><th scope="col">Code</th><th scope="col">Job</th><th scope="col">Machine</th><th scope="col">Results</th></tr></thead>
<tbody>
@for(Listed listed : runs)
!{Run run = listed.run();}
<tr data-item="${run.id()}">
<th scope="row"><a href="${run.page()}">${run.code()}</a> <small class="line">${run.subject()}</small></th>
<td class="wide">${run.job()} <small class="line unbroken">${run.date()}</small></td>
<td class="wide"><small>${run.machine()}</small></td>
<td class="wide lines">@for(Status status : listed.statuses())@template.site.part.status(status = status)@endfor</td>
</tr>
@endfor
</tbody>
</table></div>
`)
