// The board's state.

import { safeStorage } from "../lib/storage.js";
import { watchable } from "../lib/watching.js";

/** @type {BoardState} */
export const state = {
  host: { isDesk: false, keep: () => {}, judgeKey: "" },
  extras: {},
  head: null,
  rows: new Map(),
  names: {},
  marks: new Map(),
  judge: { device: "", name: "", round: null },
  view: { query: "", filter: "", order: "" },
  open: new Set(),
  isForgetful: false,
  trouble: null,
  unsent: 0,
  refused: [],
};

export const { update, watch } = watchable(state);

/** If it fails, the board works on and says so. */
export const storage = safeStorage("localStorage", () => update({ isForgetful: true }));

/** Changes the search, the filter or the order, and closes the rows. @param {Partial<BoardState["view"]>} changes */
export function look(changes) {
  update({ view: { ...state.view, ...changes }, open: new Set() });
}

/** @param {string} key @param {boolean} isOpen */
export function setOpen(key, isOpen) {
  const others = [...state.open].filter((each) => each !== key);
  update({ open: new Set(isOpen ? [...others, key] : others) });
}

/**
 * A function that does its work again only when one of its inputs has been replaced.
 * @template Result
 * @param {() => unknown[]} inputs
 * @param {() => Result} work
 */
export function derived(inputs, work) {
  /** @type {{from: unknown[], result: Result} | null} */
  let last = null;
  return () => {
    const from = inputs();
    if (!last || last.from.some((input, at) => input !== from[at])) last = { from, result: work() };
    return last.result;
  };
}
