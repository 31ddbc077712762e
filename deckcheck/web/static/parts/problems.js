// The findings, each with the ways to settle it.

import { button, fill, h, icon } from "../lib/dom.js";
import { formatTitle } from "../lib/formats.js";
import { edit, isCurrent } from "../lib/session.js";
import { state, watch } from "../lib/store.js";
import { _, ngettext, sentence } from "../lib/words.js";
import { pointAt } from "./grid.js";
import { chooseFormat } from "./rules-picker.js";

/**
 * @param {HTMLElement} container
 * @param {(problem: Api["Problem"]) => Child} extras What the page adds to a problem, such as a link to its line.
 * @param {(problem: Api["Problem"]) => boolean} [isShownElsewhere]
 */
export function showProblems(container, extras, isShownElsewhere = () => false) {
  let isAdviceOpen = false;
  watch(["view"], () => {
    const { problems = [], remedies = [] } = state.view ?? {};
    const ofErrors = new Set(
      problems.flatMap((each) => (each.severity === "error" ? each.remedies : [])).map(({ id }) => id),
    );
    const isRepeat = (/** @type {Api["Problem"]} */ { severity, remedies: own }) =>
      severity !== "error" && own.length > 0 && own.every(({ id }) => ofErrors.has(id));
    const shown = problems.filter((each) => !isShownElsewhere(each) && !isRepeat(each));
    /** @param {string} severity */
    const items = (severity) => shown.filter((each) => weight(each) === severity).map((each) => item(each, extras));
    const [serious, advice] = [[...items("first"), ...items("error"), ...items("warning")], items("advice")];
    const ontoggle = (/** @type {ToggleEvent} */ event) => (isAdviceOpen = event.newState === "open");
    fill(
      container,
      remedies.length > 0 &&
        h(
          "div",
          { class: "row" },
          remedies.map((remedy) => remedyButton(remedy)),
        ),
      serious.length > 0 && h("ul", { class: "problems" }, serious),
      advice.length > 0 &&
        h(
          "details",
          { open: isAdviceOpen, ontoggle },
          h("summary", {}, ngettext("%(count)s tip", "%(count)s tips", advice.length)),
          h("ul", { class: "problems" }, advice),
        ),
    );
  });
}

/** @param {Api["Remedy"]} remedy */
export function remedyButton({ id, label }) {
  // A second click must not land on a choice that the first has made stale.
  const settle = () => (isCurrent() || state.isUnreachable) && edit({ action: "settle", remedy: id });
  return button(label, settle, { class: "remedy", "data-key": id });
}

/** Two kinds of advice matter too much to be folded away with the tips. @param {Api["Problem"]} problem */
function weight({ rule, severity, format }) {
  return format ? "first" : rule === "upcoming-list" ? "warning" : severity;
}

/** @param {Api["Problem"]} problem @param {(problem: Api["Problem"]) => Child} extras */
function item(problem, extras) {
  const { certain, notice, refs, remedies, format } = problem;
  const severity = weight(problem);
  const kind = severity === "error" ? (certain ? "illegal" : "review") : severity === "first" ? "warning" : severity;
  const change =
    format &&
    !document.body.dataset.event &&
    button(_("Switch to %(format)s", { format: formatTitle(format) }), () => chooseFormat(format), { class: "remedy" });
  const said = { illegal: _("Error"), review: _("To review"), warning: _("Warning"), advice: _("Tip") }[kind];
  const [point, unpoint] = [() => pointAt(refs), () => pointAt([])];
  return h(
    "li",
    { class: `problem ${kind}`, onpointerenter: point, onpointerleave: unpoint, onfocusin: point, onfocusout: unpoint },
    h("span", { role: "img", "aria-label": said, title: said }, icon(kind)),
    h(
      "div",
      {},
      h("p", {}, sentence(notice)),
      h(
        "div",
        { class: "row" },
        remedies.map((each) => remedyButton(each)),
        change,
        extras(problem),
      ),
    ),
  );
}
