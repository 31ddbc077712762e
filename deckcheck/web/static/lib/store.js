// The page's state.

/** @type {State} */
export let state = {
  deck: { content: "" },
  view: null,
  viewed: null,
  failure: null,
  pending: [],
  isUnreachable: false,
  undo: [],
  redo: [],
  leftOut: [],
  id: null,
  file: null,
  previewed: null,
  tab: "odds",
  collection: null,
  event: null,
  entry: null,
  slot: null,
};

/** @type {Set<{keys: (keyof State)[], listener: () => unknown}>} */
const watchers = new Set();

/** @param {Partial<State>} changes */
export function update(changes) {
  const before = state;
  const after = (state = { ...state, ...changes });
  for (const { keys, listener } of [...watchers]) {
    if (keys.some((key) => before[key] !== after[key])) listener();
  }
}

/**
 * Calls the listener now, and whenever one of those parts changes. Returns a function that ends this.
 * @param {(keyof State)[]} keys
 * @param {() => unknown} listener
 */
export function watch(keys, listener) {
  const watcher = { keys, listener };
  watchers.add(watcher);
  listener();
  return () => watchers.delete(watcher);
}
