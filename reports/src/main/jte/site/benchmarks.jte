@import dev.mullion.reports.site.view.*
@param Frame frame
@param Latest latest
@template.site.part.frame(frame = frame, content = @`
@if(latest.sheets().isEmpty())
@template.site.part.empty(what = "No stored run has benchmarks.", command = "./mullion bench")
@else
@template.site.part.reading()
@template.site.part.filter(what = "charts", example = "chunk, Netty, missed…")
@template.site.part.sheets(sheets = latest.sheets())
@endif
`)
