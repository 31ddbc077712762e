// The verdict. One that the server has not confirmed for the deck as it now stands is never shown as if it had.

import { fill, h, icon } from "../lib/dom.js";
import { formatTitle } from "../lib/formats.js";
import { isCurrent } from "../lib/session.js";
import { state, watch } from "../lib/store.js";
import { _, dotted, longDay, ngettext } from "../lib/words.js";
import { caveat } from "./notices.js";

/** @typedef {"legal" | "illegal" | "review" | "unreadable" | "unchecked"} Outcome */

/** @param {{status: Api["Report"]["status"], review: boolean}} report @returns {Outcome} */
export function outcomeOf({ status, review }) {
  return review && status === "illegal" ? "review" : status;
}

/** @param {Outcome} outcome */
function outcomeName(outcome) {
  return {
    legal: _("Legal"),
    illegal: _("Not legal"),
    review: _("Needs review"),
    unreadable: _("Cannot be read"),
    unchecked: _("Not checked"),
  }[outcome];
}

/** @param {Outcome} outcome */
export function pill(outcome) {
  return h("span", { class: `pill ${outcome}` }, icon(outcome), outcomeName(outcome));
}

/** @returns {Outcome} */
export function presentOutcome() {
  return !state.view || (state.isUnreachable && !isCurrent()) ? "unchecked" : outcomeOf(state.view.report);
}

/** @param {HTMLElement} container */
export function showVerdict(container) {
  watch(["deck", "viewed", "pending", "isUnreachable"], () => {
    document.body.classList.toggle("waiting", !isCurrent());
    document.body.classList.toggle("unreachable", state.isUnreachable);
  });
  watch(["viewed", "view", "failure", "isUnreachable"], () => {
    const outcome = presentOutcome();
    const { view, failure, isUnreachable } = state;
    const why = isUnreachable
      ? _("The server does not answer.")
      : !state.viewed && state.deck.content
        ? _("Checking…")
        : failure;
    const details = outcome === "unchecked" || !view ? h("p", {}, why) : particulars(view);
    const banner = h(
      "div",
      { class: `verdict ${outcome}` },
      icon(outcome),
      h("div", {}, h("h2", {}, outcomeName(outcome)), details),
    );
    fill(container, (view || why) && banner);
  });
}

/** @param {DeckView} view */
function particulars({ report, rules, problems, warnings }) {
  if (!rules) return null;
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const where = { format: formatTitle(report.format ?? ""), day: longDay(report.date ?? "") };
  const facts = [
    rules.fixed_day ? where.format : _("%(format)s on %(day)s", where),
    report.banlist && _("list of %(day)s", { day: longDay(report.banlist) }),
    rules.points !== null && _("%(points)s of %(cap)s points", { points: report.points ?? 0, cap: rules.points }),
    errors > 0 && ngettext("%(count)s problem", "%(count)s problems", errors),
  ];
  return [h("p", {}, dotted(facts)), warnings.map(caveat)];
}
