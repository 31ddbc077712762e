// The search, the filter, the order, and the judge's tools.

import { messageOf } from "../lib/api.js";
import { button, fill, fillWith, h, icon, select } from "../lib/dom.js";
import { _, dotted } from "../lib/words.js";
import { openDialog } from "../parts/dialog.js";
import { openDrawDialog } from "./draw.js";
import { filters, shownRows } from "./filters.js";
import { judgeFields } from "./judge.js";
import { figure, roundName } from "./labels.js";
import { loadMarks, saveMarks } from "./marks-file.js";
import { printLists, printNames } from "./printing.js";
import { look, state, watch } from "./store.js";

function openJudgeDialog() {
  const done = h(
    "form",
    { method: "dialog", class: "stack" },
    judgeFields().element,
    h("button", { class: "primary" }, _("Done")),
  );
  openDialog(_("Who is judging?"), [h("p", { class: "muted" }, _("Your checks and notes will carry these.")), done]);
}

function openMarksDialog() {
  const outcome = h("div", { class: "stack", role: "status" });
  const file = h("input", { id: "load", type: "file", accept: ".csv,text/csv", multiple: true, hidden: true });
  file.addEventListener("change", async () => {
    const said = [];
    for (const each of [...(file.files ?? [])]) said.push(await loadMarks(each).catch(messageOf));
    fill(
      outcome,
      said.map((words) => h("p", {}, words)),
    );
    file.value = "";
  });
  const where = state.host.isDesk
    ? _("The desk shares marks between the judges. You can also save them, or load those of an offline page.")
    : _("Marks are kept in this browser. To join several judges' work, each saves their marks and one loads them all.");
  openDialog(_("Marks"), [
    h("p", { class: "muted" }, where),
    h(
      "div",
      { class: "row" },
      button([icon("download"), _("Save marks as CSV")], saveMarks, { id: "save", class: "primary" }),
      button([icon("share"), _("Load saved marks")], () => file.click()),
      state.host.tools?.(),
    ),
    file,
    outcome,
  ]);
}

function openPrintDialog() {
  /** @param {() => void} work */
  const closingFirst = (work) => () => (dialog.close(), work());
  const dialog = openDialog(_("Print"), [
    h(
      "p",
      { class: "muted" },
      _("Everyone who fits the filter and the search is printed: %(count)s in all.", {
        count: figure(shownRows().length),
      }),
    ),
    h(
      "div",
      { class: "row" },
      button([icon("list"), _("Names only")], closingFirst(printNames), { class: "primary" }),
      button([icon("file"), _("With their lists")], closingFirst(printLists)),
    ),
  ]);
}

export function toolsPart() {
  const judge = button("", openJudgeDialog, { class: "judge" });
  watch(["judge"], () =>
    fill(
      judge,
      icon("edit"),
      h("span", {}, dotted([roundName(state.judge.round), state.judge.name]) || _("Round and judge")),
    ),
  );
  return h(
    "div",
    { class: "tools" },
    judge,
    button([icon("cards"), _("Draw")], openDrawDialog),
    button([icon("file"), _("Print")], openPrintDialog),
    button([icon("download"), _("Marks")], openMarksDialog),
  );
}

export function searchPart() {
  const hint = _("Name, ID, receipt, card or problem");
  const query = h("input", {
    id: "search",
    type: "search",
    placeholder: hint,
    "aria-label": _("Search"),
    autocomplete: "off",
    spellcheck: "false",
  });
  const filter = select([], "", { id: "status", "aria-label": _("Show") });
  const order = select(
    [
      ["", _("Problems first")],
      ["surname", _("By surname")],
    ],
    "",
    { id: "order", "aria-label": _("Sort") },
  );
  const shown = h("output", { id: "shown" });
  const whom = button([icon("list"), _("Print whom to see")], printNames, { class: "remedy" });
  query.addEventListener("input", () => look({ query: query.value }));
  filter.addEventListener("change", () => look({ filter: filter.value }));
  order.addEventListener("change", () => look({ order: order.value }));
  watch(["head", "view"], () => {
    const { view } = state;
    const offered = filters().filter(({ name, isOffered = true }) => isOffered || name === view.filter);
    fillWith(
      filter,
      offered.map(({ name, label }) => [name, label]),
      ([value, label]) => h("option", { value }, label),
    );
    if (query.value !== view.query) query.value = view.query;
    if (filter.value !== view.filter) filter.value = view.filter;
    order.value = view.order;
  });
  watch(["rows", "view", "marks"], () => {
    const words = _("Showing %(shown)s of %(all)s", {
      shown: figure(shownRows().length),
      all: figure(state.rows.size),
    });
    if (shown.value !== words) shown.value = words;
    whom.hidden = state.view.filter !== "drawn" || !shownRows().length;
  });
  return [
    h("div", { class: "searching", role: "search" }, icon("search"), query),
    h("div", { class: "choosing" }, filter, order, shown, whom),
  ];
}
