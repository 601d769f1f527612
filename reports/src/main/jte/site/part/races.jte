@import dev.mullion.reports.Units
@import dev.mullion.reports.races.*
@import dev.mullion.reports.site.view.*
@param RaceResults races
<div class="card" data-group>
<header><h3>@template.site.part.status(status = Status.of(races))</h3><span class="muted">${Units.counted(races.trials(), "trial")} on ${Units.counted(races.cpus(), "CPU")}</span></header>
<div class="stack">
@for(Race race : races.worstFirst())
!{Race.Verdict verdict = race.verdict(); Tone tone = Tone.of(verdict); long trials = race.trials();}
<details class="row" data-item open="${tone == Tone.BAD}">
<summary><span>${race.name()} <small class="line">${race.description()}</small></span><span class="muted num">@if(trials > 0)${Units.counted(trials, "trial")}@else${Units.counted(race.actors(), "actor")}@endif</span><span class="badge ${tone.css()}">${verdict.label()}</span></summary>
<div>
@if(verdict == Race.Verdict.SKIPPED)
<p>It needs ${race.actors()} CPUs and the run had ${races.cpus()}, so nothing is known about it.</p>
@elseif(verdict == Race.Verdict.NOT_EXERCISED)
<p>A legal order never happened, so the actors may never have overlapped. This is not a pass.</p>
@endif
@if(race.error() != null)<pre>${race.error()}</pre>@endif
<table class="reflow outcomes">
<thead><tr><th scope="col">Outcome</th><th scope="col">Kind</th><th scope="col" class="num">Trials</th><th scope="col" class="num">Share</th></tr></thead>
<tbody>
@for(Outcome outcome : race.outcomes())
!{Status kind = Status.of(outcome, trials);}
<tr><th scope="row">${outcome.description()} <code class="muted">${outcome.id()}</code></th><td><span class="badge ${kind.tone().css()}">${kind.text()}</span></td><td class="num" data-label="Trials">${Units.count(outcome.count())}</td><td class="num">@if(outcome.count() > 0)${outcome.count() * 1000.0 < trials ? "<0.1%" : Units.percent((double) outcome.count() / trials)}@endif</td></tr>
@endfor
</tbody>
</table>
<p class="muted">Run it again:</p>
<pre>${race.repeat()}</pre>
</div>
</details>
@endfor
@if(!races.notSelected().isEmpty())
<details class="row" data-item>
<summary><span>${Units.counted(races.notSelected().size(), "other race")}</span><span class="badge neutral">not selected</span></summary>
<div><p>${String.join(", ", races.notSelected())}</p></div>
</details>
@endif
</div>
</div>
