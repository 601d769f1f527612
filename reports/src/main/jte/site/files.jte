@import dev.mullion.reports.site.view.*
@param Frame frame
@param Latest latest
@param java.util.List<Listed> runs
@param Changes changes = null
@param java.util.List<dev.mullion.reports.runs.RunStore.Skipped> skipped
@template.site.part.frame(frame = frame, heading = "JMH results", content = @`
@template.site.part.reading()
@template.site.part.skipped(skipped = skipped, most = 5)
@if(changes != null)
@template.site.part.changes(changes = changes)
<h2>Results</h2>
@endif
@if(runs.size() > 1)<p class="lead">Each chart is from the last of the ${runs.size()} files that has it. <a href="runs.html">Every file has a page of its own</a>.</p>@endif
@template.site.part.filter(what = "charts", example = "A class, method or parameter")
@template.site.part.sheets(sheets = latest.sheets())
`)
