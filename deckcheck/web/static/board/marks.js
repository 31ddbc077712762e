// Making and merging marks, and what they say about a row.

import { randomId } from "./judge.js";
import { placedMarks } from "./placing.js";
import { state, update } from "./store.js";

export const LONGEST_NOTE = 2000;
/** The outcomes of a check that found something. @type {Mark["outcome"][]} */
export const FAULTS = ["mismatch", "illegal", "marked", "other"];
/** @type {PlacedMark[]} */
const NONE = [];

/** The fields that say whose a mark is. @param {BoardRow} row @param {BoardList | null} list */
export function addressOf(row, list) {
  return { entrant: row.key, player: row.player, player_id: row.player_id, path: list?.path ?? null };
}

/** The fields that say who made a mark, and when. */
export function signature() {
  const { name, round, device } = state.judge;
  return { judge: name, round, device, time: new Date().toISOString() };
}

/** @param {BoardRow} row @param {BoardList | null} list @param {Partial<Mark>} fields @returns {Mark} */
export function newMark(row, list, fields) {
  const blank = { id: randomId(), version: 1, receipt: list?.receipt ?? null, note: "", ticked: [] };
  return { ...blank, outcome: "open", ...addressOf(row, list), ...signature(), ...fields };
}

/** The next version of a mark. @param {Mark} mark @param {Partial<Mark>} changes @returns {Mark} */
export function changed(mark, changes) {
  return { ...mark, ...changes, version: Math.max(mark.version, state.marks.get(mark.id)?.version ?? 0) + 1 };
}

/** Whether it is newer than any version that the board has. @param {Mark} mark @param {Map<string, Mark>} [marks] */
export function isNews(mark, marks = state.marks) {
  return mark.version > (marks.get(mark.id)?.version ?? -1);
}

/** @param {Map<string, Mark>} marks @param {Mark[]} others */
export function merged(marks, others) {
  if (!others.some((mark) => isNews(mark, marks))) return marks;
  const all = new Map(marks);
  for (const mark of others) if (isNews(mark, all)) all.set(mark.id, mark);
  return all;
}

/** Shows and keeps marks that were made in this page. @param {Mark[]} marks */
export function record(marks) {
  state.host.keep(marks);
  update({ marks: merged(state.marks, marks) });
}

/** @param {BoardRow} row */
export function marksOf(row) {
  return placedMarks().byRow.get(row.key) ?? NONE;
}

/** @param {Mark} mark */
export function isCheck({ outcome }) {
  return outcome === "passed" || outcome === "checked" || FAULTS.includes(outcome);
}

/** Whether the cards that the mark was made on have been replaced. @param {PlacedMark} placed */
export function isOutdated({ mark, list }) {
  return mark.path !== null && mark.receipt !== null && mark.receipt !== list?.receipt;
}

/** The check that this browser has under way. @param {BoardRow} row @param {BoardList | null} list */
export function draftOf(row, list) {
  const isMine = (/** @type {Mark} */ mark) => mark.outcome === "open" && mark.device === state.judge.device;
  return marksOf(row).findLast((each) => isMine(each.mark) && each.list === list && !isOutdated(each))?.mark;
}

/**
 * Whether each list has been checked as it now stands.
 * @param {BoardRow} row
 * @param {(mark: Mark) => boolean} [counts]
 */
export function isChecked(row, counts = () => true) {
  const marks = marksOf(row);
  if (!marks.length || !row.lists.length) return false;
  const checks = marks.filter((each) => isCheck(each.mark) && !isOutdated(each) && counts(each.mark));
  const lists = row.lists.some((list) => list.cards) ? row.lists.filter((list) => list.cards) : row.lists;
  return lists.every((list) => checks.some((each) => each.list === list));
}

/** The draw for which the player has yet to be seen. @param {BoardRow} row */
export function openDraw(row) {
  if (row.standing === "dropped") return undefined;
  // Two phones' clocks may differ, so the round counts as well as the time.
  const isSeen = (/** @type {Mark} */ draw) =>
    marksOf(row).some(({ mark }) => isCheck(mark) && (mark.round === draw.round || mark.time > draw.time));
  return marksOf(row).findLast(({ mark }) => mark.outcome === "drawn" && !isSeen(mark))?.mark;
}
