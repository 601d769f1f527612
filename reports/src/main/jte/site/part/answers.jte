@import dev.mullion.reports.Units
@import dev.mullion.reports.site.view.*
@import dev.mullion.reports.speed.Target
@param Latest latest
@param Changes changes
<div class="cards">
<section class="card" id="correct">
<h2>Is it correct?</h2>
!{Status correct = latest.correctness();}
<p class="figure signed ${correct.tone().css()}">${correct.text()}</p>
<ul class="facts">
@for(var found : latest.races())
@template.site.part.fact(status = Status.of(found.value()), page = "races.html", run = found.run(), newest = latest.run(), machine = latest.races().size() > 1)
@else
<li class="signed neutral"><a href="races.html">No races recorded</a></li>
@endfor
@for(var found : latest.earlierFailures())
@template.site.part.fact(status = Status.of(found.value()), page = found.run().page(), run = found.run(), newest = latest.run(), machine = true)
@endfor
@for(var found : latest.planted())
@template.site.part.fact(status = Status.of(found.value()), page = "races.html#planted", run = found.run(), newest = latest.run(), machine = latest.planted().size() > 1)
@endfor
@if(latest.tests() == null)
<li class="signed neutral"><a href="tests.html">No tests recorded</a></li>
@else
@template.site.part.fact(status = Status.of(latest.tests().value()), page = "tests.html", run = latest.tests().run(), newest = latest.run())
@endif
@if(latest.coverage() != null)
@template.site.part.fact(status = new Status(Tone.NEUTRAL, Units.percent(latest.coverage().value().branches().fraction()) + " of branches covered"), page = "tests.html#coverage", run = latest.coverage().run(), newest = latest.run())
@endif
@if(latest.mutants() != null)
@template.site.part.fact(status = new Status(Tone.NEUTRAL, Units.percent(latest.mutants().value().killed().fraction()) + " of mutants killed"), page = "tests.html#mutants", run = latest.mutants().run(), newest = latest.run())
@endif
</ul>
</section>
<section class="card" id="fast">
<h2>Is it fast?</h2>
!{Status fast = latest.speed();}
<p class="figure signed ${fast.tone().css()}">${fast.text()}</p>
@if(latest.sheets().isEmpty())
<p class="muted"><code>./mullion bench</code> times Mullion beside its peers.</p>
@else
<ul class="facts">
@for(Chart chart : latest.chartsToNote())
!{Target target = chart.worstTarget();}
<li class="signed ${Tone.of(target).css()}"><a href="benchmarks.html#${chart.anchor()}">${chart.title()}</a> <small class="line">${target.label()}: ${target.measured()}</small></li>
@endfor
@template.site.part.fact(status = new Status(Tone.NEUTRAL, "All benchmarks and targets"), page = "benchmarks.html", run = latest.sheets().getFirst().run(), newest = latest.run())
</ul>
@endif
</section>
<section class="card" id="changed">
<h2>What changed?</h2>
@if(changes == null)
<p class="figure signed neutral">Nothing to compare</p>
<p class="muted">It takes timings of two versions of the code, on one machine and JDK.</p>
@else
!{Status changed = changes.status();}
<p class="figure signed ${changed.tone().css()}">${changed.text()}</p>
<ul class="facts">
@for(var change : changes.proven().stream().limit(3).toList())
!{var row = Changes.cause(change);}
<li class="signed ${row.verdict().tone()}">${change.label()} <small class="line">${row.verdict().label()}: ${row.changeText()} in ${row.measure().label()}</small></li>
@endfor
<li class="signed neutral"><a href="#changes">${changes.comparison().summary()}</a> <small class="line">${changes.base().code()} → ${changes.head().code()}</small></li>
</ul>
@endif
</section>
</div>
