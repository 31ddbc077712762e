// The deck that is open. Edits wait in line until the server has made them, so none is lost while it is away.

import { Unreachable, json, messageOf, sendDeck, sendWithDeck } from "./api.js";
import { state, update } from "./store.js";
import { oneAtATime } from "./timing.js";
import { toast, toastFailure } from "./toast.js";
import { _, sentence } from "./words.js";

const RETRY_MILLISECONDS = 1500;
const MOST_STEPS = 200;
/** @type {WeakMap<Edit, (refusal: string | null) => void>} */
const askers = new WeakMap();

/** Opens a deck, with no history. @param {Deck} deck @param {Partial<State>} [more] */
export function open(deck, more = {}) {
  update({ deck, view: null, viewed: null, failure: null, pending: [], undo: [], redo: [], leftOut: [], ...more });
  catchUp();
}

/** Puts another text or other rules in place. @param {Deck} deck @param {{isSameStep?: boolean}} [options] */
export function replace(deck, { isSameStep = false } = {}) {
  const pending = deck.content === state.deck.content ? state.pending : [];
  update({ deck, pending, redo: [], undo: isSameStep ? state.undo : withPresent(state.undo) });
  catchUp();
}

/** Puts an edit in line for the server. A refusal is shown in a toast. @param {Edit} change */
export function edit(change) {
  update({ pending: [...state.pending, change] });
  catchUp();
}

/**
 * Makes an edit, and resolves to the reason if it was refused.
 * @param {Edit} change
 * @returns {Promise<string | null>}
 */
export function tryEdit(change) {
  return new Promise((resolve) => {
    askers.set(change, resolve);
    edit(change);
  });
}

export function undo() {
  const step = state.undo.at(-1);
  if (state.pending.length) update({ pending: state.pending.slice(0, -1) });
  else if (step) goTo(step, { undo: state.undo.slice(0, -1), redo: withPresent(state.redo) });
}

export function redo() {
  const step = state.redo.at(-1);
  if (step && !state.pending.length) goTo(step, { redo: state.redo.slice(0, -1), undo: withPresent(state.undo) });
}

/** Whether the view is of the deck as it now stands. */
export function isCurrent() {
  return state.viewed === state.deck && !state.pending.length;
}

/** The format and the day that the deck is judged by, for looking cards up. @returns {Rules} */
export function rulesInForce() {
  const { view, deck } = state;
  if (!view?.rules) return { format: deck.format, date: deck.date };
  return { format: view.report.format ?? undefined, date: view.rules.fixed_day ? undefined : (view.report.date ?? "") };
}

/** @param {Step} step @param {Partial<State>} history */
function goTo({ deck, view }, history) {
  update({ deck, ...(view && { view, viewed: deck, failure: null }), ...history });
  catchUp();
}

/** @param {Step[]} steps */
function withPresent(steps) {
  const { deck, view, viewed } = state;
  return [...steps, { deck, view: viewed === deck ? view : null }].slice(-MOST_STEPS);
}

/** Asks the server for the next edit, or for the view, until the view is of the deck as it stands. */
const catchUp = oneAtATime(async () => {
  const { deck, pending } = state;
  const change = pending.at(0);
  const isOvertaken = () => state.deck !== deck || state.pending.at(0) !== change;
  if (!change && state.viewed === deck) return;
  if (!change && typeof deck.content === "string" && !deck.content.trim()) {
    return update({ view: null, viewed: deck, failure: null, isUnreachable: false });
  }
  try {
    /** @type {DeckView} */
    const view = await json(change ? sendWithDeck("edit", deck, { edit: change }) : sendDeck("view", deck));
    if (!isOvertaken()) change ? takeEdited(change, view) : takeView(deck, view, null);
  } catch (error) {
    if (error instanceof Unreachable) {
      setTimeout(catchUp, RETRY_MILLISECONDS);
      return update({ isUnreachable: true });
    }
    if (!isOvertaken()) change ? takeRefusal(change, messageOf(error)) : takeView(deck, null, messageOf(error));
  }
  catchUp();
});

/** @param {Deck} viewed @param {DeckView | null} view @param {string | null} failure */
function takeView(viewed, view, failure) {
  update({ view, viewed, failure, isUnreachable: false });
}

/** @param {Edit} change @param {DeckView} view */
function takeEdited(change, view) {
  const { format, date, content } = state.deck;
  const deck = { format, date, content: view.text ?? content };
  const history = deck.content === content ? {} : { undo: withPresent(state.undo), redo: [] };
  const leftOut = view.left_out.length ? view.left_out : state.leftOut;
  const pending = state.pending.slice(1);
  update({ deck, view, viewed: deck, failure: null, isUnreachable: false, pending, leftOut, ...history });
  askers.get(change)?.(null);
  const said = [...new Set(view.changes)].map(sentence);
  // What a pasted list was taken for must stay in sight.
  if (change.action === "paste" && said.length > 1) update({ leftOut: said.slice(1) });
  if (said.length)
    toast(said.length > 2 || change.action === "counts" ? _("Done.") : said.join(" "), { label: _("Undo"), run: undo });
}

/** @param {Edit} change @param {string} refusal */
function takeRefusal(change, refusal) {
  update({ pending: state.pending.slice(1), isUnreachable: false });
  (askers.get(change) ?? toastFailure)(refusal);
}
