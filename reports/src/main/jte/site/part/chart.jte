@import dev.mullion.reports.site.view.*
@import dev.mullion.reports.speed.Target
@param Chart chart
@param String root
@param String topic = ""
!{boolean details = chart.hasDetails();}
<section class="card chart" id="${chart.anchor()}" data-item="${topic} ">
<h3>${chart.title()}</h3>
<table class="bars">
<thead><tr><th scope="col"><span class="unseen">Contender</span></th><th scope="col">Shorter is faster</th><th scope="col" class="num">Time per ${chart.per()}</th><th scope="col" class="num">Relative</th><th scope="col" class="num">@if(details)Per ${chart.detailsPer()}@endif</th></tr></thead>
<tbody>
@for(Chart.Bar bar : chart.bars())
!{Timing time = bar.timing();}
<tr class="${bar.css()}">
@if(time == null)
<th scope="row">${bar.name()}</th><td></td><td class="num">no time</td>
@else
<th scope="row"><a href="${root}history.html#b=${Names.slug(bar.key())}">${bar.name()}</a>@if(bar.css().equals("limit")) <span class="tag">limit</span>@endif</th>
<td><svg class="bar" aria-hidden="true"><rect width="${chart.at(time.nanos())}" height="18" rx="3"/>@template.site.part.whisker(chart = chart, interval = time.interval())</svg></td>
<td class="num">${time.text()}<span class="per"> per ${chart.per()}</span> <small>${time.intervalText()}</small></td>
@endif
<td class="num">${bar.ratioText()} <small>${bar.ratioIntervalText()}</small></td>
<td class="also">@for(String detail : bar.details())<span class="detail">${detail}</span> @endfor@if(!bar.details().isEmpty() && !chart.per().equals(chart.detailsPer()))<span class="per">per ${chart.detailsPer()}</span>@endif@if(bar.flame() != null) <a href="${root}${bar.flame().path()}">flame graph</a>@endif</td>
</tr>
@endfor
</tbody>
</table>
@for(Target target : chart.targets())
<p class="target"><span class="badge ${Tone.of(target).css()}">${target.label()}</span> <span>Target: ${target.wanted()}. Measured: <strong>${target.measured()}</strong>.</span></p>
@endfor
</section>
