// Where the builder's deck lives: in the address, in the library, or in a file.

import { fragment, pack, shareLink, unpack } from "../lib/address.js";
import { messageOf } from "../lib/api.js";
import { byId, fill, h } from "../lib/dom.js";
import { readFile } from "../lib/folder.js";
import { forget, keep, keptDeck, keptDecks, newId, onChangeElsewhere } from "../lib/library.js";
import { isCurrent, open, replace } from "../lib/session.js";
import { tabStorage } from "../lib/storage.js";
import { state, update, watch } from "../lib/store.js";
import { afterPause } from "../lib/timing.js";
import { _ } from "../lib/words.js";
import { notice } from "../parts/notices.js";
import { convert } from "../parts/ways-out.js";

const UNDO = "deckcheck:undo";
const BLANK = "main:\nextra:\nside:\n";
/** The work as it was opened or last kept, to tell whether there is anything new to keep. */
let lastKept = "";

export async function startKeeping() {
  await openFromAddress();
  addEventListener("hashchange", openFromAddress);
  keepUndoOverReload();
  watch(["deck", "pending", "leftOut", "file"], () => work() !== lastKept && keepNow());
  watch(["viewed", "id", "file"], afterPause(300, writeAddress));
  onChangeElsewhere(takeChangeFromElsewhere);
}

function keepUndoOverReload() {
  /** @type {{last: Deck, steps: Deck[]} | null} */
  const kept = tabStorage.get(UNDO);
  if (kept?.last.content === state.deck.content && state.deck.content !== BLANK) {
    update({ undo: kept.steps.map((deck) => ({ deck, view: null })) });
  }
  addEventListener("pagehide", () => {
    tabStorage.set(UNDO, { last: state.deck, steps: state.undo.map(({ deck }) => deck) });
  });
}

export function keepNow() {
  const { deck, view, pending, leftOut, file } = state;
  const text = String(deck.content);
  const id = file ? idOfFile(file.name) : (state.id ?? newId());
  lastKept = work();
  if (file?.text === text && !pending.length) return forget(id);
  const isAddition = (/** @type {Edit} */ { action }) => action !== "set";
  if (!file && !state.id && !view?.name && !view?.sections.some(({ count }) => count) && !pending.some(isAddition))
    return;
  const kept = { id, name: view?.name ?? "", text, format: deck.format, date: deck.date, pending, left_out: leftOut };
  const isKept = keep({ ...kept, file: file ?? undefined });
  warn(!isKept && _("This browser cannot keep the deck. Export it, or bookmark this address."));
  if (isKept && !file && id !== state.id) {
    history.replaceState(null, "", `#id=${id}`);
    update({ id });
  }
}

/** @param {string} name */
export function idOfFile(name) {
  return `file:${name}`;
}

/** @param {KeptDeck} kept */
function openKept(kept) {
  const { id, text, format, date, pending = [], left_out: leftOut = [], file = null } = kept;
  begin({ content: text, format, date }, { id: file ? null : id, pending, leftOut, file });
}

/** @param {Deck} deck @param {Partial<State>} [more] */
export function begin(deck, more = {}) {
  const fresh = { id: null, file: null, pending: [], leftOut: [], ...more };
  lastKept = work({ ...state, deck, ...fresh });
  open(deck, fresh);
}

export async function linkToDeck() {
  const written = await convert("yaml", { anonymous: true });
  return { ...written, text: await shareLink("build", written.text) };
}

async function openFromAddress() {
  const [packed, id, name] = ["d", "id", "file"].map((key) => fragment().get(key));
  const kept = keptDeck(name ? idOfFile(name) : (id ?? ""));
  warn(null);
  try {
    if (kept) return openKept(kept);
    if (id && packed === null) throw new Error(_("That deck is not in this browser's library."));
    const file = name ? await readFile(name) : null;
    const content = file?.text ?? (packed === null ? BLANK : await unpack(packed));
    const twin = packed && keptDecks().find((each) => each.text === content && !each.file);
    if (twin) openKept(twin);
    else begin({ content }, { file });
  } catch (error) {
    begin({ content: BLANK });
    warn([h("strong", {}, _("The deck could not be opened, so this is a new one.")), " ", messageOf(error)]);
  }
}

async function writeAddress() {
  const { deck, view, file, id } = state;
  if (file) return history.replaceState(null, "", `#${new URLSearchParams({ file: file.name })}`);
  if (!isCurrent() || (deck.content === BLANK && !id)) return;
  // People pass addresses on, so one never holds a player's details. Nor may it lack the rules.
  const isPlain = !view?.report.player && !view?.report.player_id && !deck.format && !deck.date;
  const text = isPlain ? String(deck.content) : (await convert("yaml", { anonymous: true }).catch(() => null))?.text;
  // This browser opens the deck by its id, as it now stands. Any other has only the text.
  const address = text && `#${new URLSearchParams({ d: await pack(text), ...(id && { id }) })}`;
  if (address && state.deck === deck && state.id === id) history.replaceState(null, "", address);
}

function takeChangeFromElsewhere() {
  const kept = keptDeck(state.file ? idOfFile(state.file.name) : (state.id ?? ""));
  if (!kept || kept.text === state.deck.content || state.pending.length) return;
  const deck = { content: kept.text, format: kept.format, date: kept.date };
  lastKept = work({ ...state, deck });
  replace(deck);
}

function work({ deck, pending, leftOut, file } = state) {
  return JSON.stringify([deck.content, deck.format, deck.date, pending, leftOut, file?.version]);
}

/** @param {Child} message */
function warn(message) {
  fill(byId("keeping-notice"), message && notice(message));
}
