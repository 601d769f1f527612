@import dev.mullion.reports.site.view.*
@param Frame frame
@param Latest latest
@param Changes changes = null
@param java.util.List<dev.mullion.reports.runs.RunStore.Skipped> skipped
@template.site.part.frame(frame = frame, content = @`
@if(!latest.run().subject().isEmpty())<p class="subject">${latest.run().subject()}</p>@endif
@template.site.part.source(runs = java.util.List.of(latest.run()))
@template.site.part.skipped(skipped = skipped, most = 5)
@template.site.part.answers(latest = latest, changes = changes)
@if(!latest.sheets().isEmpty())
!{Found<Sheet> sheet = latest.headline().orElse(latest.sheets().getFirst());}
<h2>Benchmarks</h2>
<p class="lead">Error bars and ranges are 95% intervals over forks. <a href="benchmarks.html">All benchmarks</a>@if(latest.headline().isPresent()) · <a href="headline.svg">These as one image</a>@endif</p>
@if(!sheet.run().equals(latest.run()))@template.site.part.source(runs = sheet.runs())@endif
@for(Chart chart : sheet.value().glance())
@template.site.part.chart(chart = chart, root = "")
@endfor
@endif
@if(changes != null)@template.site.part.changes(changes = changes)@endif
@if(!latest.races().isEmpty())
<h2>Races</h2>
<p class="lead">Open a race for its outcomes. <a href="races.html">Races and planted bugs</a></p>
@for(var found : latest.races().stream().limit(4).toList())
@template.site.part.source(runs = found.runs())
@template.site.part.races(races = found.value())
@endfor
@endif
`)
