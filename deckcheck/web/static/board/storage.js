// The browser's storage, which may be full or turned off. The board then works on, and says so.

import { update } from "./store.js";

/** @template Result @param {() => Result} work */
function attempt(work) {
  try {
    return work();
  } catch {
    update({ isForgetful: true });
    return null;
  }
}

/** Null if there is nothing, or no JSON. @param {string} key @returns {any} */
export function stored(key) {
  const text = attempt(() => localStorage.getItem(key));
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value */
export function store(key, value) {
  attempt(() => localStorage.setItem(key, JSON.stringify(value)));
}

/** @param {string} key */
export function forget(key) {
  attempt(() => localStorage.removeItem(key));
}

/** @param {string} prefix */
export function storedKeys(prefix) {
  return attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(prefix))) ?? [];
}
