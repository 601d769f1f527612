@import dev.mullion.reports.site.view.*
@param Frame frame
@param Latest latest
@template.site.part.frame(frame = frame, heading = "Reproduced measurements", content = @`
<p class="lead">The rudb project published what it costs to copy each chunk, and to allocate each page afresh. Its figures stand beside those measured here, on other hardware and without its engine.</p>
!{var sheets = latest.sheets().stream().filter(sheet -> !sheet.value().reproductions().isEmpty()).toList();}
@for(Found<Sheet> sheet : sheets)
@if(sheet != sheets.getFirst())<p class="earlier">Measured only in an earlier run</p>@endif
@template.site.part.source(runs = sheet.runs())
@template.site.part.topics(topics = sheet.value().reproductions())
@else
@template.site.part.empty(what = "No stored run repeats these measurements.", command = "./mullion bench")
@endfor
`)
