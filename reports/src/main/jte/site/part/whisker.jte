@param dev.mullion.reports.site.view.Chart chart
@param dev.mullion.reports.compare.Interval interval
@if(interval != null)
!{String low = chart.at(interval.low()); String high = chart.at(interval.high());}
<line x1="${low}" x2="${high}" y1="9" y2="9"/><line x1="${low}" x2="${low}" y1="4" y2="14"/>
<%-- An interval that runs off the scale gets no end. --%>
@if(interval.high() <= chart.scale())<line x1="${high}" x2="${high}" y1="4" y2="14"/>@endif
@endif
