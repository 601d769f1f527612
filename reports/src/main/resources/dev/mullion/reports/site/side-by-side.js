// Sets two runs side by side. Times and intervals come ready from RunData.java.
"use strict";

(() => {
  const { element: el } = Mullion;
  const byId = (id) => document.getElementById(id);
  const [pickA, pickB] = [byId("a"), byId("b")];
  const union = (a, b) => [...new Set([...Object.keys(a), ...Object.keys(b)])];
  const status = (tag, { tone, text }) => el(tag, { class: `signed ${tone}` }, text);
  const absent = () => el("span", { class: "muted" }, "not run");

  const side = (name, run) =>
    el("section", { class: "card" },
      el("h2", {}, name),
      el("p", {}, el("a", { href: run.page }, run.label)),
      el("p", {}, run.subject),
      el("p", { class: "source" }, run.machine),
      el("ul", { class: "facts" }, ...run.statuses.map((it) => status("li", it))));

  function bar(timing, scale, kind) {
    const at = (nanos) => `${Math.min(100, (100 * nanos) / scale)}%`;
    const svg = el("svg", { class: "bar", "aria-hidden": true });
    if (timing) svg.append(el("rect", { width: at(timing.nanos), height: 10, rx: 2 }));
    if (timing?.high) svg.append(el("line", { x1: at(timing.low), x2: at(timing.high), y1: 5, y2: 5 }));
    return el("div", { class: kind }, svg);
  }

  function benchmarkRow({ slug, name, a, b, ratio }) {
    const scale = 1.2 * Math.max(a?.nanos ?? 0, b?.nanos ?? 0);
    const time = (label, it) =>
      el("td", { class: "num", "data-label": label },
        ...(it ? [it.text, " ", el("small", { class: "line" }, it.range)] : [absent()]));
    return el("tr", { "data-item": "" },
      el("th", { scope: "row" }, el("a", { href: `history.html#b=${slug}` }, name)),
      el("td", { class: "wide" }, bar(a, scale, "peer"), bar(b, scale, "own")),
      time("A", a),
      time("B", b),
      el("td", { class: "num", "data-label": "B ÷ A" },
        ...(ratio ? [`${ratio.toLocaleString("en", { minimumSignificantDigits: 3, maximumSignificantDigits: 3 })}×`] : [])));
  }

  function benchmarkRows(left, right) {
    return union(left, right)
      .map((slug) => {
        const [a, b] = [left[slug], right[slug]].map((it) => it && Mullion.timing(it[1]));
        return { slug, name: (left[slug] ?? right[slug])[0], a, b, ratio: a && b ? b.nanos / a.nanos : 0 };
      })
      .sort((x, y) => y.ratio - x.ratio)
      .map(benchmarkRow);
  }

  function raceRows(left, right) {
    const differs = (name) => left[name]?.tone !== right[name]?.tone;
    const cell = (label, it) => el("td", { class: "wide", "data-label": label }, it ? status("span", it) : absent());
    return union(left, right)
      .sort((x, y) => differs(y) - differs(x))
      .map((name) =>
        el("tr", { "data-item": "" }, el("th", { scope: "row" }, name), cell("A", left[name]), cell("B", right[name])));
  }

  function fill(id, rows) {
    const body = byId(id).querySelector("tbody");
    body.replaceChildren();
    rows.forEach((row) => body.append(row));
  }

  Mullion.bindToAddress({ a: pickA, b: pickB }, async (stillChosen) => {
    const [a, b] = await Promise.all([pickA, pickB].map((it) => Mullion.load(`run/${it.value}/results.js`)));
    if (!stillChosen()) return;
    byId("copy").textContent = "Copy link";
    byId("sides").replaceChildren(side("Run A", a), side("Run B", b));
    byId("machines").hidden = a.machine === b.machine;
    byId("verdicts").hidden = !(a.comparable && b.comparable);
    byId("verdicts").lastChild.textContent = `./mullion compare ${pickA.value} ${pickB.value}`;
    fill("benchmarks", benchmarkRows(a.benchmarks, b.benchmarks));
    fill("races", raceRows(a.races, b.races));
    Mullion.filter();
  });

  byId("swap").addEventListener("click", () => (location.hash = `a=${pickB.value}&b=${pickA.value}`));
  byId("copy").hidden = !navigator.clipboard;
  byId("copy").addEventListener("click", ({ target }) =>
    navigator.clipboard.writeText(location.href).then(
      () => (target.textContent = "Copied"),
      () => Mullion.problem("The browser refused to copy. The address bar has the link.")));
})();
