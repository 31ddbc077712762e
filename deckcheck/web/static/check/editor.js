// The text box, with each line marked by how it was read. The marks are on a copy of the text that lies behind it.

import { button, byId, fill, h, icon } from "../lib/dom.js";
import { edit, replace } from "../lib/session.js";
import { state, watch } from "../lib/store.js";
import { _ } from "../lib/words.js";
import { takeLink } from "./input.js";

const MOST_MARKED_LINES = 2000;
const MILLISECONDS_IN_A_STEP = 1500;
const box = byId("text", HTMLTextAreaElement);

export function showEditor() {
  let lastTyped = -Infinity;
  box.disabled = false;
  box.addEventListener("input", ({ timeStamp }) => {
    const link = /^\s*https?:\/\/[^\s#]+\/(#d=\S+)\s*$/.exec(box.value);
    replace(
      { ...state.deck, content: box.value, part: undefined },
      { isSameStep: timeStamp - lastTyped < MILLISECONDS_IN_A_STEP },
    );
    lastTyped = timeStamp;
    if (link) takeLink(link[1]);
  });
  watch(["deck", "viewed"], () => {
    const { content } = state.deck;
    const isText = typeof content === "string";
    const text = withPlainEndings(isText ? content : (state.view?.text ?? ""));
    if (box.value !== text) [box.value, lastTyped] = [text, -Infinity];
    box.readOnly = !isText;
    byId("editor").hidden = !isText && !text;
    byId("clear").hidden = isText && !text;
    byId("example").hidden = !byId("clear").hidden;
    fill(byId("file-note"), !isText && fileNote(content));
    fill(byId("marks"), markedLines(text));
  });
}

/** Whether the view's line numbers are those of the box. */
export function hasLines() {
  const { view, viewed, deck } = state;
  if (!view || viewed !== deck) return false;
  return view.text === null
    ? !view.rules && typeof deck.content === "string"
    : withPlainEndings(view.text) === box.value;
}

/** @param {number} line */
export function lineText(line) {
  return box.value.split("\n", line)[line - 1] ?? "";
}

export function caretLine() {
  return box.value.slice(0, box.selectionStart).split("\n").length;
}

/** @param {number} line */
export function goToLine(line) {
  const start = box.value.split("\n", line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  box.focus({ preventScroll: true });
  box.setSelectionRange(start, start + lineText(line).length);
  byId("marks").children[line - 1]?.scrollIntoView({ block: "center" });
}

/** @param {string} text */
function withPlainEndings(text) {
  return text.replace(/\r\r\n|\r\n|[\r\x85\u2028\u2029]/g, "\n");
}

/** @param {SentFile} file */
function fileNote({ name }) {
  const asText = button(_("Edit it as text"), () => edit({ action: "set", words: {} }));
  return h("div", { class: "file-note" }, icon("file"), h("strong", {}, name), state.view?.rules && asText);
}

/** @param {string} text */
function markedLines(text) {
  const lines = text.split("\n");
  if (lines.length > MOST_MARKED_LINES) return h("div", { class: "unmarked" }, h("span", {}, `${text}\n`));
  const { view } = state;
  // While the server reads a new text, the lines that have not changed keep their marks.
  const before = withPlainEndings(view?.text ?? (hasLines() ? text : "")).split("\n");
  /** @type {Map<number, string>} */
  const marks = new Map(view?.lines.map(({ line, role }) => [line, role]));
  for (const { severity, certain, rule, lines: numbers } of view?.problems ?? []) {
    if (severity === "error" && certain && !rule.endsWith("-size"))
      numbers.forEach((line) => marks.set(line, "faulty"));
  }
  return lines.map((line, at) =>
    h("div", { class: before[at] === line && marks.get(at + 1) }, h("span", {}, line || " ")),
  );
}
