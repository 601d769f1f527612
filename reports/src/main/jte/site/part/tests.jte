@import dev.mullion.reports.Units
@import dev.mullion.reports.checks.*
@import dev.mullion.reports.site.view.*
@param Checks checks
<div class="card" data-group>
<h3>@template.site.part.status(status = Status.of(checks))</h3>
@for(Suite suite : checks.suites())
@for(Suite.FailedTest failure : suite.failures())
<details class="row" data-item open>
<summary><span>${suite.simpleName()}: ${failure.name()}</span><span class="badge bad">failed</span></summary>
<div><pre>${failure.message()}</pre></div>
</details>
@endfor
@endfor
<div class="stack">
@for(String module : checks.suites().stream().map(Suite::module).distinct().toList())
!{Checks part = checks.inModule(module); Status status = Status.of(part);}
<details class="row" data-item>
<summary><span>${module}</span><span class="badge ${status.tone().css()}">${status.text()}</span></summary>
<div><table class="reflow">
<thead><tr><th scope="col">Test class</th><th scope="col" class="num">Passed</th><th scope="col" class="num">Failed</th><th scope="col" class="num">Skipped</th><th scope="col" class="num">Time</th></tr></thead>
<tbody>
@for(Suite suite : part.suites())
<tr><th scope="row">${suite.simpleName()}</th><td class="num" data-label="Passed">${Units.count(suite.passed())}</td><td class="num" data-label="Failed">${suite.failures().size()}</td><td class="num" data-label="Skipped">${suite.skipped()}</td><td class="num">${Units.time(suite.seconds() * 1e9)}</td></tr>
@endfor
</tbody>
</table></div>
</details>
@endfor
</div>
</div>
@if(checks.suites().stream().anyMatch(suite -> !suite.seeds().isEmpty()))
<section data-group>
<h2>Models and their seeds</h2>
<p class="lead">Each property ran on generated inputs. To generate the same ones again for the library's model, run <code>mvn test -pl property-tests -am -Dmodel.seed=SEED</code>.</p>
<div class="card"><table class="reflow">
<thead><tr><th scope="col">Property</th><th scope="col">Result</th><th scope="col" class="num">Tries</th><th scope="col" class="num">Seed</th></tr></thead>
<tbody>
@for(Suite suite : checks.suites())
@for(Suite.Seed seed : suite.seeds())
<tr data-item><th scope="row">${seed.property()} <small class="line">${suite.module()} · ${suite.simpleName()}</small></th><td><span class="badge ${seed.passed() ? "good" : "bad"}">${seed.passed() ? "passed" : "failed"}</span></td><td class="num" data-label="Tries">${Units.count(seed.tries())}</td><td class="num" data-label="Seed"><code class="pick">${seed.seed()}</code></td></tr>
@endfor
@endfor
</tbody>
</table></div>
</section>
@endif
