@import dev.mullion.reports.Units
@param dev.mullion.reports.checks.Tally tally
@if(tally.total() == 0)<span class="muted">none</span>@else<span class="tally"><progress max="${tally.total()}" value="${tally.reached()}" aria-hidden="true"></progress><span>${Units.percent(tally.fraction())}</span> <small>${Units.count(tally.reached())} of ${Units.count(tally.total())}</small></span>@endif
