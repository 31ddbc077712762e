// The words and badges for standings, marks and lists.

import { h, icon } from "../lib/dom.js";
import { _, dotted } from "../lib/words.js";
import { sizesOf } from "./cards.js";
import { state } from "./store.js";

const LANGUAGE = document.documentElement.lang;
const NUMBERS = new Intl.NumberFormat(LANGUAGE);

/** @param {number} count */
export function figure(count) {
  return NUMBERS.format(count);
}

/** @param {string} time */
export function shortTime(time) {
  return new Date(time).toLocaleString(LANGUAGE, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
}

/** @param {BoardRow["standing"]} standing */
export function standingClass(standing) {
  return standing === "needs review" ? "review" : standing;
}

/** @param {BoardRow["standing"]} standing */
export function standingPill(standing) {
  const words = {
    legal: _("Legal"),
    illegal: _("Illegal"),
    "needs review": _("Needs review"),
    unreadable: _("Unreadable"),
    missing: _("Missing"),
    dropped: _("Dropped"),
  };
  const tone = standingClass(standing);
  const symbol = standing === "missing" ? "warning" : standing === "dropped" ? "unchecked" : tone;
  return h("span", { class: `pill ${tone}` }, icon(symbol), words[standing]);
}

/** @param {Mark["outcome"]} outcome */
export function outcomeName(outcome) {
  return {
    passed: _("Passed"),
    mismatch: _("Mismatch"),
    illegal: _("Illegal deck"),
    marked: _("Marked cards"),
    other: _("Other problem"),
    checked: _("Checked"),
    open: _("Check under way"),
    note: _("Note"),
    drawn: _("Drawn for a check"),
    removed: _("Removed"),
  }[outcome];
}

/** @param {number | null} round */
export function roundName(round) {
  return round === null ? "" : _("Round %(round)s", { round });
}

/** @param {BoardRow} row */
export function titleOf(row) {
  return row.player ?? row.lists[0]?.file ?? row.player_id ?? "";
}

/** A list's name, sizes and points, and its rules if others have other ones. @param {BoardList} list */
export function listFacts(list) {
  return dotted([
    list.title,
    sizesOf(list).join("/"),
    list.points !== null && _("%(points)s points", { points: list.points }),
    (state.head?.rules.length ?? 0) > 1 && list.rules,
  ]);
}
