// One entrant: a line that opens, and under it a glance at what is wrong and what the judges found.

import { fill, h } from "../lib/dom.js";
import { _, dotted, ngettext } from "../lib/words.js";
import { isDoubtful } from "./filters.js";
import { findingList, findingsOf, remarksOn } from "./findings.js";
import { inOrder, markName, toneOf } from "./history.js";
import { listFacts, roundName, standingClass, standingPill, titleOf } from "./labels.js";
import { isCheck, isOutdated, marksOf, openDraw } from "./marks.js";
import { OpenRow } from "./open-row.js";
import { foundCard } from "./search.js";
import { setOpen, state } from "./store.js";

const MOST_GLANCED = 3;

/** @param {BoardRow} row */
export function whoIs(row) {
  const { lists } = row;
  const deck =
    lists.length > 1 ? ngettext("%(count)s list", "%(count)s lists", lists.length) : lists[0] && listFacts(lists[0]);
  return h(
    "span",
    { class: "who" },
    h("b", { class: row.player ? "name" : "file" }, titleOf(row)),
    " ",
    h("span", { class: "muted" }, dotted([row.player_id, row.team && _("Team %(team)s", { team: row.team }), deck])),
  );
}

/** @param {BoardRow} row @returns {[tone: string, words: string][]} */
function tagsOf(row) {
  const marks = inOrder(marksOf(row));
  const [draw, last] = [openDraw(row), marks.findLast(({ mark }) => isCheck(mark))];
  const checks = marks.filter(({ mark }) => isCheck(mark)).length;
  const busy = marks.findLast((each) => each.mark.outcome === "open" && each.list && !isOutdated(each))?.mark;
  const latest = marks.findLast(({ mark }) => mark.path !== null);
  /** @type {([string, string] | false | undefined)[]} */
  const tags = [
    row.unregistered && ["warning", _("Unregistered")],
    Boolean(isDoubtful(row)) && ["warning", _("Doubtful match")],
    draw && ["drawn", dotted([_("To be seen"), roundName(draw.round)])],
    last && [
      isOutdated(last) ? "unchecked" : toneOf(last.mark),
      dotted([markName(last.mark), roundName(last.mark.round), checks > 1 && _("%(count)s checks", { count: checks })]),
    ],
    busy && ["unchecked", dotted([markName(busy), busy.judge])],
    [last, latest].some((each) => each && isOutdated(each)) && ["warning", _("The list has changed")],
  ];
  return tags.flatMap((tag) => (tag ? [tag] : []));
}

/** @param {BoardRow} row @param {string | undefined} note @param {string | null} card */
function glance(row, note, card) {
  const findings = row.lists.flatMap(findingsOf);
  const more = findings.length - MOST_GLANCED;
  return [
    findings.length > 0 && findingList(findings.slice(0, MOST_GLANCED)),
    more > 0 && h("p", { class: "caveat" }, _("And %(count)s more.", { count: more })),
    row.standing === "missing" && remarksOn(row),
    note && h("p", { class: "note" }, note),
    card && h("p", { class: "caveat" }, _("Plays %(card)s.", { card })),
  ];
}

export class RowView {
  /** @param {BoardRow} row */
  constructor({ key }) {
    const toggle = () => setOpen(key, !state.open.has(key));
    this.line = h("button", { type: "button", class: "line", onclick: toggle });
    this.glance = h("div", { class: "glanced", onclick: () => getSelection()?.isCollapsed !== false && toggle() });
    this.element = h("article", { id: key }, h("h2", {}, this.line), this.glance);
    /** @type {OpenRow | null} */
    this.inside = null;
    /** @type {{row?: BoardRow, state?: string}} */
    this.drawnFrom = {};
  }

  /** @param {BoardRow} row */
  show(row) {
    const isOpen = state.open.has(row.key);
    const [tags, card] = [tagsOf(row), foundCard(row, state.view.query)];
    const note = isOpen ? undefined : inOrder(marksOf(row)).findLast(({ mark }) => mark.note)?.mark.note;
    const source = JSON.stringify([isOpen, tags, note, card]);
    if (this.drawnFrom.row !== row || this.drawnFrom.state !== source) {
      this.drawnFrom = { row, state: source };
      this.element.className = standingClass(row.standing);
      this.line.setAttribute("aria-expanded", String(isOpen));
      const tagged = tags.map(([tone, words]) => h("span", { class: `tag ${tone}` }, words));
      fill(this.line, whoIs(row), standingPill(row.standing), tags.length > 0 && h("span", { class: "tags" }, tagged));
      fill(this.glance, !isOpen && glance(row, note, card));
    }
    if (isOpen && !this.inside) this.element.append((this.inside = new OpenRow()).element);
    if (isOpen) this.inside?.show(row);
  }

  /** Closes the row and brings its line into sight, which may be far above the end of a long list. */
  close() {
    if (!this.inside) return;
    const hadFocus = this.inside.element.contains(document.activeElement);
    const { top, bottom } = this.element.getBoundingClientRect();
    this.inside.element.remove();
    this.inside = null;
    if (top < 0 && bottom > 0) this.element.scrollIntoView();
    if (hadFocus) this.line.focus({ preventScroll: true });
  }
}
