@import dev.mullion.reports.site.view.*
@param java.util.List<Found<Sheet>> sheets
@for(Found<Sheet> sheet : sheets)
@if(!sheet.value().charts().isEmpty())
<div data-group>
@if(sheet != sheets.getFirst())<p class="earlier">An earlier run measured more</p>@endif
@template.site.part.source(runs = sheet.runs())
@template.site.part.topics(topics = sheet.value().topics(), findings = false)
</div>
@endif
@endfor
