// Passing a deck from one page to another.

import { json, sendDeck, sendWithDeck } from "./api.js";
import { pack } from "./address.js";
import { keep, keptDecks, newId } from "./library.js";
import { _ } from "./words.js";

const CHECKER = "deckcheck:checker";

/** What the checker holds in this tab. False if it does not fit. @param {{deck: Deck, pending?: Edit[], leftOut?: string[]}} work */
export function rememberForChecker(work) {
  try {
    sessionStorage.setItem(CHECKER, JSON.stringify(work));
    return true;
  } catch {
    return false;
  }
}

/** @returns {{deck: Deck, pending?: Edit[], leftOut?: string[]}} */
export function rememberedForChecker() {
  try {
    return JSON.parse(sessionStorage.getItem(CHECKER) ?? "");
  } catch {
    return { deck: { content: "" } };
  }
}

/** Keeps the deck in the library, as YAML with its rules, and goes there. @param {Deck} deck @param {string[]} [leftOut] */
export async function openInBuilder({ format, date, ...deck }, leftOut = []) {
  const words = { ...(format && { format, date: null }), ...(date && { date }) };
  /** @type {DeckView} */
  const view = await json(
    sendWithDeck("edit", { ...deck, format }, { rewrite: "yaml", edit: { action: "set", words } }),
  );
  const text = view.text ?? "";
  const id = keptDecks().find((each) => each.text === text && !each.file)?.id ?? newId();
  const isKept = keep({ id, text, name: view.name ?? "", left_out: [...leftOut, ...view.left_out] });
  location.assign(isKept ? `build#id=${id}` : `build#d=${await pack(text)}`);
}

/** A list that raises any doubt goes to the checker, where its author can see how it was read. @param {Deck} deck */
export async function bringIn(deck) {
  /** @type {DeckView} */
  const view = await json(sendDeck("view", deck));
  const isInDoubt = view.lines.some(({ role }) => role === "guessed" || role === "passed-over");
  if (view.rules && view.decks.length === 1 && !isInDoubt) return openInBuilder(deck);
  if (!rememberForChecker({ deck })) throw new Error(_("Drop this file on the Check page, to see how it is read."));
  location.assign("./");
}
