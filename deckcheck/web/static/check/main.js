// The checker: a list on one side, and how it was read on the other.

import { shareLink } from "../lib/address.js";
import { messageOf } from "../lib/api.js";
import { all, button, byId } from "../lib/dom.js";
import { isUnsettled, openInBuilder } from "../lib/handover.js";
import { state, watch } from "../lib/store.js";
import { toast } from "../lib/toast.js";
import { _ } from "../lib/words.js";
import { pointAt, showGrid } from "../parts/grid.js";
import { showHistory } from "../parts/history.js";
import { showNotices } from "../parts/notices.js";
import { showProblems } from "../parts/problems.js";
import { showRulesPicker } from "../parts/rules-picker.js";
import { showVerdict } from "../parts/verdict.js";
import { convert, openWaysOut } from "../parts/ways-out.js";
import { showDeckChoice } from "./deck-choice.js";
import { goToLine, hasLines, showEditor } from "./editor.js";
import { startInput } from "./input.js";
import { isListedByLine, showDoubtfulLines, showLineBar } from "./lines.js";

const MOST_LINE_LINKS = 3;

await startInput();
showEditor();
showLineBar(byId("line-bar"));
showRulesPicker();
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
for (const way of ["sheet", "ydk", "link"]) byId(`way-${way}`).addEventListener("click", () => openWaysOut(way, link));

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
    return toast(_("First say how the doubtful lines are meant, since the builder keeps only the cards."), undefined, {
      isFailure: true,
    });
  }
  openInBuilder(state.deck, state.leftOut).catch((error) => toast(messageOf(error), undefined, { isFailure: true }));
}

/** It holds the list as it was typed, so that the other person sees the same doubts. */
async function link() {
  const { deck, view } = state;
  const isPlain =
    typeof deck.content === "string" && view?.decks.length === 1 && !view.report.player && !view.report.player_id;
  const written = isPlain ? { text: String(deck.content) } : await convert("yaml", { anonymous: true });
  return { ...written, text: await shareLink("./", written.text, deck) };
}
