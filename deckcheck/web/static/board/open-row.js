// The inside of an open row. It is brought up to date in place, so that what a judge is typing stays.

import { arrange, fill, h } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { CheckForm } from "./check-form.js";
import { findingList, findingsOf, remarksOn } from "./findings.js";
import { fillHistory } from "./history.js";
import { listFacts, standingPill } from "./labels.js";
import { draftOf, marksOf } from "./marks.js";
import { illegalListAdvice, policyNote, unclearListAdvice } from "./policy.js";
import { state } from "./store.js";

/** @param {BoardRow} row @param {BoardList} list */
export function listHeading(row, list) {
  return h(
    "div",
    { class: "list-head" },
    row.lists.length > 1 && [standingPill(list.verdict), h("span", {}, listFacts(list))],
    list.receipt && h("span", { class: "muted" }, _("Receipt"), " ", h("code", { class: "receipt" }, list.receipt)),
    h("span", { class: "path" }, list.short_path),
  );
}

/** @param {BoardRow} row @param {BoardList} list */
function reasons(row, list) {
  const { listExtras, findingExtras } = state.extras;
  const advice = [
    ...(list.findings.some(({ typed }) => typed) ? unclearListAdvice() : []),
    ...(list.verdict === "illegal" || list.verdict === "needs review" ? illegalListAdvice() : []),
  ];
  return [
    findingList(findingsOf(list), (each) => findingExtras?.(row, list, each)),
    advice.length > 0 && policyNote(advice),
    h("div", { class: "row" }, listExtras?.(row, list)),
  ];
}

/** A list, or the player if `list` is null: the reasons, then the marks, then the form. */
class Block {
  /** @param {BoardRow} row @param {BoardList | null} list */
  constructor(row, list) {
    this.top = h("div", { class: "stack" });
    this.history = h("ul", { class: "marks" });
    this.form = list || !row.lists.length ? new CheckForm(row, list) : null;
    this.element = h("div", { class: list ? "list" : "player" }, this.top, this.history, this.form?.element);
    /** @type {unknown[]} */
    this.drawnFrom = [];
  }

  /** @param {BoardRow} row @param {BoardList | null} list */
  show(row, list) {
    if (this.drawnFrom[0] !== row || this.drawnFrom[1] !== state.extras) {
      this.drawnFrom = [row, state.extras];
      fill(this.top, list ? [listHeading(row, list), reasons(row, list)] : remarksOn(row));
    }
    const draft = this.form && draftOf(row, list);
    fillHistory(
      this.history,
      marksOf(row).filter((each) => each.list === list && each.mark !== draft),
    );
    this.form?.show(row, list);
  }
}

export class OpenRow {
  /** By path. @type {Map<string, Block>} */
  blocks = new Map();
  foot = h("div", { class: "row row-foot" });
  element = h("div", { class: "inside" });
  /** @type {unknown[]} */
  drawnFrom = [];

  /** @param {BoardRow} row */
  show(row) {
    const before = this.blocks;
    this.blocks = new Map();
    for (const list of [null, ...row.lists]) {
      // Uploads may share a path.
      const name = list ? `list ${list.path}` : `player ${row.lists.length > 0}`;
      const key = this.blocks.has(name) ? `${name} ${this.blocks.size}` : name;
      const block = before.get(key) ?? new Block(row, list);
      this.blocks.set(key, block);
      block.show(row, list);
    }
    if (this.drawnFrom[0] !== row || this.drawnFrom[1] !== state.extras) {
      this.drawnFrom = [row, state.extras];
      const { href } = new URL(`#${row.key}`, location.href);
      fill(this.foot, state.extras.rowExtras?.(row), h("a", { href }, _("Link to this deck")));
    }
    arrange(this.element, [...[...this.blocks.values()].map((block) => block.element), this.foot]);
  }
}
