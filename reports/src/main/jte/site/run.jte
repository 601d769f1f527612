@import dev.mullion.reports.Units
@import dev.mullion.reports.site.view.*
@param Frame frame
@param Results results
@param Sheet sheet
!{Run run = results.run(); String root = frame.root(); var checks = results.checks(); var flags = results.jvmFlags();}
@template.site.part.frame(frame = frame, heading = run.code() + " · " + run.job(), content = @`
@if(!run.subject().isEmpty())<p class="subject">${run.subject()}</p>@endif
@template.site.part.shards(run = run)
<div class="card stack">
<dl class="record">
<dt>Run</dt><dd><code class="pick">${run.id()}</code> · <a href="${root}side-by-side.html#b=${run.slug()}">Set beside another</a></dd>
<dt>Time</dt><dd>${run.date()}</dd>
@if(run.source() != null)
<dt>Commit</dt><dd><code class="pick">${run.source().commit()}</code>@if(run.source().dirty()), with uncommitted edits@endif</dd>
@endif
<dt>Machine</dt><dd>${run.machine()}</dd>
@if(run.record() != null)
<dt>System</dt><dd>${run.record().machine().os()}, ${run.record().machine().arch()}</dd>
@endif
@if(!flags.isEmpty())
<dt>JVM flags</dt><dd><details><summary>${Units.counted(flags.size(), "set")}</summary>@for(String set : flags)<pre>${set}</pre>@endfor</details></dd>
@endif
</dl>
</div>
@template.site.part.filter(what = "this run", example = "A test, race or benchmark")
@if(results.races() != null)
<section data-group><h2>Races</h2>@template.site.part.races(races = results.races())</section>
@endif
@if(results.planted() != null)
<section data-group><h2>Planted bugs</h2>@template.site.part.planted(planted = results.planted())</section>
@endif
@template.site.part.topics(topics = sheet.topics(), root = root)
@if(!results.profiles().isEmpty())
<section data-group><h2>Flame graphs</h2>@template.site.part.flames(flames = results.flames(), root = root)</section>
@endif
@if(checks != null && !checks.suites().isEmpty())
<section data-group><h2>Tests</h2>@template.site.part.tests(checks = checks)</section>
@endif
@if(checks != null && checks.coverage() != null)
<section data-group><h2>Coverage</h2>@template.site.part.coverage(coverage = checks.coverage())</section>
@endif
@if(checks != null && checks.mutants() != null)
<section data-group><h2>Mutants</h2>@template.site.part.mutants(mutants = checks.mutants())</section>
@endif
`)
