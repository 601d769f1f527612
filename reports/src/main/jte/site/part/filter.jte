@param String what
@param String example
<div class="toolbar" role="search">
<label>Filter ${what} <input id="filter" type="search" placeholder="${example}" autocomplete="off"></label>
<output id="shown" for="filter" aria-live="polite"></output>
</div>
