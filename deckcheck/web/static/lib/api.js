// Requests to our server.

import { _, CHOSEN_LANGUAGE, sentence } from "./words.js";

/** The server has said no. */
export class Refused extends Error {
  /** @param {number} status @param {string} message @param {string[]} [details] */
  constructor(status, message, details = []) {
    super(message);
    this.status = status;
    this.details = details;
  }
}

/** The server has not answered, and may do so later. */
export class Unreachable extends Error {}

/** An address of ours, from wherever this page is. @param {string} path */
export function fromRoot(path) {
  return `${document.body.dataset.root ?? ""}${path}`;
}

/**
 * A route's address. On an event's pages, every deck and card goes by that event's rules.
 * @param {string} route
 * @param {Query} [query]
 */
function apiAddress(route, query = {}) {
  const event = route.startsWith("events/") ? null : document.body.dataset.event;
  const lang = CHOSEN_LANGUAGE === "en" ? null : CHOSEN_LANGUAGE;
  const given = Object.entries(/** @type {Query} */ ({ ...query, event, lang })).filter(
    ([, value]) => value || value === 0,
  );
  const pairs = given.flatMap(([name, value]) => [value].flat().map((each) => [name, String(each)]));
  return fromRoot(`api/v1/${route}${pairs.length ? `?${new URLSearchParams(pairs)}` : ""}`);
}

/** @param {string} route @param {Query} [query] @param {RequestInit} [options] */
export async function request(route, query, options) {
  const silence = _("The server does not answer.");
  const reply = await fetch(apiAddress(route, query), options).catch(() => {
    throw new Unreachable(silence);
  });
  const body = await reply.blob().catch(() => {
    throw new Unreachable(silence);
  });
  if (reply.ok) return body;
  /** @type {Api["Failure"] | null} */
  const failure = body.type === "application/json" ? JSON.parse(await body.text()) : null;
  const message = failure ? sentence(failure.error.message) : _("The server refused this request.");
  if (reply.status === 429 || reply.status === 507) throw new Unreachable(message);
  throw reply.status > 500 ? new Unreachable(silence) : new Refused(reply.status, message, failure?.error.details);
}

/** @param {Promise<Blob>} reply @returns {Promise<any>} */
export async function json(reply) {
  return JSON.parse(await (await reply).text());
}

/** @param {string} route @param {Query} [query] */
export function get(route, query) {
  return json(request(route, query));
}

/** For a route whose body is the deck's bytes. @param {string} route @param {Deck} deck @param {Query} [query] */
export function sendDeck(route, { content, ...rules }, query = {}) {
  const isText = typeof content === "string";
  const body = isText ? content : bytesOf(content.base64);
  return request(route, { ...rules, ...query, name: isText ? null : content.name }, { method: "POST", body });
}

/**
 * For a route whose body is JSON with the deck in it.
 * @param {string} route
 * @param {Deck} deck
 * @param {object} fields
 */
export function sendWithDeck(route, { content, ...rules }, fields) {
  const body = JSON.stringify({ deck: content, ...fields });
  return request(route, rules, { method: "POST", body, headers: { "Content-Type": "application/json" } });
}

/** @param {string} base64 */
export function bytesOf(base64) {
  return Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
