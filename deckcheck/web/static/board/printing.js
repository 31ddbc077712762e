// The board on paper: all the rows that fit, under the name of the filter.

import { fill, h } from "../lib/dom.js";
import { _, dotted } from "../lib/words.js";
import { partsOf } from "./cards.js";
import { cardParts } from "./check-form.js";
import { presentFilter, shownRows } from "./filters.js";
import { findingList, findingsOf, remarksOn } from "./findings.js";
import { rulesLine } from "./head.js";
import { caveatsOf, inOrder, markItem, markName } from "./history.js";
import { figure, roundName, shortTime, standingPill, titleOf } from "./labels.js";
import { isCheck, marksOf, openDraw } from "./marks.js";
import { listHeading } from "./open-row.js";
import { whoIs } from "./row.js";
import { state } from "./store.js";

let hasLists = true;

/** Prints a line for each player. The browser's own command prints the lists. */
export function printNames() {
  hasLists = false;
  print();
}

export function printLists() {
  hasLists = true;
  print();
}

/** @param {BoardRow} row */
function sheet(row) {
  /** @param {BoardList} list */
  const block = (list) =>
    h(
      "div",
      { class: "list" },
      listHeading(row, list),
      findingList(findingsOf(list)),
      h(
        "div",
        { class: "cards" },
        cardParts(partsOf(list), () => h("i", { class: "box" })),
      ),
    );
  return h(
    "section",
    { class: "sheet" },
    h("h2", {}, whoIs(row), standingPill(row.standing)),
    remarksOn(row),
    h(
      "ul",
      { class: "marks" },
      inOrder(marksOf(row)).map((each) => markItem(each.mark, caveatsOf(each))),
    ),
    row.lists.map(block),
  );
}

/** The last two columns are for a pen. @param {BoardRow[]} rows */
function table(rows) {
  const titles = [_("Player"), _("ID"), _("Receipt"), _("List"), _("Deck check"), _("Table"), _("Outcome")];
  /** @param {BoardRow} row */
  function cells(row) {
    const mark = openDraw(row) ?? inOrder(marksOf(row)).findLast((each) => isCheck(each.mark))?.mark;
    return [
      [h("b", {}, titleOf(row)), row.team && h("div", {}, row.team)],
      row.player_id,
      row.lists.map((list) => h("div", { class: "receipt" }, list.receipt)),
      standingPill(row.standing),
      mark && dotted([mark.outcome !== "drawn" && markName(mark), roundName(mark.round)]),
      "",
      "",
    ].map((cell) => h("td", {}, cell));
  }
  return h(
    "table",
    {},
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        titles.map((title) => h("th", {}, title)),
      ),
    ),
    h(
      "tbody",
      {},
      rows.map((row) => h("tr", {}, cells(row))),
    ),
  );
}

export function paperPart() {
  const paper = h("div", { class: "board-paper" });
  addEventListener("beforeprint", () => {
    const [rows, query] = [shownRows(), state.view.query.trim()];
    const counts = { shown: figure(rows.length), all: figure(state.rows.size) };
    fill(
      paper,
      h("h1", {}, dotted([presentFilter().label, query && _("Search: %(query)s", { query })])),
      h("p", {}, dotted([_("%(shown)s of %(all)s", counts), shortTime(new Date().toISOString())])),
      state.head && h("p", { class: "muted" }, rulesLine(state.head)),
      hasLists ? rows.map(sheet) : table(rows),
    );
  });
  addEventListener("afterprint", () => {
    hasLists = true;
    fill(paper);
  });
  return paper;
}
