@import dev.mullion.reports.Units
@import dev.mullion.reports.site.view.*
@param java.util.List<Run> runs
@param String root = ""
!{Run run = runs.getFirst();}
<p class="source"><a href="${root}${run.page()}">${run.code()}</a> · ${run.job()}@if(runs.size() > 1) and ${Units.counted(runs.size() - 1, "earlier run")} of this commit@endif · ${run.date()} · ${run.machine()}</p>
@template.site.part.shards(run = run)
