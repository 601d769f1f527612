"use strict";
// Filters, sorts and opens the rows of a comparison. Each result is one tbody.
const table = document.getElementById("changes");
const form = document.getElementById("filter");
const results = [...table.tBodies];
results.forEach((result, rank) => (result.dataset.rank = rank));

function filter() {
  const words = form.words.value.toLowerCase().split(/\s+/);
  const verdict = form.verdict.value;
  for (const result of results) {
    const name = result.dataset.name.toLowerCase();
    result.hidden =
      !words.every((word) => name.includes(word)) ||
      (verdict !== "" && verdict !== result.dataset.verdict);
  }
  form.shown.value = `${results.filter((result) => !result.hidden).length} of ${results.length}`;
}

function sort(heading) {
  const key = heading.dataset.sort;
  const sign = heading.ariaSort === "ascending" ? -1 : 1;
  table.querySelector("[aria-sort]").ariaSort = null;
  heading.ariaSort = sign > 0 ? "ascending" : "descending";
  const names = new Intl.Collator("en", { numeric: true });
  // A result without the number goes last, in either direction.
  const numbers = (a, b) => isNaN(a) - isNaN(b) || sign * (a - b) || 0;
  const order = key === "name" ? (a, b) => sign * names.compare(a, b) : numbers;
  const sorted = document.createDocumentFragment();
  results.toSorted((a, b) => order(a.dataset[key], b.dataset[key])).forEach((r) => sorted.append(r));
  table.append(sorted);
}

function toggle(result, button) {
  const forks = result.querySelector(".forks");
  forks.hidden = !forks.hidden;
  button.ariaExpanded = !forks.hidden;
  // A flame graph measures its width as it loads, so it must not load while hidden.
  const flame = forks.querySelector("iframe:not([srcdoc])");
  if (flame) flame.srcdoc = flame.dataset.page;
}

for (const heading of table.querySelectorAll("[data-sort]")) {
  const button = document.createElement("button");
  button.append(...heading.childNodes);
  heading.append(button);
}
table.addEventListener("click", ({ target }) => {
  if (!target.matches("button")) return;
  const result = target.closest("tbody");
  if (result) toggle(result, target);
  else sort(target.parentElement);
});
form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
form.hidden = false;
filter();
