// Marks as the first judges' page kept them: one record for a deck, with no round, judge or outcome.

import { partsOf } from "./cards.js";
import { addressOf, LONGEST_NOTE } from "./marks.js";
import { state, storage } from "./store.js";

const PREFIX = "deckcheck:";
const PARTS = ["Monster", "Spell", "Trap", "Unknown", "extra", "side", "Skill"];
const DIGEST_LENGTH = 8;

/**
 * @param {string} id
 * @param {string} checked The local time, if it was checked.
 * @param {string} note
 * @returns {Mark}
 */
function earlierMark(id, checked, note) {
  const time = new Date(checked.replace(" ", "T"));
  return {
    ...{ id: `old-${id}`, version: 1, entrant: "", player: null, player_id: null, path: null, receipt: null },
    ...{ round: null, judge: "", device: "", ticked: [] },
    outcome: checked ? "checked" : "note",
    note: note.slice(0, LONGEST_NOTE),
    time: (Number.isNaN(time.getTime()) ? new Date() : time).toISOString(),
  };
}

/**
 * Whether two marks are the same earlier record, one from storage and one from a CSV.
 * @param {Mark} one
 * @param {Mark} other
 */
export function isSameEarlierMark(one, other) {
  const [isOld, isChecked] = [[one, other].every(({ id }) => id.startsWith("old-")), one.outcome === "checked"];
  return isOld && one.note === other.note && (isChecked ? one.time === other.time : other.outcome !== "checked");
}

/** A row of the CSV that it saved. The same row always gets the same id. @param {Record<string, string>} record */
export function earlierMarkIn({ player, id, path, checked, time, note }) {
  let digest = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode([player, id, path, time, note].join("\n"))) {
    digest = BigInt.asUintN(64, (digest ^ BigInt(byte)) * 0x100000001b3n);
  }
  const mark = earlierMark(`csv-${digest.toString(16)}`, checked === "yes" ? time || checked : "", note);
  return { ...mark, player: player || null, player_id: id || null, path: path || null };
}

/** @param {Mark} mark */
export function earlierKeyOf({ id }) {
  return id.replace(/^old-/, PREFIX);
}

/**
 * The records in storage, as marks. One that fits no list has version 0, and so gives way when it does.
 * @param {string[]} digests For each list of the rows in turn, the starts of the keys that it may have had.
 */
export function storedEarlierMarks(digests) {
  const keys = storage.keys(PREFIX).filter((key) => /^[0-9a-f]{16}$/.test(key.slice(PREFIX.length)));
  const waiting = keys.map((key) => key.slice(PREFIX.length)).filter((id) => !state.marks.get(`old-${id}`)?.version);
  if (!waiting.length) return [];
  const lists = [...state.rows.values()].flatMap((row) => row.lists.map((list) => ({ row, list })));
  const owners = new Map(digests.flatMap((text, at) => text.split(" ").map((digest) => [digest, lists[at]])));
  return waiting.flatMap((id) => {
    const { checked = "", note = "", ticked = [] } = storage.get(PREFIX + id) ?? {};
    const [mark, owner] = [earlierMark(id, checked, note), owners.get(id.slice(0, DIGEST_LENGTH))];
    if (!owner) return checked || note ? [{ ...mark, version: 0 }] : [];
    const { row, list } = owner;
    const ticks = partsOf(list).flatMap(({ kind, lines }) =>
      lines.filter(({ name }) => ticked.includes(`${PARTS.indexOf(kind)} ${name}`)).map(({ tick }) => tick),
    );
    if (!checked && !note && !ticks.length) return [];
    const outcome = !checked && ticks.length ? "open" : mark.outcome;
    const { device } = state.judge;
    return [{ ...mark, ...addressOf(row, list), receipt: list.receipt, ticked: ticks, outcome, device }];
  });
}
