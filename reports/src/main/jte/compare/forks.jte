@import dev.mullion.reports.compare.Axis
@import dev.mullion.reports.compare.Difference
@import java.util.List
@param Difference difference
!{var axis = Axis.ofForks(difference);}
<h3>Each fork's ${difference.measure().label()}</h3>
<dl>
@for(String side : List.of("Base", "Head"))
!{var forks = side.equals("Base") ? difference.base() : difference.head();}
<dt>${side}</dt>
<dd><svg class="dots" aria-hidden="true">@for(double fork : forks.values())<circle cx="${axis.at(fork)}" cy="8" r="4"/>@endfor</svg></dd>
<dd>${forks.isEmpty() ? "none" : String.join(", ", forks.values().stream().map(difference.measure()::amountText).toList())}</dd>
@endfor
</dl>
