// The decks in this browser, each checked afresh.

import { json, sendDeck } from "../lib/api.js";
import { byId, fill, h, iconButton } from "../lib/dom.js";
import { forget, keep, keptDecks, newId } from "../lib/library.js";
import { toast } from "../lib/toast.js";
import { _, longDay } from "../lib/words.js";
import { frameOf } from "../parts/card.js";
import { entry, verdictLine } from "./entry.js";

/** One deck is checked at a time, so that a large library keeps within the server's limits. @type {Promise<unknown>} */
let checking = Promise.resolve();
/** @type {Map<string, Promise<DeckView | null>>} */
const views = new Map();

export function showKept() {
  const decks = keptDecks();
  byId("export", HTMLButtonElement).disabled = !decks.length;
  byId("no-decks").hidden = decks.length > 0;
  fill(byId("kept"), decks.map(keptEntry));
}

/** @param {KeptDeck} deck */
function keptEntry(deck) {
  const { id, file, updated } = deck;
  const name = file ? _("Unsaved changes to %(name)s", { name: file.name }) : deck.name || _("Untitled deck");
  const summary = h("div", { class: "stack" }, verdictLine(null));
  viewOf(deck).then((view) => view && fill(summary, verdictLine(view.report), stripe(view)));
  const copy = () => (keep({ ...deck, id: newId(), file: undefined }), showKept());
  const remove = () => {
    forget(id);
    showKept();
    toast(_("Deleted %(name)s.", { name }), { label: _("Undo"), run: () => (keep(deck), showKept()) });
  };
  const foot = h(
    "div",
    { class: "entry-foot" },
    h("span", { class: "muted" }, _("Changed %(day)s", { day: longDay(updated) })),
    iconButton("copy", _("Make a copy of %(name)s", { name }), copy, { "data-key": `copy ${id}` }),
    iconButton("trash", _("Delete %(name)s", { name }), remove, { "data-key": `delete ${id}` }),
  );
  return entry(name, file ? { file: file.name } : { id }, [summary, foot]);
}

/** @param {KeptDeck} deck */
function viewOf({ text, format, date }) {
  const key = JSON.stringify([text, format, date]);
  const view =
    views.get(key) ?? checking.then(() => json(sendDeck("view", { content: text, format, date }))).catch(() => null);
  if (!views.has(key)) checking = view;
  views.set(key, view);
  return view;
}

/** The frames of its cards, side by side. @param {DeckView} view */
function stripe({ sections }) {
  const parts = sections.flatMap(({ section, tiles }) => (section === "side" ? [] : tiles));
  const bands = parts.map(({ card, copies }) => {
    const band = h("span", { class: frameOf(card) });
    band.style.flexGrow = String(copies);
    return band;
  });
  return h("div", { class: "stripe" }, bands);
}
