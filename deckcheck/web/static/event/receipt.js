// What the desk holds of this player.

import { button, fill, h, icon } from "../lib/dom.js";
import { keepKey, privateLink } from "../lib/event.js";
import { state, watch } from "../lib/store.js";
import { _, dotted, sentence } from "../lib/words.js";
import { cardColumns } from "../parts/card-columns.js";
import { copyBox } from "../parts/copy-box.js";
import { form, openDialog } from "../parts/dialog.js";
import { moment } from "../parts/event-head.js";
import { caveat, notice } from "../parts/notices.js";
import { outcomeOf } from "../parts/verdict.js";
import { playerLine, startEditing } from "./hand-in.js";

/** @param {HTMLElement} container */
export function showReceipt(container) {
  watch(["entry"], () => {
    const { entry } = state;
    if (!entry) return fill(container);
    const { lists, event, warnings } = entry;
    const next = lists.length + 1;
    const isOwed = next <= event.decks_per_player && event.phase === "open";
    fill(
      container,
      playerLine(entry),
      isOwed &&
        button(
          _("Hand in deck %(number)s of %(count)s", { number: next, count: event.decks_per_player }),
          () => startEditing(next, ""),
          { class: "primary" },
        ),
      lists.map((list, at) => listStatus(list, at + 1, event.decks_per_player > 1)),
      warnings.map(caveat),
      h(
        "section",
        { class: "panel stack" },
        h("h2", {}, _("Your private link")),
        h(
          "p",
          { class: "muted" },
          _("Keep it, and show it to nobody. Whoever has it can see and change your list. No mail is sent."),
        ),
        copyBox(_("Your private link"), privateLink("player")),
        h("div", { class: "row" }, button(_("Forget it on this device"), forget, { class: "link" })),
      ),
      lists.map((list, at) =>
        listCards(list, lists.length > 1 ? _("Deck %(number)s", { number: at + 1 }) : _("Your list")),
      ),
    );
  });
}

/** @param {Api["OwnList"]} list @param {number} number @param {boolean} isOneOfSeveral */
function listStatus({ report, receipt, counts, locked, deck }, number, isOneOfSeveral) {
  const outcome = counts ? outcomeOf(report) : "unchecked";
  const isBroken = report.findings.some(({ rule }) => rule === "new-list");
  const headline = {
    legal: _("Your list is in, and it is legal"),
    review: _("Your list is in, and needs review"),
    illegal: isBroken ? _("Your list is no longer legal") : _("Your list is in, but it is not legal"),
    unreadable: _("Your list cannot be read"),
    unchecked: _("This list does not count"),
  }[outcome];
  const change = button([icon("edit"), _("Change the list")], () => startEditing(number, deck), {
    class: outcome === "illegal" && "primary",
    "data-key": `change ${number}`,
  });
  return h(
    "section",
    { class: `verdict receipt-card ${outcome}` },
    icon(outcome),
    h(
      "div",
      { class: "stack" },
      h("h2", { tabindex: -1 }, isOneOfSeveral && `${_("Deck %(number)s", { number })}: `, headline),
      receipt &&
        h("p", {}, h("span", { class: "muted" }, _("Receipt")), h("br"), h("code", { class: "receipt-code" }, receipt)),
      h("ul", { class: "problems" }, report.findings.map(findingItem)),
      locked ? h("p", {}, locked) : h("div", { class: "row" }, change),
    ),
  );
}

/** @param {Api["Finding"]} finding */
function findingItem({ severity, certain, message }) {
  const kind = severity === "error" ? (certain ? "illegal" : "review") : severity;
  return h("li", { class: `problem ${kind}` }, h("span", {}, icon(kind)), h("p", {}, sentence(message)));
}

/** @param {Api["OwnList"]} list @param {string} title */
function listCards({ report, versions }, title) {
  const version = (/** @type {Api["ListVersion"]} */ { time, receipt, by_head_judge }) =>
    h("li", {}, dotted([moment(time), receipt, by_head_judge && _("by the head judge")]));
  return h(
    "section",
    { class: "panel stack" },
    h("h2", {}, title),
    report.cards && cardColumns(report.cards),
    h("ul", { class: "caveat" }, versions.toReversed().map(version)),
  );
}

function forget() {
  const warning = notice(_("Your list stays in. Copy the link first, or only the head judge can give you a new one."));
  const submit = async () => {
    keepKey("player", "");
    location.replace(location.pathname);
  };
  openDialog(_("Forget the link on this device?"), form(warning, _("Forget it"), submit));
}
