// The checks, notes and draws that a row has had.

import { fillWith, h, iconButton } from "../lib/dom.js";
import { toast } from "../lib/toast.js";
import { _, dotted } from "../lib/words.js";
import { outcomeName, roundName, shortTime } from "./labels.js";
import { changed, FAULTS, isCheck, isOutdated, record } from "./marks.js";
import { state } from "./store.js";

/** @param {Mark} mark */
export function toneOf(mark) {
  if (isCheck(mark)) return FAULTS.includes(mark.outcome) ? "illegal" : "legal";
  return mark.outcome === "drawn" ? "drawn" : "unchecked";
}

/** What is unfinished on a player, and not on a list, can only be a note. @param {Mark} mark */
export function markName(mark) {
  return outcomeName(mark.outcome === "open" && mark.path === null ? "note" : mark.outcome);
}

/** Oldest first. @param {PlacedMark[]} marks */
export function inOrder(marks) {
  return marks.toSorted((one, other) => Date.parse(one.mark.time) - Date.parse(other.mark.time));
}

/** @param {PlacedMark} placed */
export function caveatsOf(placed) {
  const { mark, row } = placed;
  const refusal = state.refused.find((each) => each.mark.id === mark.id);
  return [
    isOutdated(placed) &&
      _("The list has changed since. It had the receipt %(receipt)s.", { receipt: mark.receipt ?? "" }),
    mark.player && mark.player !== row.player && _("Made under the name %(name)s.", { name: mark.player }),
    refusal && _("The desk refused this: %(reason)s", { reason: refusal.reason }),
  ].flatMap((caveat) => caveat || []);
}

/** @param {Mark} mark @param {string[]} caveats @param {Child} [buttons] */
export function markItem(mark, caveats, buttons) {
  const facts = dotted([roundName(mark.round), mark.judge, shortTime(mark.time)]);
  return h(
    "li",
    { class: `mark ${toneOf(mark)}` },
    h(
      "div",
      {},
      h("p", {}, h("b", {}, markName(mark)), " ", h("span", { class: "muted" }, facts)),
      mark.note && h("p", { class: "note" }, mark.note),
      caveats.map((caveat) => h("p", { class: "outdated" }, caveat)),
    ),
    buttons,
  );
}

/** @param {Mark} mark */
function remove(mark) {
  record([changed(mark, { outcome: "removed" })]);
  toast(_("Removed."), { label: _("Undo"), run: () => record([changed(mark, {})]) });
}

/** @param {HTMLElement} container @param {PlacedMark[]} marks */
export function fillHistory(container, marks) {
  fillWith(
    container,
    inOrder(marks).map((placed) => ({ mark: placed.mark, caveats: caveatsOf(placed) })),
    ({ mark, caveats }) =>
      markItem(
        mark,
        caveats,
        iconButton("trash", _("Remove this mark"), () => remove(mark)),
      ),
  );
}
