// Saving marks as a CSV file, and merging one that another judge saved.

import { download } from "../lib/transfer.js";
import { _, ngettext } from "../lib/words.js";
import { csvRecords, csvText } from "./csv.js";
import { earlierMarkIn, isSameEarlierMark } from "./earlier-marks.js";
import { LONGEST_NAME, roundIn } from "./judge.js";
import { outcomeName } from "./labels.js";
import { addressOf, isNews, LONGEST_NOTE, record } from "./marks.js";
import { place } from "./placing.js";
import { state } from "./store.js";

/** The note is first, since only the first cell can hold a semicolon safely as it was typed. */
const COLUMNS = "note,player,id,outcome,round,judge,time,path,receipt,status,ticked,entrant,mark,version,device".split(
  ",",
);

/** With the player and the file as they now are. @param {Mark} mark */
function addressed(mark) {
  const placed = place(mark);
  return placed ? { ...mark, ...addressOf(placed.row, placed.list), path: placed.list?.path ?? mark.path } : mark;
}

/** @param {Mark} original */
function cellsOf(original) {
  const [mark, placed] = [addressed(original), place(original)];
  /** @type {Record<string, unknown>} */
  const cells = {
    ...mark,
    id: mark.player_id,
    // The letter keeps a spreadsheet from taking the id for a number.
    mark: `m${mark.id}`,
    status: placed?.list?.verdict ?? placed?.row.standing,
    ticked: mark.ticked.join(" "),
  };
  return COLUMNS.map((column) => String(cells[column] ?? ""));
}

/** Downloads the marks. Removed ones are saved too, so that they are removed wherever the file is loaded. */
export function saveMarks() {
  const marks = [...state.marks.values()].sort((one, other) => Date.parse(one.time) - Date.parse(other.time));
  const judge = state.judge.name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const file = new Blob([csvText(COLUMNS, marks.map(cellsOf))], { type: "text/csv" });
  download(`${["deck-checks", ...judge].join("-")}.csv`, file);
}

/** Null if the row is no mark. @param {Record<string, string>} cells @returns {Mark | null} */
function markIn(cells) {
  const [outcome, time] = [/** @type {Mark["outcome"]} */ (cells.outcome), new Date(cells.time)];
  const isSound = /^m[\w-]{1,64}$/.test(cells.mark) && /^\d{1,9}$/.test(cells.version) && !Number.isNaN(time.getTime());
  if (!isSound || typeof outcomeName(outcome) !== "string") return null;
  return {
    id: cells.mark.slice(1),
    version: Number(cells.version),
    entrant: cells.entrant,
    player: cells.player || null,
    player_id: cells.id || null,
    path: cells.path || null,
    receipt: cells.receipt || null,
    round: roundIn(cells.round),
    judge: cells.judge.slice(0, LONGEST_NAME),
    device: cells.device,
    outcome,
    note: cells.note.slice(0, LONGEST_NOTE),
    ticked: cells.ticked.match(/\S+/g) ?? [],
    time: time.toISOString(),
  };
}

/** Whether the board has this earlier record under another id. @param {Mark} mark @param {Mark[]} earlier */
function isRepeat(mark, earlier) {
  const isBeside = (/** @type {Mark} */ other) =>
    place(other) && place(other)?.row === place(mark)?.row && place(other)?.list === place(mark)?.list;
  return earlier.some((other) => other.id !== mark.id && isSameEarlierMark(mark, other) && isBeside(other));
}

/** Merges the file's marks, and says what came of it. @param {File} file */
export async function loadMarks(file) {
  const { header, records } = csvRecords(await file.text());
  const has = (/** @type {string[]} */ columns) => columns.every((column) => header.includes(column));
  const isEarlier = has(["player", "id", "path", "checked", "time", "note"]);
  if (!isEarlier && !has(COLUMNS)) return _("%(file)s is not a file of saved marks.", { file: file.name });
  const marks = records.flatMap((cells) => (isEarlier ? earlierMarkIn(cells) : (markIn(cells) ?? [])));
  const earlier = [...state.marks.values()].filter(({ id }) => id.startsWith("old-"));
  const news = marks.filter((mark) => isNews(mark) && !isRepeat(mark, earlier));
  const strays = news.filter((mark) => !place(mark)).length;
  // The desk knows a mark by its own rows and paths.
  const taken = state.host.isDesk ? news.filter(place).map(addressed) : news;
  record(taken);
  const [known, unread] = [marks.length - news.length, records.length - marks.length];
  return [
    ngettext("%(file)s: %(count)s mark loaded.", "%(file)s: %(count)s marks loaded.", taken.length, {
      file: file.name,
    }),
    known > 0 && ngettext("%(count)s was here already.", "%(count)s were here already.", known),
    strays > 0 && ngettext("%(count)s fits nobody here.", "%(count)s fit nobody here.", strays),
    unread > 0 && ngettext("%(count)s row could not be read.", "%(count)s rows could not be read.", unread),
  ]
    .filter(Boolean)
    .join(" ");
}
