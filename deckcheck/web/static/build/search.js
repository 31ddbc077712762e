// Search as you type. `3 ash` and Enter adds three of the first result.

import { messageOf } from "../lib/api.js";
import { button, byId, fill, fillWith, h, iconButton, isTyping, keepingFocus } from "../lib/dom.js";
import { edit } from "../lib/session.js";
import { state, update, watch } from "../lib/store.js";
import { oneAtATime } from "../lib/timing.js";
import { toastFailure } from "../lib/toast.js";
import { _, cardName, ngettext } from "../lib/words.js";
import { openCard, placesOf, removeCopies } from "../parts/card-dialog.js";
import { badge, chip, factsLine, refOf } from "../parts/card.js";
import { draggable, dropTarget } from "../parts/drag.js";
import { caveat } from "../parts/notices.js";
import { entryOf, find } from "./entry.js";
import { startFilters } from "./filters.js";
import { showOwning } from "./owning.js";
import { showPane } from "./panes.js";

const [PAGE, MOST_SHOWN] = [30, 480];
const box = byId("query", HTMLInputElement);
/**
 * The results on the page, and the query that they answer.
 * @type {{asked: string, found?: Api["SearchResult"], copies: number}}
 */
let shown = { asked: "", copies: 1 };
let [limit, active] = [PAGE, 0];
/** Entries are added in the order in which they were typed. @type {Promise<unknown>} */
let entering = Promise.resolve();

export function showSearch() {
  const restart = () => {
    [limit, active] = [PAGE, 0];
    byId("results-scroller").scrollTop = 0;
    refresh();
  };
  box.addEventListener("input", restart);
  box.addEventListener("keydown", onKey);
  startFilters(restart);
  showOwning();
  watch(["collection"], restart);
  watch(["view", "isUnreachable"], () =>
    JSON.stringify(entryOf(box.value)) === shown.asked ? showResults() : refresh(),
  );
  dropTarget(byId("search"), ({ card, source }) => source && removeCopies(card, source));
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || isTyping(event) || document.querySelector("dialog")) return;
    event.preventDefault();
    showPane("search");
    box.select();
  });
  box.disabled = false;
  if (matchMedia("(hover: hover)").matches) box.focus();
}

const refresh = oneAtATime(async () => {
  if (!state.viewed) return;
  const entry = entryOf(box.value);
  try {
    shown = { asked: JSON.stringify(entry), ...(await find(entry, limit)) };
    showResults();
    if (entry.typed || entry.filters) preview();
  } catch (error) {
    shown = { asked: "", copies: 1 };
    fill(byId("results"));
    fill(byId("results-foot"));
    fill(byId("results-count"), messageOf(error));
  }
});

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.isComposing) return;
  const way = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (way) {
    event.preventDefault();
    active = Math.max(0, Math.min(active + way, (shown.found?.cards.length ?? 0) - 1));
    showResults();
    preview();
    byId("results").children[active]?.scrollIntoView({ block: "nearest" });
  } else if (event.key === "Enter" && !matchMedia("(hover: hover)").matches && !/^\s*\d|\d\s*$/.test(box.value)) {
    box.blur(); // On a phone this key is how the keyboard is put away.
  } else if (event.key === "Enter") enter(event.shiftKey ? "side" : "home");
}

/** @param {"side" | "home"} to */
function enter(to) {
  const entry = entryOf(box.value);
  if (!entry.typed && !entry.filters && !active) return;
  const [inSight, place] = JSON.stringify(entry) === shown.asked ? [shown, active] : [null, 0];
  box.select();
  entering = entering
    .then(async () => {
      const { found, copies } = inSight ?? (await find(entry, 1));
      const card = found?.cards[place];
      if (!card) throw new Error(_("No card fits “%(words)s”, so nothing was added.", { words: entry.typed }));
      edit({ action: "shift", card: refOf(card), copies, to });
    })
    .catch(toastFailure);
}

/** @param {string} typed */
export function searchFor(typed) {
  showPane("search");
  box.value = typed;
  box.dispatchEvent(new Event("input"));
  box.focus();
}

function preview() {
  const card = shown.found?.cards[active];
  if (card) update({ previewed: card });
  fill(byId("active-result"), card && cardName(card));
}

function showResults() {
  if (!shown.found) return;
  const { cards, total, outside_pool: outside, notices } = shown.found;
  const more = () => {
    limit = Math.min(limit * 2, MOST_SHOWN);
    refresh();
  };
  fill(byId("results-count"), ngettext("%(count)s card", "%(count)s cards", total));
  const rows = cards.map((card, place) => {
    const copies = placesOf(refOf(card)).reduce((sum, tile) => sum + tile.copies, 0);
    return { card, copies, isActive: place === active };
  });
  keepingFocus(byId("results"), () => fillWith(byId("results"), rows, result));
  fill(
    byId("results-foot"),
    total > cards.length && limit < MOST_SHOWN && button(_("Show more"), more, { "data-key": "more" }),
    outside > 0 &&
      !state.collection &&
      h(
        "p",
        { class: "muted" },
        ngettext(
          "%(count)s more is outside this format's pool.",
          "%(count)s more are outside this format's pool.",
          outside,
        ),
      ),
    notices.map(caveat),
  );
}

/** @param {{card: FoundCard, copies: number, isActive: boolean}} row */
function result({ card, copies, isActive }) {
  const [ref, name] = [refOf(card), cardName(card)];
  const about = h(
    "span",
    { class: "result-text" },
    h("span", { class: "result-name" }, name),
    h("span", { class: "result-facts" }, badge(card, { inWords: true }), factsLine(card)),
  );
  const held = copies > 0 && h("span", { class: "held", title: _("Copies in the deck") }, `×${copies}`);
  const row = h(
    "li",
    { class: isActive ? "result active" : "result", onpointerenter: () => update({ previewed: card }) },
    button([chip(card), about, held], () => openCard({ ref, name, card }), { class: "result-main", "data-key": ref }),
    iconButton(
      "plus",
      _("Add %(name)s", { name }),
      ({ shiftKey }) => edit({ action: "shift", card: ref, to: shiftKey ? "side" : "home" }),
      {
        "data-key": `add ${ref}`,
      },
    ),
  );
  return draggable(row, { card: ref, source: null });
}
