// The event's history, newest first.

import { checkField, fill, h } from "../lib/dom.js";
import { ask } from "../lib/event.js";
import { _, ngettext } from "../lib/words.js";
import { openDialog } from "../parts/dialog.js";
import { moment } from "../parts/event-head.js";
import { offerButton } from "./buttons.js";
import { confirmRuling } from "./rulings.js";

const MOST_SHOWN = 100;

/** @param {boolean} isHead */
export async function openHistory(isHead) {
  /** @type {Api["History"]} */
  const { steps } = await ask("/history");
  const list = h("ol", { class: "steps", tabindex: 0, "aria-label": _("History") });
  /** @param {Api["HistoryStep"]} step */
  function item({ number, time, summary, reason, in_force: isInForce }) {
    const withdraw = () => (
      dialog.close(),
      confirmRuling(_("Withdraw this ruling"), summary, { kind: "withdraw", number })
    );
    return h(
      "li",
      {},
      h(
        "div",
        {},
        h("p", {}, summary),
        reason && h("p", { class: "muted" }, _("Reason: %(reason)s", { reason })),
        h("small", { class: "muted" }, `${number} · ${moment(time)}`),
      ),
      isHead && isInForce && offerButton([_("Withdraw"), withdraw]),
    );
  }
  function show() {
    const wanted = box.value.trim().toLowerCase();
    const fitting = steps.filter(
      ({ summary, reason }) =>
        (reason || !rulings.checked) && `${summary} ${reason ?? ""}`.toLowerCase().includes(wanted),
    );
    const hidden = fitting.length - MOST_SHOWN;
    const more = ngettext("Search to see %(count)s earlier step.", "Search to see %(count)s earlier steps.", hidden);
    fill(list, fitting.slice(-MOST_SHOWN).reverse().map(item), hidden > 0 && h("li", { class: "muted" }, more));
  }
  const box = h("input", { type: "search", "aria-label": _("Search"), placeholder: _("Search"), oninput: show });
  const rulings = h("input", { type: "checkbox", onchange: show });
  show();
  const dialog = openDialog(_("History"), [box, checkField(rulings, _("Only rulings")), list], {
    isWide: true,
  });
}
