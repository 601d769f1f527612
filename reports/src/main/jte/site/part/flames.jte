@import dev.mullion.reports.site.view.*
@param java.util.List<Flame> flames
@param String root = ""
<div class="card" data-group>
@for(Flame flame : flames)
<details class="row" data-item open="${root.isEmpty() && flame == flames.getFirst()}">
<summary><span>${flame.title()}</span><span class="muted">${flame.run().code()}</span></summary>
<div>
<%-- A stored page may come from anywhere, so it gets no access to the site. --%>
<iframe class="flame" title="Flame graph of ${flame.title()}" src="${root}${flame.path()}" loading="lazy" sandbox="allow-scripts"></iframe>
<p><a href="${root}${flame.path()}">Open at full size</a> · <a href="${root}${flame.run().page()}">${flame.run().label()}</a></p>
</div>
</details>
@endfor
</div>
