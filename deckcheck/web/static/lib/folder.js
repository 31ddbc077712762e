// The user's own files, on a server that was started with a folder of decks.

import { fragment } from "./address.js";
import { json, request } from "./api.js";
import { browserStorage } from "./storage.js";

const KEY = "deckcheck:key";
export const hasFolder = "hasFolder" in document.body.dataset;

/** Moves the key out of the address, where it would be seen and shared. */
export function takeKey() {
  const key = fragment().get("key");
  if (!key) return;
  browserStorage.setText(KEY, key);
  history.replaceState(null, "", location.pathname);
}

/** @returns {Promise<Api["DeckFiles"]>} */
export function listFiles() {
  return json(request("files", {}, { headers: headers() }));
}

/** @param {string} name @returns {Promise<FileOnDisk>} */
export function readFile(name) {
  return json(request("file", { name }, { headers: headers() }));
}

/** @param {string} name @param {string} text @param {string | null} version @returns {Promise<FileOnDisk>} */
export function writeFile(name, text, version) {
  return json(
    request("file", { name }, { method: "PUT", body: JSON.stringify({ text, version }), headers: headers() }),
  );
}

function headers() {
  const key = encodeURIComponent(browserStorage.text(KEY) ?? "");
  return { Authorization: `Bearer ${key}`, "Content-Type": "application/json" };
}
