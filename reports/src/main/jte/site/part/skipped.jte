@import dev.mullion.reports.Units
@import dev.mullion.reports.runs.RunStore.Skipped
@param java.util.List<Skipped> skipped
@param int most
@if(!skipped.isEmpty())
<div class="notice" id="skipped">
<strong>Skipped ${Units.counted(skipped.size(), "stored run")}</strong>
<ul>
@for(Skipped run : skipped.stream().limit(most).toList())
<li><code>${run.id()}</code>: ${run.reason()}</li>
@endfor
@if(skipped.size() > most)
<li><a href="runs.html#skipped">${skipped.size() - most} more</a></li>
@endif
</ul>
</div>
@endif
