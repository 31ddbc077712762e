// The browser's storage. It may be full or turned off, and then even reading it throws, so nothing else touches it.

/** A storage that never throws. @param {"localStorage" | "sessionStorage"} name @param {() => unknown} [onFailure] */
export function safeStorage(name, onFailure) {
  /** @template Result @param {(storage: Storage) => Result} work */
  function attempt(work) {
    try {
      return work(window[name]);
    } catch {
      onFailure?.();
      return null;
    }
  }

  /** @param {string} key */
  const text = (key) => attempt((storage) => storage.getItem(key));

  /**
   * Sets a text, or removes the key if there is none. False if it failed.
   * @param {string} key
   * @param {string | null} value
   */
  const setText = (key, value) =>
    attempt((storage) => (value ? storage.setItem(key, value) : storage.removeItem(key))) !== null;

  return {
    text,
    setText,
    /** The value under a key. Null if there is none, or no JSON. @param {string} key @returns {any} */
    get(key) {
      try {
        return JSON.parse(text(key) ?? "null");
      } catch {
        return null;
      }
    },
    /** Sets a value, as JSON. False if it failed. @param {string} key @param {unknown} value */
    set: (key, value) => setText(key, JSON.stringify(value)),
    /** @param {string} key */
    remove: (key) => setText(key, null),
    /** @param {string} prefix */
    keys: (prefix) => attempt((storage) => Object.keys(storage).filter((key) => key.startsWith(prefix))) ?? [],
  };
}

export const browserStorage = safeStorage("localStorage");
export const tabStorage = safeStorage("sessionStorage");
