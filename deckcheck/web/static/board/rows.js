// The rows. Only the first few are drawn, and more as the judge scrolls.

import { arrange, button, fill, h } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { shownRows } from "./filters.js";
import { RowView } from "./row.js";
import { prepareSearch } from "./search.js";
import { look, setOpen, state, watch } from "./store.js";

const ROWS_AT_ONCE = 20;

/**
 * Open rows keep their places, even if a change means that they no longer fit.
 * @param {BoardRow[]} rows
 * @param {string[]} before
 */
function withOpenRows(rows, before) {
  const drawn = rows.filter((row) => !state.open.has(row.key));
  const places = [...state.open].map((key) => ({ row: state.rows.get(key), at: Math.max(before.indexOf(key), 0) }));
  for (const { row, at } of places.sort((one, other) => one.at - other.at)) if (row) drawn.splice(at, 0, row);
  return drawn;
}

function nobody() {
  if (!state.head) return _("Loading…");
  if (!state.rows.size) return _("No lists yet.");
  return [_("Nobody fits."), " ", button(_("Show everyone"), () => look({ query: "", filter: "" }), { class: "link" })];
}

export function rowsPart() {
  const [rows, empty] = [h("div", { id: "entrants" }), h("p", { class: "empty-section" })];
  const more = button(_("Show more"), drawMore, { class: "more" });
  const element = h("div", { class: "board-rows" }, rows, empty, more);
  /** @type {Map<string, RowView>} */
  let views = new Map();
  let [most, view] = [ROWS_AT_ONCE, state.view];

  function draw() {
    for (const [key, rowView] of views) if (!state.open.has(key)) rowView.close();
    if (view !== state.view) {
      [most, view] = [ROWS_AT_ONCE, state.view];
      if (scrollY > 0 && element.getBoundingClientRect().top < 0) element.scrollIntoView();
    }
    const [shown, before] = [shownRows(), views];
    views = new Map();
    for (const row of withOpenRows(shown.slice(0, most), [...before.keys()])) {
      const rowView = before.get(row.key) ?? new RowView(row);
      views.set(row.key, rowView);
      rowView.show(row);
    }
    arrange(
      rows,
      [...views.values()].map((each) => each.element),
    );
    more.hidden = shown.length <= most;
    empty.hidden = views.size > 0;
    if (!views.size) fill(empty, nobody());
  }

  function drawMore() {
    most += ROWS_AT_ONCE;
    draw();
    // Watching afresh reports the button again if it is still near.
    nearing.unobserve(more);
    nearing.observe(more);
  }

  const nearing = new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting && drawMore(), {
    rootMargin: "200px",
  });
  nearing.observe(more);
  watch(["head", "rows", "marks", "view", "open", "judge", "extras", "refused"], draw);
  let prepared = new Map();
  watch(["rows"], () => {
    prepareSearch([...state.rows.values()].filter((row) => prepared.get(row.key) !== row));
    prepared = state.rows;
  });
  return element;
}

/** Opens the row that the address names, now or when it arrives. */
export function followLinks() {
  let isWaiting = true;
  function follow() {
    const fragment = location.hash.slice(1);
    const key = isWaiting && fragment && [...state.rows.keys()].find((each) => encodeURIComponent(each) === fragment);
    if (state.head) isWaiting = false;
    if (!key) return;
    setOpen(key, true);
    document.getElementById(key)?.scrollIntoView();
  }
  addEventListener("hashchange", () => ((isWaiting = true), follow()));
  watch(["rows"], follow);
}
