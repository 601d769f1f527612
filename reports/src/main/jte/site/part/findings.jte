@import dev.mullion.reports.speed.Finding
@param java.util.List<Finding> findings
@if(!findings.isEmpty())
<div class="card" data-item="published ">
<table class="reflow findings">
<thead><tr><th scope="col">Finding</th><th scope="col">Published</th><th scope="col">Measured here</th><th scope="col">Does it reproduce?</th></tr></thead>
<tbody>
@for(Finding finding : findings)
<tr><th scope="row">${finding.what()}</th><td class="wide" data-label="Published">${finding.published()}</td><td class="wide" data-label="Measured here"><strong>${finding.measured()}</strong></td><td class="wide">${finding.verdict()}</td></tr>
@endfor
</tbody>
</table>
</div>
@endif
