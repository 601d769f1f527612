@import dev.mullion.reports.site.view.*
@param Status status
@param String page
@param Run run
@param Run newest
@param boolean machine = false
<li class="signed ${status.tone().css()}"><a href="${page}">${status.text()}</a>@if(!run.sameCodeAs(newest)) <span class="tag">earlier: ${run.code()}</span>@endif@if(!run.isWhole()) <span class="tag">shards missing</span>@endif@if(machine) <small class="line">${run.machine()}</small>@endif</li>
