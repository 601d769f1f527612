@import dev.mullion.reports.compare.Axis
@import dev.mullion.reports.compare.Difference
@param Difference time
@param Axis axis
@param double margin
!{var interval = time.interval();}
<svg class="ratio ${time.verdict().tone()}" aria-hidden="true">
<line class="margin" x1="${axis.at(1 / (1 + margin))}" x2="${axis.at(1 + margin)}" y1="11" y2="11"/><line class="zero" x1="50%" x2="50%" y2="22"/>
@if(interval != null)
<line class="interval" x1="${axis.at(interval.low())}" x2="${axis.at(interval.high())}" y1="11" y2="11"/>
@endif
@if(axis.holds(time.ratio()))
<circle cx="${axis.at(time.ratio())}" cy="11" r="4"/>
@else
<text x="${axis.at(time.ratio())}" y="16">${time.ratio() > 1 ? "»" : "«"}</text>
@endif
</svg>
