@import dev.mullion.reports.site.view.*
@param Frame frame
@param java.util.List<Listed> runs
@param Changes changes = null
!{Run b = changes == null ? runs.getFirst().run() : changes.head();}
!{Run a = changes == null ? runs.get(Math.min(1, runs.size() - 1)).run() : changes.base();}
@template.site.part.frame(frame = frame, head = @`
<script src="assets/side-by-side.js" defer></script>
`, content = @`
<p class="lead">Any two runs. This page's address keeps the choice, so it can be shared.</p>
<noscript><p class="notice">This page needs JavaScript.</p></noscript>
<div class="toolbar">
<label>Run A @template.site.part.picker(id = "a", runs = runs, chosen = a)</label>
<label>Run B @template.site.part.picker(id = "b", runs = runs, chosen = b)</label>
<button id="swap" type="button">Swap</button>
<button id="copy" type="button" aria-live="polite">Copy link</button>
</div>
<p class="notice" id="problem" role="status" hidden></p>
<div class="cards" id="sides"></div>
<p class="notice" id="machines" hidden>These runs differ in machine or JDK, so a change in time says little about the code.</p>
@template.site.part.filter(what = "benchmarks and races", example = "A name or parameter")
<section id="benchmarks" data-group="optional" hidden>
<h2>Benchmarks</h2>
<p class="lead">The time of one operation with its 95% interval, B's greatest slowdown first. A ratio alone may be noise<span id="verdicts">; for verdicts, run <code class="pick"></code></span>.</p>
<div class="card"><table class="reflow pair">
<thead><tr><th scope="col">Benchmark</th><th scope="col">A above, B below</th><th scope="col" class="num">A</th><th scope="col" class="num">B</th><th scope="col" class="num">B ÷ A</th></tr></thead>
<tbody></tbody>
</table></div>
</section>
<section id="races" data-group="optional" hidden>
<h2>Races</h2>
<div class="card"><table class="reflow">
<thead><tr><th scope="col">Race</th><th scope="col">A</th><th scope="col">B</th></tr></thead>
<tbody></tbody>
</table></div>
</section>
`)
