// What was made of a line, and how to have it read otherwise.

import { button, byId, fill, h } from "../lib/dom.js";
import { edit } from "../lib/session.js";
import { state, watch } from "../lib/store.js";
import { _, cardName, ngettext, sectionName } from "../lib/words.js";
import { remedyButton } from "../parts/problems.js";
import { caretLine, goToLine, hasLines, lineText } from "./editor.js";

const MOST_LISTED = 50;

/** About the line that has the caret. @param {HTMLElement} container */
export function showLineBar(container) {
  let wasUsed = false;
  function show() {
    wasUsed ||= document.activeElement === byId("text");
    const read = wasUsed && hasLines() && state.view?.lines.find(({ line }) => line === caretLine());
    container.hidden = !state.view?.lines.length;
    if (!read)
      return fill(container, h("p", { class: "muted" }, _("Put the cursor on a line to see how it was read.")));
    const isGuessed = state.view?.problems.some(({ rule }) => rule === "guessed-section");
    const isAbove = read.cards.some(({ section }) => section !== "side" || isGuessed);
    const canStartSide = state.view?.editable && state.view.file_format !== "yaml" && isAbove;
    fill(
      container,
      h("p", {}, h("strong", {}, _("Line %(line)s", { line: read.line })), " ", reading(read)),
      canStartSide &&
        button(_("The Side Deck starts here"), () => edit({ action: "start-side", line: read.line }), {
          class: "remedy",
        }),
    );
  }
  document.addEventListener("selectionchange", () => document.activeElement === byId("text") && show());
  watch(["viewed"], show);
}

/** Whether the list of doubtful lines says all that the finding does. @param {Api["Problem"]} problem */
export function isListedByLine({ rule }) {
  return hasLines() && (rule === "title" || rule === "skipped-text");
}

/**
 * Each line that was passed over or guessed, unless a finding already offers its remedies.
 * @param {HTMLElement} container
 */
export function showDoubtfulLines(container) {
  watch(["viewed"], () => {
    const { lines = [], problems = [] } = state.view ?? {};
    const findings = problems.filter((problem) => !isListedByLine(problem));
    const offered = new Set(findings.flatMap(({ remedies }) => remedies.map(({ id }) => id)));
    const isLeft = (/** @type {Api["ReadLine"]} */ { role, remedies }) =>
      remedies.length ? remedies.some(({ id }) => !offered.has(id)) : role === "passed-over" || role === "guessed";
    const doubtful = hasLines() ? lines.filter(isLeft) : [];
    const item = (/** @type {Api["ReadLine"]} */ read) =>
      h(
        "li",
        { class: read.role },
        button(_("Line %(line)s", { line: read.line }), () => goToLine(read.line), { class: "link" }),
        h(
          "div",
          {},
          h("q", {}, lineText(read.line).trim().slice(0, 200)),
          h("p", { class: "muted" }, reading(read)),
          h(
            "div",
            { class: "row" },
            read.remedies.filter(({ id }) => !offered.has(id)).map((each) => remedyButton(each)),
          ),
        ),
      );
    const more = doubtful.length - MOST_LISTED;
    fill(
      container,
      doubtful.length > 0 && [
        h("h2", {}, _("Passed over or guessed")),
        h("ul", { class: "doubts" }, doubtful.slice(0, MOST_LISTED).map(item)),
      ],
      more > 0 &&
        h(
          "p",
          { class: "muted" },
          ngettext("%(count)s more is marked in the text.", "%(count)s more are marked in the text.", more),
        ),
    );
  });
}

/** @param {Api["ReadLine"]} read */
function reading({ role, cards: held }) {
  const cards = held.map((card) => `${card.copies} ${cardName(card)} (${sectionName(card.section)})`).join(", ");
  if (role === "unknown") return _("Not every name here is a card that we know: %(cards)s", { cards });
  if (role === "heading") return _("Read as a heading.");
  if (role === "guessed")
    return cards ? _("Guessed: %(cards)s", { cards }) : _("Taken for a title or a break, and not for a card.");
  if (role === "passed-over")
    return cards ? _("Partly passed over. Counted: %(cards)s", { cards }) : _("Passed over: no card was counted.");
  return cards || _("No card was counted.");
}
