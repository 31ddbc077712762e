// A deck check: the cards to tick off, and its outcome. Each tick and letter is kept at once, as an open mark.

import { all, button, field, fill, h } from "../lib/dom.js";
import { toast } from "../lib/toast.js";
import { _ } from "../lib/words.js";
import { copiesIn, partsOf } from "./cards.js";
import { judgeFields } from "./judge.js";
import { outcomeName, titleOf } from "./labels.js";
import { addressOf, changed, draftOf, FAULTS, isChecked, LONGEST_NOTE, newMark, record, signature } from "./marks.js";
import { outcomeAdvice, policyNote } from "./policy.js";
import { setOpen } from "./store.js";

/** @param {ListPart[]} parts @param {(line: CardLine) => Child} box */
export function cardParts(parts, box) {
  /** @param {CardLine} line */
  const label = (line) =>
    h(
      "label",
      {},
      box(line),
      h(line.isFaulty ? "mark" : "span", {}, h("b", {}, line.copies), " ", h("span", {}, line.shown)),
    );
  return parts.map(({ kind, title, copies, lines }) =>
    h(
      "div",
      { class: `part part-${kind.toLowerCase()}` },
      h("h3", {}, title, " ", h("span", { class: "count" }, copies)),
      lines.map(label),
    ),
  );
}

/** The form for checking one list. With no list, it is for a note on the player. */
export class CheckForm {
  /** @param {BoardRow} row @param {BoardList | null} list */
  constructor(row, list) {
    this.row = row;
    this.list = list;
    /** @type {CardLine[]} */
    this.lines = [];
    /** @type {string | null} */
    this.drawnFrom = null;
    /** @type {HTMLElement} */
    this.cards = h("div", { class: "cards", onchange: () => this.keep({ ticked: this.ticked() }) });
    this.progress = h("p", { class: "progress" });
    this.advice = h("div");
    this.judge = judgeFields();
    this.note = h("textarea", { name: "note", rows: 2, maxlength: LONGEST_NOTE });
    this.note.addEventListener("input", () => this.keep({ note: this.note.value }));
    this.saveNote = button(list ? _("Save only the note") : _("Save the note"), () => this.finishNote());
    /** @param {SubmitEvent} event */
    const onsubmit = (event) => (event.preventDefault(), list ? this.finishCheck() : this.finishNote());
    /** @type {HTMLFormElement} */
    this.element = h(
      "form",
      { class: "check-form", onsubmit },
      list && this.cards,
      h(
        "div",
        { class: "ending" },
        list && [this.progress, this.outcomes(), this.advice],
        field(_("Note"), this.note),
        this.judge.element,
        h("div", { class: "saving" }, this.saveNote, list && h("button", { class: "primary" }, _("Save the check"))),
      ),
    );
  }

  outcomes() {
    /** @param {Mark["outcome"]} value */
    const choice = (value) =>
      h(
        "label",
        { class: value === "passed" ? "legal" : "illegal" },
        h("input", { type: "radio", name: "outcome", value, required: true }),
        outcomeName(value),
      );
    const attributes = { class: "outcomes", role: "radiogroup", "aria-label": _("Outcome") };
    return h("div", { ...attributes, onchange: () => this.advise() }, choice("passed"), FAULTS.map(choice));
  }

  outcome() {
    return /** @type {Mark["outcome"]} */ (new FormData(this.element).get("outcome"));
  }

  advise() {
    const advice = outcomeAdvice(this.outcome(), this.list?.verdict === "legal");
    fill(this.advice, advice.length > 0 && policyNote(advice, { isOpen: true }));
  }

  boxes() {
    return /** @type {HTMLInputElement[]} */ (all(this.cards, "input"));
  }

  ticked() {
    return this.boxes().flatMap((box) => (box.checked ? [box.value] : []));
  }

  /** Records a change to the check under way, or begins one. @param {Partial<Mark>} changes */
  keep(changes) {
    const { row, list } = this;
    const draft = draftOf(row, list);
    const mark = draft
      ? changed(draft, { ...addressOf(row, list), ...signature(), ...changes })
      : newMark(row, list, changes);
    record([mark]);
    return mark;
  }

  /** Saves the note as a mark of its own. The ticks stay, since the check goes on. */
  finishNote() {
    const [note, draft] = [this.note.value, draftOf(this.row, this.list)];
    if (!note.trim()) return;
    this.note.value = "";
    record([...(draft ? [changed(draft, { note: "" })] : []), newMark(this.row, this.list, { outcome: "note", note })]);
  }

  finishCheck() {
    const [outcome, note, ticked] = [this.outcome(), this.note.value, this.ticked()];
    this.element.reset();
    this.advise();
    const mark = this.keep({ outcome, note, ticked });
    const { row } = this;
    const undo = () => (record([changed(mark, { outcome: "open" })]), setOpen(row.key, true));
    if (isChecked(row, ({ round }) => round === mark.round)) setOpen(row.key, false);
    const words = { who: titleOf(row), outcome: outcomeName(outcome) };
    toast(_("%(who)s: %(outcome)s", words), { label: _("Undo"), run: undo });
  }

  /** @param {BoardRow} row @param {BoardList | null} list */
  show(row, list) {
    [this.row, this.list] = [row, list];
    const source = JSON.stringify([list?.cards, list?.faulty]);
    if (list && source !== this.drawnFrom) {
      const parts = partsOf(list);
      [this.drawnFrom, this.lines] = [source, parts.flatMap((part) => part.lines)];
      fill(
        this.cards,
        cardParts(parts, ({ tick }) => h("input", { type: "checkbox", value: tick })),
      );
    }
    const { ticked, note } = draftOf(row, list) ?? { ticked: /** @type {string[]} */ ([]), note: "" };
    for (const box of this.boxes()) box.checked = ticked.includes(box.value);
    if (document.activeElement !== this.note) this.note.value = note;
    this.saveNote.disabled = !this.note.value.trim();
    this.judge.show();
    const [done, count] = [copiesIn(this.lines.filter(({ tick }) => ticked.includes(tick))), copiesIn(this.lines)];
    fill(this.progress, count > 0 && _("%(done)s of %(count)s cards ticked off", { done, count }));
    this.progress.style.setProperty("--share", String(done / (count || 1)));
  }
}
