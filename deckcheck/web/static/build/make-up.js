// The Main Deck by type, Level and Attribute.

import { fill, h, meter } from "../lib/dom.js";
import { state, watch } from "../lib/store.js";
import { _, term } from "../lib/words.js";

/** @param {HTMLElement} container */
export function showMakeUp(container) {
  /** @type {Record<string, string>} */
  const titles = { types: _("Types"), levels: _("Levels"), attributes: _("Attributes") };
  watch(["view"], () => {
    const charts = Object.entries(state.view?.charts ?? {}).filter(([, counts]) => Object.values(counts).some(Boolean));
    const items = charts.map(([name, counts]) => {
      const most = Math.max(...Object.values(counts));
      const rows = Object.entries(counts).map(([label, count]) =>
        h(
          "div",
          { class: "figure" },
          h("span", { class: "muted" }, term(label)),
          meter(count / most),
          h("strong", {}, count),
        ),
      );
      return h("li", {}, h("h3", {}, titles[name] ?? name), rows);
    });
    fill(
      container,
      items.length ? h("ul", { class: "studies" }, items) : h("p", { class: "muted" }, _("The Main Deck is empty.")),
    );
  });
}
