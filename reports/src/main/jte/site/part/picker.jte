@import dev.mullion.reports.site.view.*
@param String id
@param java.util.List<Listed> runs
@param Run chosen
<select id="${id}">
@for(var machine : runs.stream().map(Listed::run).collect(java.util.stream.Collectors.groupingBy(Run::machine, java.util.LinkedHashMap::new, java.util.stream.Collectors.toList())).entrySet())
<optgroup label="${machine.getKey()}">
@for(Run run : machine.getValue())
<option value="${run.slug()}" selected="${run.equals(chosen)}">${run.label()}</option>
@endfor
</optgroup>
@endfor
</select>
