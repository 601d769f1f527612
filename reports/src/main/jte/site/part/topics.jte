@import dev.mullion.reports.site.view.*
@param java.util.List<Sheet.Topic> topics
@param String root = ""
@param boolean findings = true
@for(Sheet.Topic topic : topics)
@if(findings || !topic.charts().isEmpty())
<section data-group>
<h2>${topic.title()}</h2>
<p class="lead">${topic.about()}</p>
@if(findings)@template.site.part.findings(findings = topic.findings())@endif
@for(Chart chart : topic.charts())
@template.site.part.chart(chart = chart, root = root, topic = topic.title())
@endfor
</section>
@endif
@endfor
