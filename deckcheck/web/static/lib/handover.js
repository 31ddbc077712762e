// Passing a deck from one page to another.

import { pack } from "./address.js";
import { fromRoot, json, sendDeck, sendWithDeck } from "./api.js";
import { keep, keptDecks, newId } from "./library.js";
import { tabStorage } from "./storage.js";
import { _ } from "./words.js";

/** Each event's page has a checker of its own. @param {string} [event] */
const checkerOf = (event) => (event ? `deckcheck:checker:${event}` : "deckcheck:checker");
const CHECKER = checkerOf(document.body.dataset.event);
const RETURN = "deckcheck:handing-in";

/** @typedef {{deck: Deck, pending?: Edit[], leftOut?: string[]}} Work */

/** Keeps what the checker holds. False if it does not fit. @param {Work} work */
export function rememberForChecker(work, storage = tabStorage) {
  return storage.set(CHECKER, work);
}

/** What the checker held in this tab, or with `browserStorage` the last in any. @returns {Work} */
export function rememberedForChecker(storage = tabStorage) {
  return storage.get(CHECKER) ?? { deck: { content: "" } };
}

/**
 * Keeps the deck in the library, as YAML with its rules, and goes there.
 * @param {Deck} deck
 * @param {string[]} [leftOut]
 */
export async function openInBuilder({ format, date, ...deck }, leftOut = []) {
  const words = { ...(format && { format, date: null }), ...(date && { date }) };
  /** @type {DeckView} */
  const view = await json(
    sendWithDeck("edit", { ...deck, format }, { rewrite: "yaml", edit: { action: "set", words } }),
  );
  const text = view.text ?? "";
  const id = keptDecks().find((each) => each.text === text && !each.file)?.id ?? newId();
  const isKept = keep({ id, text, name: view.name ?? "", left_out: [...leftOut, ...view.left_out] });
  location.assign(fromRoot(isKept ? `build#id=${id}` : `build#d=${await pack(text)}`));
}

/**
 * Notes in this tab which event a deck is being built for, or that none is.
 * @param {{slug: string, name: string} | null} event
 */
export function buildFor(event) {
  tabStorage.set(RETURN, event);
}

/** @returns {{slug: string, name: string} | null} */
export function eventBuiltFor() {
  return tabStorage.get(RETURN);
}

/** @param {string} slug @param {Deck["content"]} content */
export function takeToEvent(slug, content) {
  if (tabStorage.set(checkerOf(slug), { deck: { content } })) location.assign(`events/${slug}`);
}

/** Whether a line may yet count otherwise, which a rewritten deck would no longer show. @param {DeckView} view */
export function isUnsettled({ problems }) {
  return problems.some(
    ({ rule, remedies }) => rule === "unclear-list" || remedies.some(({ id }) => id.startsWith("count:")),
  );
}

/** Whether the file is one deck, with no line that was guessed or passed over. @param {DeckView} view */
function isPlain(view) {
  const isInDoubt = view.lines.some(({ role }) => role === "guessed" || role === "passed-over");
  return Boolean(view.rules) && view.decks.length === 1 && !isInDoubt && !isUnsettled(view);
}

/**
 * Opens a list in the builder. One that raises any doubt goes to the checker, where its author can see how it was read.
 * @param {Deck["content"]} content
 * @param {Rules} [rules] For a list that has none of its own.
 */
export async function bringIn(content, rules = {}) {
  /** @type {DeckView} */
  const own = await json(sendDeck("view", { content }));
  const deck = own.format || own.date ? { content } : { content, ...rules };
  if (isPlain(deck.format ? await json(sendDeck("view", deck)) : own)) return openInBuilder(deck);
  if (!rememberForChecker({ deck })) throw new Error(_("Drop this file on the Check page, to see how it is read."));
  location.assign("./");
}
