// What every page shares: the theme, the filter, and loading data without a server.
"use strict";

const Mullion = {
  /** Makes an element. Strings become text, never markup. */
  element(tag, attributes, ...children) {
    const node = ["svg", "rect", "line"].includes(tag)
      ? document.createElementNS("http://www.w3.org/2000/svg", tag)
      : document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
    node.append(...children);
    return node;
  },

  /** Runs a data file, which calls receive. A page opened from disk may not fetch. */
  load(path) {
    return new Promise((resolve, reject) => {
      const script = Mullion.element("script", { src: path });
      script.onload = () => resolve(script.data);
      script.onerror = () => reject(new Error(`${path} is missing. Render the site again.`));
      document.head.append(script);
    });
  },

  receive(data) {
    document.currentScript.data = data;
  },

  /** Names the parts of a timing, as Timing.java writes it. */
  timing([nanos, low, high, text, range]) {
    return { nanos, low, high, text, range };
  },

  /** Shows a problem on the page or, without one, hides the last. */
  problem(text = "") {
    Object.assign(document.getElementById("problem"), { textContent: text, hidden: !text });
  },

  /** Whether a text holds every word of a query. */
  matches(text, query) {
    const lower = text.toLowerCase();
    return query.toLowerCase().split(/\s+/).every((word) => lower.includes(word));
  },

  /** Hides the items that the filter does not match, and the groups that are then empty. */
  filter() {
    const query = document.getElementById("filter").value.trim();
    const items = [...document.querySelectorAll("[data-item]")];
    for (const item of items) {
      item.hidden = !Mullion.matches(`${item.dataset.item} ${item.textContent}`, query);
    }
    for (const group of document.querySelectorAll("[data-group]")) {
      const empty = !group.querySelector("[data-item]:not([hidden])");
      group.hidden = empty && (query !== "" || group.dataset.group === "optional");
    }
    const shown = items.filter((item) => !item.hidden).length;
    document.getElementById("shown").textContent = query && `${shown} of ${items.length} shown`;
  },

  /**
   * Keeps select elements and the address in step, and calls show for each choice. A choice may
   * overtake a slower one, so show is given a function that says whether its own still stands.
   */
  bindToAddress(selects, show) {
    const address = () => `#${new URLSearchParams(Object.entries(selects).map(([k, s]) => [k, s.value]))}`;
    const update = () => {
      const wanted = new URLSearchParams(location.hash.slice(1));
      const unknown = [];
      for (const [key, select] of Object.entries(selects)) {
        const value = wanted.get(key);
        if ([...select.options].some((option) => option.value === value)) select.value = value;
        else if (value !== null) unknown.push(value);
      }
      Mullion.problem(unknown.length ? `The link names ${unknown.join(" and ")}, which this site does not have. Another choice is shown.` : "");
      const chosen = address();
      if (!unknown.length) history.replaceState(null, "", chosen);
      show(() => address() === chosen).catch((error) => Mullion.problem(error.message));
    };
    for (const select of Object.values(selects)) {
      select.addEventListener("change", () => (location.hash = address()));
    }
    addEventListener("hashchange", update);
    update();
  },
};

{
  const root = document.documentElement;
  const systemDark = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : systemDark.matches);
  // Storage throws where the browser forbids it. The choice then lasts for one page.
  const remembered = (use) => {
    try {
      return use(localStorage);
    } catch {
      return null;
    }
  };
  root.dataset.theme = remembered((storage) => storage.getItem("mullion-theme")) ?? "";

  addEventListener("DOMContentLoaded", () => {
    const button = document.getElementById("theme");
    const announce = () => {
      button.textContent = isDark() ? "Light theme" : "Dark theme";
      dispatchEvent(new Event("themechange"));
    };
    button.addEventListener("click", () => {
      root.dataset.theme = isDark() ? "light" : "dark";
      remembered((storage) => storage.setItem("mullion-theme", root.dataset.theme));
      announce();
    });
    systemDark.addEventListener("change", announce);
    button.hidden = false;
    announce();
    document.getElementById("filter")?.addEventListener("input", Mullion.filter);
  });
}
