@import dev.mullion.reports.site.view.*
@param Found<Sheet> sheet
!{var charts = sheet.value().headline(); int y = 10;}
!{int height = 62 + charts.stream().mapToInt(chart -> 46 + 26 * chart.bars().size()).sum();}
<svg xmlns="http://www.w3.org/2000/svg" width="820" height="${height}" viewBox="0 0 820 ${height}" role="img" font-family="system-ui, -apple-system, 'Segoe UI', Helvetica, Arial, sans-serif" font-size="13">
<title>Mullion beside its peers and the machine's limit. Shorter is faster.</title>
<style>
.paper { fill: #fff; stroke: #dde2e9; } text { fill: #171d27; } .muted { fill: #586376; } line { stroke: #171d27; stroke-width: 1.3; }
.peer rect { fill: #a9b3c2; } .own rect { fill: #4d8bf0; } .own > text { font-weight: 600; }
.limit rect { fill: #eef1f5; stroke: #586376; stroke-dasharray: 3 2; }
@media (prefers-color-scheme: dark) {
.paper { fill: #171c25; stroke: #2c3544; } text { fill: #e7ebf1; } .muted { fill: #9ba7b9; } line { stroke: #e7ebf1; }
.peer rect { fill: #5a667a; } .own rect { fill: #3f7bdc; } .limit rect { fill: #222936; stroke: #9ba7b9; }
}
</style>
<rect class="paper" x=".5" y=".5" width="819" height="${height - 1}" rx="10"/>
@for(Chart chart : charts)
<text x="20" y="${y + 26}" font-size="14" font-weight="600">${chart.title()}</text>
<text class="muted" x="800" y="${y + 26}" text-anchor="end">time per ${chart.per()}</text>
!{y += 38;}
@for(Chart.Bar bar : chart.bars())
<g class="${bar.css()}" transform="translate(20 ${y})">
<text y="14">${bar.name()}</text>
<svg x="230" width="400" height="18" overflow="visible"><rect width="${chart.at(bar.timing().nanos())}" height="18" rx="3"/>@template.site.part.whisker(chart = chart, interval = bar.timing().interval())</svg>
<text x="715" y="14" text-anchor="end">${bar.timing().text()}</text>
<text class="muted" x="780" y="14" text-anchor="end">${bar.ratioText()}</text>
</g>
!{y += 26;}
@endfor
!{y += 8;}
@endfor
<text class="muted" x="20" y="${y + 18}" font-size="12">Shorter is faster. Error bars are 95% intervals over forks. A dashed bar is the job with no library.</text>
<text class="muted" x="20" y="${y + 36}" font-size="12">${sheet.run().machine()} · ${sheet.run().code()} · ${sheet.run().job()}</text>
</svg>
