// Requests about the page's event, and the key that opens it.

import { fragment, publicAddress } from "./address.js";
import { json, request } from "./api.js";
import { browserStorage, tabStorage } from "./storage.js";

export const slug = document.body.dataset.event ?? "";
let key = "";

/** @param {string} route @param {{method?: string, body?: object, query?: Query, headers?: object}} [options] */
export function eventRequest(route, { method, body, query, headers } = {}) {
  return request(`events/${slug}${route}`, query, {
    method: method ?? (body ? "POST" : "GET"),
    body: body && JSON.stringify(body),
    headers: { "Content-Type": "application/json", ...(key && { Authorization: `Bearer ${key}` }), ...headers },
  });
}

/** The same, for a document. @param {Parameters<typeof eventRequest>} parts */
export function ask(...parts) {
  return json(eventRequest(...parts));
}

/** The key in the address, or else the one that this browser was given. @param {"player" | "judge"} role */
export function findKey(role) {
  // A chat may add a bracket or a full stop to a link.
  const given = fragment().get("key")?.replace(/\W+$/, "").replace(/\W/g, "_");
  return (key = given ?? kept(role, tabStorage) ?? kept(role) ?? "");
}

/**
 * Keeps the key in this browser. An empty one makes it forget the key.
 * @param {"player" | "judge"} role
 * @param {string} [newKey]
 */
export function keepKey(role, newKey = key) {
  key = newKey;
  keep(role, key, tabStorage);
  keep(role, key);
}

/** @param {string} role @param {string} [ofKey] */
export function privateLink(role, ofKey = key) {
  return publicAddress(`events/${slug}${role === "player" ? "" : "/judge"}#key=${ofKey}`);
}

/** What this browser keeps for the event. @param {string} name */
export function kept(name, storage = browserStorage) {
  return storage.text(`deckcheck:event:${slug}:${name}`);
}

/** @param {string} name @param {string} value */
export function keep(name, value, storage = browserStorage) {
  storage.setText(`deckcheck:event:${slug}:${name}`, value);
}
