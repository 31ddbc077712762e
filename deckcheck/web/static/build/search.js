// Search as you type. `3 ash` and Enter adds three of the first result.

import { get, messageOf } from "../lib/api.js";
import { button, byId, fill, h, iconButton, isTyping } from "../lib/dom.js";
import { edit, rulesInForce } from "../lib/session.js";
import { state, update, watch } from "../lib/store.js";
import { oneAtATime } from "../lib/timing.js";
import { toast } from "../lib/toast.js";
import { _, ngettext, sentence } from "../lib/words.js";
import { openCard, placesOf, removeCopies } from "../parts/card-dialog.js";
import { badge, chip, factsLine, refOf } from "../parts/card.js";
import { draggable, dropTarget } from "../parts/drag.js";
import { filterQuery, startFilters } from "./filters.js";
import { showPane } from "./panes.js";

const [PAGE, MOST_SHOWN] = [30, 480];
const box = byId("query", HTMLInputElement);
/** The results on the page, and the query that they answer. @type {{asked: string, found: Api["SearchResult"] | null}} */
let shown = { asked: "", found: null };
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
  watch(["view", "isUnreachable"], () => (JSON.stringify(wanted().query) === shown.asked ? showResults() : refresh()));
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

function wanted() {
  const [, copies = "1", words] = /^\s*(?:x?([1-3])x?\s+)?(.*)$/is.exec(box.value) ?? [];
  const { filters, legality } = filterQuery();
  const asked = `${words} ${filters}`.trim();
  const q = words.trim() || asked.includes("sort:") ? asked : `${asked} sort:-played`.trim();
  return { copies: Number(copies), isBlank: !asked, query: { q, legality, ...rulesInForce() } };
}

const refresh = oneAtATime(async () => {
  if (!state.viewed) return;
  const { query, isBlank } = wanted();
  try {
    shown = { asked: JSON.stringify(query), found: await get("cards", { ...query, limit }) };
    showResults();
    if (!isBlank) preview();
  } catch (error) {
    shown = { asked: "", found: null };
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
  } else if (event.key === "Enter" && !matchMedia("(hover: hover)").matches && !/^\s*\d/.test(box.value)) {
    box.blur(); // On a phone this key is how the keyboard is put away.
  } else if (event.key === "Enter") enter(event.shiftKey ? "side" : "home");
}

/** @param {"side" | "home"} to */
function enter(to) {
  const { copies, query, isBlank } = wanted();
  if (isBlank && !active) return;
  const inSight = JSON.stringify(query) === shown.asked ? shown.found?.cards[active] : null;
  box.select();
  entering = entering
    .then(async () => {
      const card = inSight ?? (await get("cards", { ...query, limit: 1 })).cards[0];
      if (!card) throw new Error(_("No card fits “%(words)s”, so nothing was added.", { words: query.q }));
      edit({ action: "shift", card: refOf(card), copies, to });
    })
    .catch((error) => toast(messageOf(error), undefined, { isFailure: true }));
}

function preview() {
  const card = shown.found?.cards[active];
  if (card) update({ previewed: card });
  fill(byId("active-result"), card?.name);
}

function showResults() {
  if (!shown.found) return;
  const { cards, total, outside_pool: outside, notices } = shown.found;
  const more = () => {
    limit = Math.min(limit * 2, MOST_SHOWN);
    refresh();
  };
  fill(byId("results-count"), ngettext("%(count)s card", "%(count)s cards", total));
  fill(byId("results"), cards.map(result));
  fill(
    byId("results-foot"),
    total > cards.length && limit < MOST_SHOWN && button(_("Show more"), more, { "data-key": "more" }),
    outside > 0 &&
      h(
        "p",
        { class: "muted" },
        ngettext(
          "%(count)s more is outside this format's pool.",
          "%(count)s more are outside this format's pool.",
          outside,
        ),
      ),
    notices.map(({ message }) => h("p", { class: "caveat" }, sentence(message))),
  );
}

/** @param {FoundCard} card @param {number} place */
function result(card, place) {
  const [ref, { name }] = [refOf(card), card];
  const copies = placesOf(ref).reduce((sum, tile) => sum + tile.copies, 0);
  const about = h(
    "span",
    { class: "result-text" },
    h("span", { class: "result-name" }, name),
    h("span", { class: "result-facts" }, badge(card, { inWords: true }), factsLine(card)),
  );
  const held = copies > 0 && h("span", { class: "held", title: _("Copies in the deck") }, `×${copies}`);
  const row = h(
    "li",
    { class: place === active ? "result active" : "result", onpointerenter: () => update({ previewed: card }) },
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
