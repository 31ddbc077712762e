// Searching. Every word must be in one name, file, finding, note or card, in any order. Players come first.

import { cardName } from "../lib/words.js";
import { codesOf } from "./cards.js";
import { isNumber, withoutZeros, wordsOf } from "./folding.js";
import { marksOf } from "./marks.js";
import { state } from "./store.js";

/** @typedef {{words: string[], joined: string}} Folded */
/** @typedef {{name: Folded, id: string, receipts: string[], labels: Folded[], findings: Folded[], cards: number[]}} Entry */

/** How a row was found, best first. */
const [WHOLE_WORDS, WORD_STARTS, END_OF_ID, IN_NAME, LABEL, REMARK, CARD, NOT_FOUND] = [0, 1, 2, 3, 4, 5, 6, 7];
const [SHORTEST_ID_END, SHORTEST_RECEIPT, ROWS_AT_ONCE] = [3, 5, 100];

/** The cards are numbered as they are met, so that a search looks at each name once. @type {Map<string, number>} */
const numbers = new Map();
/** @type {Folded[]} */
const cardNames = [];
/** @type {WeakMap<BoardRow, Entry>} */
const entries = new WeakMap();
/** @type {WeakMap<Mark, Folded>} */
const notes = new WeakMap();

/** @param {string} text @returns {Folded} */
function folded(text) {
  const words = wordsOf(text);
  return { words: words.map(withoutZeros), joined: words.join("") };
}

/** A receipt has no O, I or L, so those are misread digits. @param {string} text */
function plainReceipt(text) {
  return text.toLowerCase().replace(/[\s-]/g, "").replaceAll("o", "0").replace(/[il]/g, "1");
}

/** @param {string} code */
function numberOf(code) {
  let number = numbers.get(code);
  const { name = "", local_name: local = "" } = state.names[code] ?? {};
  if (number === undefined) numbers.set(code, (number = cardNames.push(folded(`${name} ${local}`)) - 1));
  return number;
}

/** @param {BoardRow} row */
function entryOf(row) {
  let entry = entries.get(row);
  if (!entry) {
    const labels = [row.team, ...row.perhaps, ...row.lists.flatMap((list) => [list.short_path, list.title])];
    entry = {
      name: folded(row.player ?? ""),
      id: folded(row.player_id ?? "").joined,
      receipts: row.lists.map((list) => plainReceipt(list.receipt ?? "")),
      labels: labels.flatMap((label) => (label ? [folded(label)] : [])),
      findings: row.lists.flatMap((list) => list.findings.map(({ rule, message }) => folded(`${rule} ${message}`))),
      cards: row.lists.flatMap(codesOf).map(numberOf),
    };
    entries.set(row, entry);
  }
  return entry;
}

/** @param {Mark} mark */
function noteOf(mark) {
  const note = notes.get(mark) ?? folded(mark.note);
  notes.set(mark, note);
  return note;
}

/** Prepares rows a few at a time, so that the first key press does not have to. @param {BoardRow[]} rows */
export function prepareSearch(rows, from = 0) {
  if (from >= rows.length) return;
  setTimeout(() => {
    rows.slice(from, from + ROWS_AT_ONCE).forEach(entryOf);
    prepareSearch(rows, from + ROWS_AT_ONCE);
  });
}

class Search {
  /** @param {string} query */
  constructor(query) {
    const words = wordsOf(query.replace(/(?<=\d{3})[ -](?=\d{3})/g, "").replace(/^\s*id\b\W*(?=\d)/i, ""));
    // "Player 1" must not find Player 10, but a longer number may be a part of another.
    this.wanted = words.map((word) => ({ word, bare: withoutZeros(word), isWhole: isNumber(word) && word.length < 4 }));
    this.joined = words.join("");
    this.receipt = plainReceipt(query);
    /** Whether each card fits, once it has been looked at. @type {(boolean | undefined)[]} */
    this.cards = new Array(cardNames.length);
  }

  /** @param {Folded} text */
  fits = ({ words, joined }) =>
    this.wanted.every(
      ({ word, bare, isWhole }) => (!isWhole && joined.includes(word)) || (isNumber(word) && words.includes(bare)),
    );

  /** @param {number} number */
  fitsCard = (number) => (this.cards[number] ??= this.fits(cardNames[number]));

  /** @param {Entry} entry */
  rankAsPlayer({ name, id }) {
    let rank = WHOLE_WORDS;
    for (const { word, bare, isWhole } of this.wanted) {
      if (name.words.includes(bare) || (word.length > SHORTEST_ID_END && bare === withoutZeros(id))) continue;
      if (!isWhole && name.words.some((each) => each.startsWith(word))) rank = Math.max(rank, WORD_STARTS);
      else if (word.length >= SHORTEST_ID_END && id.endsWith(word)) rank = Math.max(rank, END_OF_ID);
      else if (!isWhole && (name.joined.includes(word) || id.includes(word))) rank = IN_NAME;
      else if (this.wanted.length === 1 && bare === withoutZeros(id)) rank = END_OF_ID;
      else return this.joined === id ? WHOLE_WORDS : NOT_FOUND;
    }
    return rank;
  }

  /** @param {BoardRow} row */
  rank(row) {
    const entry = entryOf(row);
    const asPlayer = this.rankAsPlayer(entry);
    if (asPlayer !== NOT_FOUND) return asPlayer;
    const isReceipt =
      this.receipt.length >= SHORTEST_RECEIPT && entry.receipts.some((each) => each.includes(this.receipt));
    if (isReceipt || entry.labels.some(this.fits)) return LABEL;
    if (entry.findings.some(this.fits) || marksOf(row).some(({ mark }) => this.fits(noteOf(mark)))) return REMARK;
    return entry.cards.some(this.fitsCard) ? CARD : NOT_FOUND;
  }
}

/** The rows that fit, the best first and otherwise in their order. @param {BoardRow[]} rows @param {string} query */
export function search(rows, query) {
  const searching = new Search(query);
  if (!searching.wanted.length) return rows;
  /** @type {BoardRow[][]} */
  const ranks = Array.from({ length: NOT_FOUND + 1 }, () => []);
  for (const row of rows) ranks[searching.rank(row)].push(row);
  // A name with a number in it would also be found among the files and findings of others.
  const hasNumber = searching.wanted.length > 1 && searching.wanted.some(({ word }) => isNumber(word));
  const last = hasNumber && ranks[WHOLE_WORDS].length ? LABEL : NOT_FOUND;
  return ranks.slice(0, last).reduce((found, more) => found.concat(more));
}

/**
 * The card by which a search found a row, if it was not found by something else.
 * @param {BoardRow} row
 * @param {string} query
 */
export function foundCard(row, query) {
  const searching = new Search(query);
  if (!searching.wanted.length || searching.rank(row) !== CARD) return null;
  const code = row.lists.flatMap(codesOf).find((each) => searching.fitsCard(numberOf(each)));
  return code ? cardName(state.names[code]) : null;
}
