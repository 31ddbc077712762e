// The board's state. A part is replaced and never changed, so that two can be compared by identity.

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

/** @type {{keys: (keyof BoardState)[], listener: () => unknown}[]} */
const watchers = [];

/** @param {Partial<BoardState>} changes */
export function update(changes) {
  const before = { ...state };
  const after = { ...Object.assign(state, changes) };
  for (const { keys, listener } of watchers) if (keys.some((key) => before[key] !== after[key])) listener();
}

/** Calls the listener now, and when one of those parts changes. @param {(keyof BoardState)[]} keys @param {() => unknown} listener */
export function watch(keys, listener) {
  watchers.push({ keys, listener });
  listener();
}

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
