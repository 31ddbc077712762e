// The checker: a list on one side, and how it was read on the other.

import { all, button, byId } from "../lib/dom.js";
import { isUnsettled } from "../lib/handover.js";
import { state, watch } from "../lib/store.js";
import { toastFailure } from "../lib/toast.js";
import { _ } from "../lib/words.js";
import { pointAt, showGrid } from "../parts/grid.js";
import { showHistory } from "../parts/history.js";
import { showNotices } from "../parts/notices.js";
import { showProblems } from "../parts/problems.js";
import { showVerdict } from "../parts/verdict.js";
import { showDeckChoice } from "./deck-choice.js";
import { goToLine, hasLines, showEditor } from "./editor.js";
import { startInput } from "./input.js";
import { isListedByLine, showDoubtfulLines, showLineBar } from "./lines.js";

const MOST_LINE_LINKS = 3;

/** @param {() => Promise<unknown>} openBuilder */
export async function showChecker(openBuilder) {
  await startInput();
  showEditor();
  showLineBar(byId("line-bar"));
  showHistory(byId("text"));
  showNotices(byId("notices"));
  showDeckChoice(byId("deck-choice"));
  showVerdict(byId("verdict"));
  showProblems(byId("problems"), pointers, isListedByLine);
  showDoubtfulLines(byId("doubts"));
  showGrid(byId("grid"), () => _("None"));
  watch(["deck", "viewed", "view", "failure", "isUnreachable"], () => {
    byId("welcome").hidden = byId("verdict").hasChildNodes();
    byId("actions").hidden = byId("as-read").hidden = !state.view?.rules;
  });
  byId("to-builder").addEventListener("click", toBuilder);

  /** @param {Api["Problem"]} problem */
  function pointers({ rule, lines, refs, remedies }) {
    const isAboutSize = rule.endsWith("-size");
    const lineLink = (/** @type {number} */ line) =>
      button(_("Line %(line)s", { line }), () => goToLine(line), { class: "link" });
    return [
      hasLines() && !isAboutSize && lines.slice(0, MOST_LINE_LINKS).map(lineLink),
      refs.length > 0 && button(_("Show"), () => pointAt(refs, { scroll: true }), { class: "link" }),
      isAboutSize && !remedies.length && button(_("Change it in the builder"), toBuilder, { class: "link" }),
    ];
  }

  function toBuilder() {
    if (state.view && isUnsettled(state.view)) {
      all(document, '[data-key^="count:"], [data-key^="side:"], [data-key^="guess:"]')[0]?.focus();
      return toastFailure(_("First say how the doubtful lines are meant, since the builder keeps only the cards."));
    }
    openBuilder().catch(toastFailure);
  }
}
