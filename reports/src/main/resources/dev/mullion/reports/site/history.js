// Draws one benchmark's history. Values and intervals come ready from History.java.
"use strict";

(() => {
  const { element: el } = Mullion;
  const picker = document.getElementById("benchmark");
  if (!picker) return;
  const holder = document.getElementById("series");
  const runs = Mullion.load("history/runs.js");
  let plots = [];

  /** A canvas cannot read CSS variables, so an element resolves them. */
  const colour = (name, alpha = 1) => () => {
    holder.style.caretColor = `var(--${name})`;
    return getComputedStyle(holder).caretColor.replace(")", `, ${alpha})`);
  };

  function drawErrorBars(plot) {
    const { ctx, data, bbox } = plot;
    const cap = 3 * uPlot.pxRatio;
    ctx.save();
    ctx.clip(new Path2D(`M${bbox.left} ${bbox.top}h${bbox.width}v${bbox.height}h${-bbox.width}z`));
    ctx.beginPath();
    data[0].forEach((index) => {
      if (data[2][index] === null) return;
      const x = plot.valToPos(index, "x", true);
      const [low, high] = [2, 3].map((end) => plot.valToPos(data[end][index], "y", true));
      ctx.moveTo(x, low);
      ctx.lineTo(x, high);
      for (const y of [low, high]) {
        ctx.moveTo(x - cap, y);
        ctx.lineTo(x + cap, y);
      }
    });
    const crowded = bbox.width / (plot.scales.x.max - plot.scales.x.min) < 4 * cap;
    ctx.strokeStyle = colour("muted", crowded ? 0.25 : 1)();
    ctx.lineWidth = uPlot.pxRatio;
    ctx.stroke();
    ctx.restore();
  }

  function plot(box, readout, points, { unit, nanosPerUnit }) {
    const column = (name) => points.map((p) => (p[name] === null ? null : p[name] / nanosPerUnit));
    const values = column("nanos");
    const [shortest, longest] = [Math.min(...values), Math.max(...values)];
    // As in the bar charts, a huge interval runs off the scale and does not flatten the line.
    const top = 1.05 * Math.min(1.6 * longest, Math.max(longest, ...column("high")));
    const bottom = Math.max(shortest / 1.6, Math.min(shortest, ...column("low").filter(Boolean))) / 1.05;
    const axis = { stroke: colour("muted"), font: "12px system-ui, sans-serif", ticks: { show: false } };
    const describe = ({ cursor }) => {
      const p = points[cursor.idx ?? points.length - 1];
      readout.replaceChildren(
        el("strong", {}, p.text), ` (${p.range}) at `, el("a", { href: p.page }, p.code), ` ${p.subject}`);
    };
    return new uPlot(
      {
        width: box.clientWidth,
        height: 260,
        legend: { show: false },
        cursor: { y: false },
        scales: {
          x: { time: false, range: (_, min, max) => [min - 0.5, max + 0.5] },
          y: { range: () => [bottom, top] },
        },
        axes: [
          {
            ...axis,
            size: 36,
            gap: 10,
            space: 100,
            grid: { show: false },
            incrs: [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10000],
            values: (_, ticks) => ticks.map((tick) => points[tick]?.code.slice(0, 15) ?? ""),
          },
          {
            ...axis,
            size: 72,
            space: 40,
            grid: { stroke: colour("line"), width: 1 },
            values: (_, ticks) => ticks.map((tick) => `${tick.toLocaleString("en")} ${unit}`),
          },
        ],
        series: [
          {},
          { stroke: colour("accent"), width: 2, points: { size: 7, fill: colour("accent") } },
          { show: false },
          { show: false },
        ],
        hooks: { draw: [drawErrorBars], setCursor: [describe], ready: [describe] },
      },
      [points.map((_, index) => index), values, column("low"), column("high")],
      box,
    );
  }

  function table(points) {
    const heading = (text, kind = "") => el("th", { scope: "col", class: kind }, text);
    const row = (p) =>
      el("tr", {},
        el("th", { scope: "row" }, el("a", { href: p.page }, p.code), ` ${p.subject}`),
        el("td", { class: "wide unbroken" }, p.date),
        el("td", { class: "num" }, p.text),
        el("td", { class: "num muted" }, p.range));
    return el("table", { class: "reflow" },
      el("thead", {}, el("tr", {}, heading("Code"), heading("Run"), heading("Time", "num"), heading("95% interval", "num"))),
      el("tbody", {}, ...points.toReversed().map(row)));
  }

  Mullion.bindToAddress({ b: picker }, async (stillChosen) => {
    const [names, benchmark] = await Promise.all([runs, Mullion.load(`history/${picker.value}.js`)]);
    if (!stillChosen()) return;
    plots.forEach((old) => old.destroy());
    holder.replaceChildren(el("p", { class: "source" }, benchmark.name));
    plots = benchmark.series.map((series) => {
      const points = series.points.map(([run, timing]) => ({ ...names[run], ...Mullion.timing(timing) }));
      const box = el("div", { class: "plot", role: "img", "aria-label": "Time over commits. The table below has the values." });
      const readout = el("p", { class: "readout" });
      const summary = el("summary", {}, el("span", {}, `${points.length === 1 ? "The run" : `All ${points.length} runs`} as a table`));
      holder.append(el("section", { class: "card" },
        el("h3", {}, series.machine), box, readout,
        el("details", { class: "row" }, summary, el("div", {}, table(points)))));
      return plot(box, readout, points, benchmark);
    });
  });

  document.getElementById("narrow").addEventListener("input", ({ target }) => {
    const options = [...picker.options];
    options.forEach((o) => (o.hidden = o.disabled = !Mullion.matches(o.text, target.value)));
    const first = options.find((option) => !option.hidden);
    Mullion.problem(first ? "" : "No benchmark matches the filter.");
    if (first && picker.selectedOptions[0].hidden) location.replace(`#b=${first.value}`);
  });
  addEventListener("themechange", () => plots.forEach((it) => it.redraw(false)));
  addEventListener("resize", () =>
    plots.forEach((it) => it.setSize({ width: it.root.parentNode.clientWidth, height: it.height })));
})();
