// Drawing decks at random for a round.

import { field, h } from "../lib/dom.js";
import { toast } from "../lib/toast.js";
import { _, ngettext } from "../lib/words.js";
import { form, openDialog } from "../parts/dialog.js";
import { judgeFields } from "./judge.js";
import { changed, isCheck, isChecked, marksOf, newMark, openDraw, record } from "./marks.js";
import { look, state } from "./store.js";

const [USUAL_COUNT, MOST_DRAWN] = [4, 500];

/** Those with a list to check, who have not been drawn or checked in this round. @param {number | null} round */
function candidates(round) {
  const isOfRound = (/** @type {PlacedMark} */ { mark }) =>
    mark.round === round && (isCheck(mark) || mark.outcome === "drawn");
  return [...state.rows.values()].filter(
    (row) => row.standing !== "dropped" && row.lists.some((list) => list.cards) && !marksOf(row).some(isOfRound),
  );
}

/**
 * The marks of a random draw. Those who are neither checked nor waiting to be seen come first.
 * @param {number} count
 */
function drawDecks(count) {
  const lots = candidates(state.judge.round).map((row) => ({
    row,
    lot: Math.random() + (isChecked(row) ? 2 : openDraw(row) ? 1 : 0),
  }));
  const drawn = lots.sort((one, other) => one.lot - other.lot).slice(0, count);
  // The receipt lets the mark find its player again after a change of name.
  return drawn.map(({ row }) => newMark(row, null, { outcome: "drawn", receipt: row.lists[0].receipt }));
}

export function openDrawDialog() {
  const judge = judgeFields();
  judge.round.required = true;
  const count = h("input", {
    type: "number",
    inputmode: "numeric",
    min: 1,
    max: MOST_DRAWN,
    value: USUAL_COUNT,
    required: true,
  });
  const hint = _(
    "Players who have not been checked come first. Those who are missing or have dropped are never drawn.",
  );
  async function submit() {
    const marks = drawDecks(count.valueAsNumber);
    if (!marks.length) return _("Nobody is left to draw in this round.");
    record(marks);
    look({ query: "", filter: "drawn", order: "surname" });
    dialog.close();
    const undo = () => record(marks.map((mark) => changed(mark, { outcome: "removed" })));
    toast(ngettext("Drew %(count)s player.", "Drew %(count)s players.", marks.length), { label: _("Undo"), run: undo });
  }
  const dialog = openDialog(
    _("Draw decks to check"),
    form([judge.element, field(_("How many"), count, hint)], _("Draw"), submit),
  );
}
