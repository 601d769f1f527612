@import dev.mullion.reports.jmh.ResultKey
@import dev.mullion.reports.site.view.*
@param Frame frame
@param Latest latest
@param java.util.List<ResultKey> benchmarks
@template.site.part.frame(frame = frame, head = @`
<link rel="stylesheet" href="assets/uplot.css">
<script src="assets/uplot.js" defer></script>
<script src="assets/history.js" defer></script>
`, content = @`
<p class="lead">The time of one operation over commits, with its 95% interval. Each machine and JDK has a chart of its own, since times do not carry over between them. Drag across a chart to zoom, and double-click to go back.</p>
@if(benchmarks.isEmpty())
@template.site.part.empty(what = "No stored run has benchmarks.", command = "./mullion bench")
@else
!{ResultKey first = latest.firstBenchmark().orElse(null);}
<noscript><p class="notice">This page needs JavaScript.</p></noscript>
<div class="toolbar">
<label>Filter benchmarks <input id="narrow" type="search" placeholder="A class, method or parameter" autocomplete="off"></label>
<label class="grow">Benchmark <select id="benchmark">
@for(ResultKey key : benchmarks)
<option value="${Names.slug(key)}" selected="${key.equals(first)}">${Names.label(key)}</option>
@endfor
</select></label>
</div>
<p class="notice" id="problem" role="status" hidden></p>
<div id="series"></div>
@endif
`)
