@param dev.mullion.reports.site.view.Status status
<span class="signed ${status.tone().css()}">${status.text()}</span>
