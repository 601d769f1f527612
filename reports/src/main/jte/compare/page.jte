@import dev.mullion.reports.Units
@import dev.mullion.reports.compare.Axis
@import dev.mullion.reports.compare.Change
@import dev.mullion.reports.compare.Gate
@import dev.mullion.reports.compare.HtmlReport
@import dev.mullion.reports.compare.Note
@import dev.mullion.reports.compare.Verdict
@param HtmlReport report
!{var comparison = report.comparison();}
!{var gate = report.gate();}
!{var axis = Axis.ofRatios(comparison);}
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>${comparison.summary()} · Mullion</title>
<style>$unsafe{HtmlReport.asset("site/mullion.css")}$unsafe{HtmlReport.asset("compare/compare.css")}</style>
</head>
<body>
<header class="masthead"><div><span class="brand">Mullion</span><span class="muted">Benchmark comparison</span></div></header>
<main>
<h1>${comparison.summary()}</h1>
<p class="lead">${comparison.method()}</p>
<div class="cards">
  <section class="card"><h2>Base</h2><p>${comparison.base()}</p></section>
  <section class="card"><h2>Head</h2><p>${comparison.head()}</p></section>
</div>
@if(gate != null)
<section class="card">
  <p class="figure signed ${gate.outcome() == Gate.Outcome.PASSED ? "good" : gate.outcome() == Gate.Outcome.FAILED ? "bad" : "warn"}">Gate ${gate.outcome().label()}</p>
  <ul class="facts">
    <li>Reason: ${gate.reason().text()}</li>
    @for(Note note : gate.blindSpots())
    <li>${note.text()}</li>
    @endfor
  </ul>
</section>
@endif
@if(!comparison.caveats().isEmpty())
<div class="notice">
  <strong>More than the code differs.</strong>
  <ul>
    @for(Note note : comparison.caveats())
    <li>${note.text()}</li>
    @endfor
  </ul>
</div>
@endif
<form class="toolbar" id="filter" hidden>
  <label>Filter by name or parameter<input type="search" name="words" autocomplete="off"></label>
  <label>Verdict
    <select name="verdict">
      <option value="">all</option>
      @for(Verdict verdict : Verdict.values())
      @if(comparison.count(verdict) > 0)
      <option>${verdict.label()}</option>
      @endif
      @endfor
    </select>
  </label>
  <output name="shown"></output>
</form>
<div class="card">
<table class="changes reflow" id="changes">
  <thead>
    <tr>
      <th scope="col" data-sort="name">Benchmark</th>
      <th scope="col" data-sort="rank" aria-sort="ascending">Verdict</th>
      <th scope="col" data-sort="base" class="num">Base</th>
      <th scope="col" data-sort="head" class="num">Head</th>
      <th scope="col" data-sort="ratio" class="num">Change, 95% interval</th>
      <th scope="col"><span class="ends"><span>${Units.change(axis.low())}</span><span>0</span><span>${Units.change(axis.high())}</span></span></th>
    </tr>
  </thead>
  @for(Change change : comparison.changes())
  @template.compare.change(change, axis, comparison.rules().margin(), report.flameGraphs().get(change.key()))
  @endfor
</table>
</div>
</main>
<footer>
  <p>Times are for one operation, so less is better in every mode. The shaded band is the margin. Open a name to see each fork.</p>
  @for(String line : comparison.legend())
  <p>${line}</p>
  @endfor
</footer>
<script>$unsafe{HtmlReport.asset("compare/compare.js")}</script>
</body>
</html>
