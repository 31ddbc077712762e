// Which row and list each mark belongs to. A mark follows its player and its cards when names and files change.

import { isNumber, withoutZeros, wordsOf } from "./folding.js";
import { derived, state } from "./store.js";

/** @param {{player_id: string | null}} who */
const idOf = (who) => withoutZeros(wordsOf(who.player_id ?? "").join(""));
/** @param {{player: string | null}} who */
const nameOf = (who) =>
  wordsOf(who.player ?? "")
    .sort()
    .join(" ");
/** @param {Mark} mark */
const fileOf = (mark) => mark.path?.split(/[/\\]/).at(-1);

/** @param {(row: BoardRow) => (string | null)[]} valuesOf */
function rowsBy(valuesOf) {
  const index = derived(
    () => [state.rows],
    () => {
      /** @type {Map<string, BoardRow[]>} */
      const rows = new Map();
      for (const row of state.rows.values()) {
        for (const value of valuesOf(row)) if (value && !rows.get(value)?.push(row)) rows.set(value, [row]);
      }
      return rows;
    },
  );
  return (/** @type {string | null} */ value) => (value && index().get(value)) || [];
}

const byPath = rowsBy((row) => row.lists.map((list) => list.path));
const byReceipt = rowsBy((row) => row.lists.map((list) => list.receipt));
const byId = rowsBy((row) => [idOf(row)]);
const byName = rowsBy((row) => [nameOf(row)]);

/** Whether one name may be a correction of the other. @param {Mark} mark @param {BoardRow} row */
function areAkin(mark, row) {
  const [one, other] = [mark, row].map((who) => wordsOf(who.player ?? ""));
  const sharesWord = one.some((word) => !isNumber(word) && other.includes(word));
  return sharesWord && String(one.filter(isNumber)) === String(other.filter(isNumber));
}

/** How surely the mark is this row's. Nought if it is not. @param {Mark} mark @param {BoardRow} row */
function likeness(mark, row) {
  const isId = row.key === mark.entrant || (idOf(mark) !== "" && idOf(mark) === idOf(row));
  const isOtherId = !isId && idOf(mark) !== "" && idOf(row) !== "";
  const isName = nameOf(mark) !== "" && nameOf(mark) === nameOf(row);
  const isDeck = row.lists.some((list) => list.receipt && list.receipt === mark.receipt);
  const isFile = row.lists.some((list) => list.file === fileOf(mark));
  const isNameless = !mark.player && !row.player;
  const fits = isOtherId
    ? isName && isDeck
    : isId || isName || (isDeck && (isFile || isNameless)) || ((isDeck || isFile) && areAkin(mark, row));
  return fits ? (isId ? 4 : 0) + (isName ? 3 : 0) + (isDeck ? 2 : 0) + (isFile ? 1 : 0) : 0;
}

/** @param {Mark} mark */
function rowFor(mark) {
  const [holder, named] = [state.host.isDesk ? byPath(mark.path)[0] : undefined, state.rows.get(mark.entrant)];
  if (holder) return holder;
  if (named && named.player === mark.player) return named;
  const candidates = new Set([
    ...(named ? [named] : []),
    ...byId(idOf(mark)),
    ...byName(nameOf(mark)),
    ...byReceipt(mark.receipt),
    ...byPath(mark.path),
  ]);
  const [best, next] = [...candidates]
    .map((row) => ({ row, score: likeness(mark, row) }))
    .sort((one, other) => other.score - one.score);
  return best?.score > (next?.score ?? 0) ? best.row : null;
}

/** @param {Mark} mark @param {BoardList[]} lists */
function listFor(mark, lists) {
  if (mark.path === null) return null;
  const same = lists.filter((list) => list.receipt && list.receipt === mark.receipt);
  const atPath = lists.find((list) => list.path === mark.path);
  if (atPath && (state.host.isDesk || !same.length || same.includes(atPath))) return atPath;
  const inFile = (same.length ? same : lists).find((list) => list.file === fileOf(mark));
  return inFile ?? same[0] ?? (lists.length === 1 ? lists[0] : null);
}

const known = derived(
  () => [state.rows],
  () => /** @type {WeakMap<Mark, PlacedMark | null>} */ (new WeakMap()),
);

/**
 * The mark with its row and list. Null if it fits nobody, or several alike.
 * @param {Mark} mark
 * @returns {PlacedMark | null}
 */
export function place(mark) {
  const places = known();
  if (!places.has(mark)) {
    const row = rowFor(mark);
    places.set(mark, row && { mark, row, list: listFor(mark, row.lists) });
  }
  return places.get(mark) ?? null;
}

/** The marks that say something: by the key of their row, and those that fit nobody. */
export const placedMarks = derived(
  () => [state.rows, state.marks],
  () => {
    /** @type {{byRow: Map<string, PlacedMark[]>, strays: Mark[]}} */
    const { byRow, strays } = { byRow: new Map(), strays: [] };
    for (const mark of state.marks.values()) {
      if (mark.outcome === "removed" || (mark.outcome === "open" && !mark.note && !mark.ticked.length)) continue;
      const placed = place(mark);
      if (!placed) strays.push(mark);
      else if (!byRow.get(placed.row.key)?.push(placed)) byRow.set(placed.row.key, [placed]);
    }
    return { byRow, strays };
  },
);
