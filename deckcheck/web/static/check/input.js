// How a list gets into the checker, and stays there over a reload.

import { fragment, unpack } from "../lib/address.js";
import { bytesOf } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { rememberForChecker, rememberedForChecker } from "../lib/handover.js";
import { open, replace } from "../lib/session.js";
import { browserStorage } from "../lib/storage.js";
import { state, update, watch } from "../lib/store.js";
import { toastFailure } from "../lib/toast.js";
import { onFile, sentFile } from "../lib/transfer.js";
import { EXAMPLE } from "./example.js";

export async function startInput() {
  const { deck, pending = [], leftOut = [] } = rememberedForChecker();
  open(deck, { pending, leftOut });
  await takeAddress();
  addEventListener("hashchange", takeAddress);
  watch(["deck", "pending", "leftOut"], () => {
    // An older list must not come back in place of a file that is too large to remember.
    if (!rememberForChecker({ deck: state.deck, pending: state.pending, leftOut: state.leftOut })) {
      rememberForChecker({ deck: { content: "" } });
    }
  });
  offerLastList();
  watch(["viewed"], showFileAsText);
  onFile(byId("file", HTMLInputElement), async (file) => take({ content: await sentFile(file) }));
  byId("choose-file").addEventListener("click", () => byId("file").click());
  byId("example").addEventListener("click", () => take({ content: EXAMPLE, format: undefined, date: undefined }));
  byId("clear").addEventListener("click", () => {
    clearInput();
    byId("text").focus();
  });
}

export function clearInput() {
  take({ content: "" });
  rememberForChecker({ deck: state.deck }, browserStorage);
  byId("last-list").hidden = true;
}

/** Opens the list in one of our own links. @param {string} hash */
export async function takeLink(hash) {
  const parameters = fragment(hash);
  try {
    const [format, date] = ["format", "date"].map((name) => parameters.get(name) ?? undefined);
    take({ content: await unpack(parameters.get("d") ?? ""), format, date });
  } catch (error) {
    toastFailure(error);
  }
}

/** A new tab starts empty, but the text of one that was closed can be had back until it is cleared. */
function offerLastList() {
  const { deck } = rememberedForChecker(browserStorage);
  byId("last-list").hidden = !deck.content;
  byId("last-list").addEventListener("click", () => take(deck));
  watch(["deck"], () => {
    if (!state.deck.content) return;
    byId("last-list").hidden = true;
    if (typeof state.deck.content === "string") rememberForChecker({ deck: state.deck }, browserStorage);
  });
}

async function takeAddress() {
  if (!fragment().has("d")) return;
  await takeLink(location.hash);
  history.replaceState(null, "", location.pathname);
}

/** Puts a list into the checker. @param {Deck} deck */
export function take(deck) {
  update({ view: null, viewed: null, failure: null, leftOut: [] });
  replace({ format: state.deck.format, date: state.deck.date, ...deck });
}

/** A file of plain text goes into the box, where it can be corrected. */
function showFileAsText() {
  const { deck, view, viewed } = state;
  if (deck !== viewed || typeof deck.content === "string" || view?.decks.length !== 1) return;
  const isBroken = !view.rules && view.problems.some(({ lines }) => lines[0] > 1);
  const text = view.editable ? view.text : isBroken && new TextDecoder().decode(bytesOf(deck.content.base64));
  if (text && !/[\0\ufffd]/.test(text)) replace({ ...deck, content: text }, { isSameStep: true });
}
