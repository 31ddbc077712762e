// A box in which the head judge writes a list, with its verdict beneath.

import { json, messageOf, sendDeck } from "../lib/api.js";
import { field, fill, h } from "../lib/dom.js";
import { oneAtATime } from "../lib/timing.js";
import { sentFile } from "../lib/transfer.js";
import { _, sentence } from "../lib/words.js";
import { outcomeOf, pill } from "../parts/verdict.js";

/** @param {string} text */
export function listBox(text) {
  /** @type {SentFile | null} */
  let file = null;
  const deck = () => file ?? box.value;
  const verdict = h("div", { class: "stack", "aria-live": "polite" });
  const judge = oneAtATime(async () => {
    const shown = deck() && (await json(sendDeck("view", { content: deck() })).then(verdictOf, messageOf));
    fill(verdict, shown);
  });
  const type = () => {
    [file, chooser.value] = [null, ""];
    judge();
  };
  const choose = async () => {
    // The text goes first, so that it cannot be ruled on in place of a file that fails.
    const chosen = chooser.files?.[0];
    file = null;
    if (chosen) box.value = "";
    try {
      if (chosen) file = await sentFile(chosen);
      judge();
    } catch (error) {
      fill(verdict, h("p", { class: "failure", role: "alert" }, messageOf(error)));
    }
  };
  /** @type {HTMLTextAreaElement} */
  const box = h(
    "textarea",
    { name: "deck", rows: 10, spellcheck: "false", autocapitalize: "off", oninput: type },
    text,
  );
  /** @type {HTMLInputElement} */
  const chooser = h("input", { type: "file", "aria-label": _("Choose a file"), onchange: choose });
  judge();
  return { deck, element: [field(_("The list"), box), chooser, verdict] };
}

/** @param {DeckView} view */
function verdictOf({ report, problems }) {
  const faults = problems.filter(({ severity }) => severity !== "advice");
  const fault = (/** @type {Api["Problem"]} */ { notice, lines }) =>
    h("li", {}, sentence(notice), " ", lines.length > 0 && h("small", {}, _("Line %(line)s", { line: lines[0] })));
  return [
    h(
      "div",
      { class: "row" },
      pill(outcomeOf(report)),
      _("%(main)s Main, %(extra)s Extra, %(side)s Side", report.counts),
    ),
    h("ul", {}, faults.map(fault)),
  ];
}
