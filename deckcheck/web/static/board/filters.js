// Which rows are shown, and in which order.

import { _ } from "../lib/words.js";
import { FAULTS, isChecked, isOutdated, marksOf, openDraw } from "./marks.js";
import { search } from "./search.js";
import { derived, state } from "./store.js";

/** @typedef {{name: string, label: string, fits: (row: BoardRow) => unknown, isOffered?: boolean}} Filter */

const URGENCY = ["unreadable", "missing", "needs review", "illegal", "legal", "dropped"];

/** @param {...string} verdicts @returns {Filter["fits"]} */
const hasVerdict =
  (...verdicts) =>
  (row) =>
    row.lists.some((list) => verdicts.includes(list.verdict));
/** @param {(finding: BoardFinding) => boolean} test @returns {Filter["fits"]} */
const hasFinding = (test) => (row) => row.lists.some((list) => list.findings.some(test));
/** @param {(placed: PlacedMark) => unknown} test @returns {Filter["fits"]} */
const hasMark = (test) => (row) => marksOf(row).some(test);

const isBroken = hasFinding(({ rule }) => rule === "new-list");
export const isDoubtful = hasFinding(({ rule }) => rule === "doubtful-match");
/** @param {BoardRow} row */
const hasProblem = (row) => row.unregistered || !["legal", "dropped"].includes(row.standing) || isBroken(row);

/** @returns {Filter[]} */
export function filters() {
  const { registered = null, dropped = 0, doubtful = 0, broken = 0 } = state.head?.figures ?? {};
  const hasRoster = registered !== null;
  return [
    { name: "", label: _("Everyone"), fits: () => true },
    { name: "problems", label: _("Problems"), fits: hasProblem },
    { name: "unreadable", label: _("Unreadable"), fits: hasVerdict("unreadable") },
    { name: "missing", label: _("Missing"), fits: (row) => row.standing === "missing", isOffered: hasRoster },
    { name: "illegal", label: _("Illegal"), fits: hasVerdict("illegal", "needs review") },
    { name: "review", label: _("Needs review"), fits: hasVerdict("needs review") },
    { name: "broken", label: _("Broken by a new ban list"), fits: isBroken, isOffered: broken > 0 },
    { name: "doubtful", label: _("Doubtful match"), fits: isDoubtful, isOffered: doubtful > 0 },
    { name: "unregistered", label: _("Unregistered"), fits: (row) => row.unregistered, isOffered: hasRoster },
    { name: "warned", label: _("With warnings"), fits: hasFinding(({ severity }) => severity === "warning") },
    { name: "legal", label: _("Legal"), fits: (row) => row.standing === "legal" },
    { name: "dropped", label: _("Dropped"), fits: (row) => row.standing === "dropped", isOffered: dropped > 0 },
    { name: "drawn", label: _("Drawn, yet to be seen"), fits: openDraw },
    { name: "checked", label: _("Checked"), fits: (row) => isChecked(row) },
    { name: "unchecked", label: _("Not checked"), fits: (row) => row.lists.length && !isChecked(row) },
    { name: "failed", label: _("Failed a check"), fits: hasMark(({ mark }) => FAULTS.includes(mark.outcome)) },
    { name: "changed", label: _("Changed since a mark"), fits: hasMark(isOutdated) },
    { name: "noted", label: _("With notes"), fits: hasMark(({ mark }) => mark.note) },
  ];
}

export function presentFilter() {
  const all = filters();
  return all.find(({ name }) => name === state.view.filter) ?? all[0];
}

const bySurname = derived(
  () => [state.rows],
  () =>
    [...state.rows.values()].sort((one, other) =>
      one.sort_name < other.sort_name ? -1 : Number(one.sort_name > other.sort_name),
    ),
);

const byUrgency = derived(
  () => [state.rows],
  () => {
    /** @type {BoardRow[][]} */
    const groups = Array.from({ length: 2 * URGENCY.length }, () => []);
    for (const row of bySurname()) {
      const isQuiet = !row.lists.some((list) => list.findings.length);
      groups[2 * URGENCY.indexOf(row.standing) + Number(isQuiet)].push(row);
    }
    return groups.reduce((rows, more) => rows.concat(more));
  },
);

// Not made again for each mark, so that ticking stays quick. A new note is found by the next search.
const found = derived(
  () => [state.rows, state.view],
  () => search(state.view.order === "surname" ? bySurname() : byUrgency(), state.view.query),
);

export const shownRows = derived(
  () => [state.rows, state.view, state.marks],
  () => (state.view.filter ? found().filter(presentFilter().fits) : found()),
);
