// The whole board.

import { button, fill, h } from "../lib/dom.js";
import { _, dotted, ngettext } from "../lib/words.js";
import { openDialog } from "../parts/dialog.js";
import { searchPart, toolsPart } from "./controls.js";
import { isSameEarlierMark } from "./earlier-marks.js";
import { headPart, notice, overviewPart } from "./head.js";
import { markItem } from "./history.js";
import { placedMarks } from "./placing.js";
import { paperPart } from "./printing.js";
import { followLinks, rowsPart } from "./rows.js";
import { state, watch } from "./store.js";

/** The marks that fit nobody, less the earlier records that have since been loaded from their CSV. */
function strayMarks() {
  const isFound = (/** @type {Mark} */ mark) =>
    mark.version === 0 && [...state.marks.values()].some((other) => other.version && isSameEarlierMark(mark, other));
  return placedMarks().strays.filter((mark) => !isFound(mark));
}

function openStrays() {
  const why = _(
    "They may be from another event, or on an entry that is gone. They are kept, and saved with the others.",
  );
  const items = strayMarks().map((mark) =>
    markItem(mark, [
      dotted([mark.player, mark.player_id, mark.path]) ||
        _("Made by an earlier release. If its page still opens, save the marks there and load them here."),
    ]),
  );
  openDialog(_("Marks that fit nobody here"), [h("p", { class: "muted" }, why), h("ul", { class: "marks" }, items)]);
}

function straysPart() {
  const element = button("", openStrays, { class: "link strays" });
  watch(["rows", "marks"], () => {
    const count = state.head ? strayMarks().length : 0;
    element.hidden = !count;
    if (count) fill(element, ngettext("%(count)s mark fits nobody here", "%(count)s marks fit nobody here", count));
  });
  return element;
}

function forgetfulPart() {
  const words = state.host.isDesk
    ? _("This browser cannot keep marks. If the desk does not answer, leave this page open until it does.")
    : _("This browser will not keep marks. Save them as CSV before you close the page.");
  const element = notice(words);
  element.id = "unsaved";
  watch(["isForgetful"], () => (element.hidden = !state.isForgetful));
  return element;
}

/** @param {HTMLElement} container @param {Child} notices The host's own. */
export function showBoard(container, notices) {
  if (!document.getElementById("toast")) document.body.append(h("div", { id: "toast", role: "status" }));
  const top = h("div", { class: "board-top" }, headPart(), toolsPart(), forgetfulPart(), notices, straysPart());
  const list = h("div", { class: "board-list" }, searchPart(), rowsPart());
  fill(container, h("div", { class: "board" }, top, overviewPart(), list), paperPart());
  followLinks();
}
