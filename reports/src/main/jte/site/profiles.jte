@import dev.mullion.reports.site.view.*
@param Frame frame
@param Latest latest
@template.site.part.frame(frame = frame, heading = "Flame graphs", content = @`
<p class="lead">Where each benchmark spends its CPU time, as async-profiler saw it. A wider frame took longer.</p>
@if(latest.flames().isEmpty())
@template.site.part.empty(what = "No stored run has flame graphs.", command = "./mullion bench REGEX --profile")
@else
@template.site.part.filter(what = "flame graphs", example = "A benchmark's name")
@template.site.part.flames(flames = latest.flames())
@endif
`)
