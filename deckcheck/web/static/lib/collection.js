// The cards that the player owns. This browser keeps them, as the server's short list of passcodes.

import { json, request } from "./api.js";
import { browserStorage } from "./storage.js";
import { state, update } from "./store.js";

const KEY = "deckcheck:collection";

export function loadCollection() {
  update({ collection: browserStorage.text(KEY) });
}

/**
 * Resolves to what the server says of it.
 * @param {File} file
 * @param {Rules} rules
 * @returns {Promise<Api["Collection"]>}
 */
export async function chooseCollection(file, rules) {
  const read = await json(request("collection", { ...rules, name: file.name }, { method: "POST", body: file }));
  keep(read.passcodes);
  return read;
}

export function forgetCollection() {
  keep(null);
}

/** A search that keeps to the collection, if there is one. @param {Query} query */
export function searchOwned(query) {
  const { collection } = state;
  const owning = {
    method: "POST",
    body: JSON.stringify({ collection }),
    headers: { "Content-Type": "application/json" },
  };
  return json(request("cards", query, collection ? owning : undefined));
}

/** @param {string | null} collection */
function keep(collection) {
  update({ collection });
  browserStorage.setText(KEY, collection);
}
