// What is typed into the search: a name or filters, and perhaps a count before or after.

import { searchOwned } from "../lib/collection.js";
import { rulesInForce } from "../lib/session.js";
import { filterQuery } from "./filters.js";

/** @typedef {{typed: string, filters: string, legality: string} & Rules} Entry */

/** @param {string} typed @returns {Entry} */
export function entryOf(typed) {
  return { typed: typed.trim(), ...filterQuery(), ...rulesInForce() };
}

/** @param {Entry} entry @param {number} limit @returns {Promise<{found: Api["SearchResult"], copies: number}>} */
export async function find({ typed, filters, ...options }, limit) {
  /** @param {string} words @returns {Promise<Api["SearchResult"]>} */
  function search(words) {
    const order = words || filters.includes("sort:") ? "" : "sort:-played";
    return searchOwned({ q: `${words} ${filters} ${order}`.trim(), limit, ...options });
  }
  const narrow = typed.replace(/[０-９]/g, (digit) => digit.normalize("NFKC"));
  const counted = (
    /^[x×]?(?<count>[1-3])[x×]?\s+(?<words>.*)$/is.exec(narrow) ??
    /^(?<words>.*?)(?:\s+[x×]?|×)(?<count>[1-3])[x×枚]?$/is.exec(narrow)
  )?.groups;
  if (!counted) return { found: await search(typed), copies: 1 };
  if (typed.endsWith(` ${counted.count}`) && typed.startsWith(counted.words)) {
    // The number may be a part of the name, as in Harpie Lady 3.
    const found = await search(typed);
    if (found.cards[0]?.name.split(/\D+/).includes(counted.count)) return { found, copies: 1 };
  }
  return { found: await search(counted.words), copies: Number(counted.count) };
}
