@import dev.mullion.reports.site.view.*
@param Frame frame
@param Latest latest
@template.site.part.frame(frame = frame, content = @`
<p class="lead">What the last build found. A run records it only if that build was of the code that the run measured.</p>
@if(latest.tests() == null)
@template.site.part.empty(what = "No stored run has test results.", command = "mvn verify && ./mullion run")
@else
@template.site.part.filter(what = "tests, files and mutants", example = "A class, property or file")
@template.site.part.source(runs = latest.tests().runs())
@template.site.part.tests(checks = latest.tests().value())
@endif
<section data-group>
<h2 id="coverage">Coverage</h2>
@if(latest.coverage() == null)
@template.site.part.empty(what = "No stored run has coverage.", command = "mvn verify && ./mullion run")
@else
@template.site.part.source(runs = latest.coverage().runs())
@template.site.part.coverage(coverage = latest.coverage().value())
@endif
</section>
<section data-group>
<h2 id="mutants">Mutants</h2>
<p class="lead">PIT changes the library in small ways, one at a time, and looks for a test that fails.</p>
@if(latest.mutants() == null)
@template.site.part.empty(what = "No stored run has mutation results.", command = "mvn verify -Pmutation && ./mullion run")
@else
@template.site.part.source(runs = latest.mutants().runs())
@template.site.part.mutants(mutants = latest.mutants().value())
@endif
</section>
`)
