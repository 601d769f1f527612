@import dev.mullion.reports.site.view.*
@param Frame frame
@param Latest latest
@param Changes changes = null
@param java.util.List<dev.mullion.reports.runs.RunStore.Skipped> skipped
@template.site.part.frame(frame = frame, heading = "JMH results", content = @`
@template.site.part.reading()
@template.site.part.skipped(skipped = skipped, most = 5)
@if(changes != null)
@template.site.part.changes(changes = changes)
<h2>Results</h2>
@endif
@template.site.part.filter(what = "charts", example = "A class, method or parameter")
@template.site.part.sheets(sheets = latest.sheets())
`)
