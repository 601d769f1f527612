@param dev.mullion.reports.site.view.Run run
@if(!run.isWhole())
<p class="notice"><strong>Incomplete.</strong> Missing from ${run.shards()} shards: ${run.missingShards().toString().replaceAll("[^\\d, ]", "")}.</p>
@endif
