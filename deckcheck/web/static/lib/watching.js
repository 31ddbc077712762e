// Following changes to a state. A part of it is replaced and never changed, so that two can be compared by identity.

/** The two functions through which a state is changed and followed. @template {object} Parts @param {Parts} state */
export function watchable(state) {
  /** @type {Set<{keys: (keyof Parts)[], listener: () => unknown}>} */
  const watchers = new Set();

  /** Replaces some parts, and tells those who watch them. @param {Partial<Parts>} changes */
  function update(changes) {
    const before = { ...state };
    // A copy, since a listener may update the state again.
    const after = { ...Object.assign(state, changes) };
    for (const { keys, listener } of [...watchers]) if (keys.some((key) => before[key] !== after[key])) listener();
  }

  /**
   * Calls the listener now, and whenever one of those parts changes. Returns a function that ends this.
   * @param {(keyof Parts)[]} keys
   * @param {() => unknown} listener
   */
  function watch(keys, listener) {
    const watcher = { keys, listener };
    watchers.add(watcher);
    listener();
    return () => watchers.delete(watcher);
  }

  return { update, watch };
}
