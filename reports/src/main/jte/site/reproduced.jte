@import dev.mullion.reports.site.view.*
@param Frame frame
@param Latest latest
@template.site.part.frame(frame = frame, heading = "Reproduced measurements", content = @`
<p class="lead">The rudb project published what it costs to copy each chunk, and to allocate each page afresh. Its figures stand beside those measured here, on other hardware and without its engine.</p>
!{var sheets = latest.sheets().stream().filter(sheet -> !sheet.value().reproductions().isEmpty()).toList();}
@for(Found<Sheet> sheet : sheets)
@if(sheet != sheets.getFirst())<p class="earlier">An earlier run measured more</p>@endif
@template.site.part.source(runs = sheet.runs())
@for(Sheet.Topic topic : sheet.value().reproductions())
<h2>${topic.title()}</h2>
<p class="lead">${topic.about()}</p>
@template.site.part.findings(findings = topic.findings())
@endfor
@else
@template.site.part.empty(what = "No stored run repeats these measurements.", command = "./mullion bench")
@endfor
@for(Found<Sheet> sheet : sheets)
@for(Sheet.Topic topic : sheet.value().reproductions())
@if(!topic.charts().isEmpty())
<h2>${topic.title()}, case by case</h2>
@template.site.part.source(runs = sheet.runs())
@for(Chart chart : topic.charts())
@template.site.part.chart(chart = chart, root = "")
@endfor
@endif
@endfor
@endfor
`)
