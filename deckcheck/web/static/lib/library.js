// The decks that are kept in this browser. Each has a key of its own, so that two tabs never overwrite each other.

import { browserStorage } from "./storage.js";
import { _ } from "./words.js";

const PREFIX = "deckcheck:deck:";
const VERSION = 1;

export function newId() {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
}

/** @param {string} id @returns {KeptDeck | null} */
export function keptDeck(id) {
  const kept = browserStorage.get(PREFIX + id);
  return isKeptDeck(kept) ? kept : null;
}

/** The decks in the library, the latest first. */
export function keptDecks() {
  const ids = browserStorage.keys(PREFIX).map((key) => key.slice(PREFIX.length));
  return ids.flatMap((id) => keptDeck(id) ?? []).sort((a, b) => b.updated.localeCompare(a.updated));
}

/**
 * Puts a deck in the library. False if the browser has no room, or keeps nothing.
 * @param {Omit<KeptDeck, "version" | "updated">} deck
 */
export function keep(deck) {
  return browserStorage.set(PREFIX + deck.id, { version: VERSION, updated: new Date().toISOString(), ...deck });
}

/** @param {string} id */
export function forget(id) {
  if (keptDeck(id)) browserStorage.remove(PREFIX + id);
}

/** Calls the listener when another tab may have changed a deck. @param {() => unknown} listener */
export function onChangeElsewhere(listener) {
  addEventListener("storage", ({ key }) => (key === null || key.startsWith(PREFIX)) && listener());
  addEventListener("pageshow", ({ persisted }) => persisted && listener());
}

export function exportedLibrary() {
  return `${JSON.stringify({ deckcheck_library: VERSION, decks: keptDecks() }, null, 2)}\n`;
}

/**
 * Adds the decks that are new, and overwrites none. Returns their number, or null if it is no library.
 * @param {string} text
 */
export function importLibrary(text) {
  if (!/^\s*\{\s*"deckcheck_library"/.test(text)) return null;
  /** @type {unknown} */
  let decks;
  try {
    ({ decks } = JSON.parse(text));
  } catch {
    decks = null;
  }
  if (!Array.isArray(decks) || !decks.every(isKeptDeck)) {
    throw new Error(_("That library is damaged, or is from a newer deckcheck. Nothing was added."));
  }
  const held = keptDecks();
  const added = decks.filter((deck) => !held.some((each) => each.text === deck.text && each.name === deck.name));
  for (const deck of added) {
    if (!keep({ ...deck, file: undefined, id: newId() })) throw new Error(_("This browser has no room for them all."));
  }
  return added.length;
}

/** @param {any} kept @returns {kept is KeptDeck} */
function isKeptDeck(kept) {
  const hasTexts = ["id", "name", "text", "updated"].every((key) => typeof kept?.[key] === "string");
  return hasTexts && kept.version === VERSION && [kept.pending ?? [], kept.left_out ?? []].every(Array.isArray);
}
