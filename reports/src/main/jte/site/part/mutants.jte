@import dev.mullion.reports.checks.*
@param Mutants mutants
<div class="card" data-group>
<header><h3>Mutants killed</h3>@template.site.part.tally(tally = mutants.killed())</header>
@if(!mutants.survivors().isEmpty())
<table class="reflow stack">
<thead><tr><th scope="col">Where</th><th scope="col">The change that no test noticed</th><th scope="col">Result</th></tr></thead>
<tbody>
@for(Mutants.Survivor mutant : mutants.survivors())
<tr data-item><th scope="row">${mutant.file()}:${mutant.line()} <small class="line">${mutant.method()}</small></th><td class="wide">${mutant.change()}</td><td><span class="badge warn">${mutant.covered() ? "survived" : "never run"}</span></td></tr>
@endfor
</tbody>
</table>
@endif
</div>
