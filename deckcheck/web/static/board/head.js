// The figures, the rules, and the charts.

import { button, fill, h, icon, meter } from "../lib/dom.js";
import { _, dotted, longDay, ngettext, sentence } from "../lib/words.js";
import { figure } from "./labels.js";
import { look, state, watch } from "./store.js";

/** @param {Child} words @param {Child} [buttons] */
export function notice(words, buttons) {
  return h(
    "div",
    { class: "notice" },
    icon("warning"),
    h("div", {}, words, buttons && h("div", { class: "row" }, buttons)),
  );
}

/** Marks where a figure stands among its words. */
const GAP = { count: "\0" };

/** @param {string} words @param {number} count */
function withFigure(words, count) {
  const [before, after] = words.split(GAP.count);
  return [before, h("b", {}, figure(count)), after];
}

/** Those that are nought are left out, except the JSON's three. @param {BoardHead["figures"]} figures */
function figuresShown({ legal, illegal, review, unreadable, missing, unregistered, doubtful, broken, dropped }) {
  const all = [
    { filter: "legal", tone: "legal", count: legal, words: ngettext("%(count)s legal", "%(count)s legal", legal, GAP) },
    {
      filter: "illegal",
      tone: "illegal",
      count: illegal,
      words: ngettext("%(count)s illegal", "%(count)s illegal", illegal, GAP),
    },
    {
      filter: "review",
      tone: "review",
      count: review,
      words: ngettext("%(count)s of them needs review", "%(count)s of them need review", review, GAP),
    },
    {
      filter: "unreadable",
      tone: "unreadable",
      count: unreadable,
      words: ngettext("%(count)s unreadable", "%(count)s unreadable", unreadable, GAP),
    },
    {
      filter: "broken",
      tone: "warning",
      count: broken,
      words: ngettext("%(count)s broken by a new ban list", "%(count)s broken by a new ban list", broken, GAP),
    },
    {
      filter: "missing",
      tone: "missing",
      count: missing,
      words: ngettext("%(count)s missing", "%(count)s missing", missing, GAP),
    },
    {
      filter: "unregistered",
      tone: "warning",
      count: unregistered,
      words: ngettext("%(count)s unregistered", "%(count)s unregistered", unregistered, GAP),
    },
    {
      filter: "doubtful",
      tone: "warning",
      count: doubtful,
      words: ngettext("%(count)s doubtful match", "%(count)s doubtful matches", doubtful, GAP),
    },
    {
      filter: "dropped",
      tone: "dropped",
      count: dropped,
      words: ngettext("%(count)s dropped", "%(count)s dropped", dropped, GAP),
    },
  ];
  return all.filter(({ filter, count }) => count > 0 || ["legal", "illegal", "unreadable"].includes(filter));
}

/** @param {BoardHead} head */
export function rulesLine({ figures: { decks, registered }, rules }) {
  const ofDecks = (/** @type {number} */ count) =>
    ngettext("%(decks)s deck", "%(decks)s decks", count, { decks: figure(count) });
  return dotted([
    ofDecks(decks),
    registered !== null &&
      ngettext("%(players)s registered player", "%(players)s registered players", registered, {
        players: figure(registered),
      }),
    ...rules.map((each) => sentence(rules.length > 1 ? `${each.rules}: ${ofDecks(each.decks)}` : each.rules)),
  ]);
}

export function headPart() {
  const [totals, facts] = [h("div", { class: "totals" }), h("div", { class: "stack" })];
  watch(["head", "view"], () => {
    const chosen = state.view.filter;
    const buttons = (state.head ? figuresShown(state.head.figures) : []).map(({ filter, tone, count, words }) =>
      button(withFigure(words, count), () => look({ filter: filter === chosen ? "" : filter }), {
        class: count ? tone : "unchecked",
        "aria-pressed": String(filter === chosen),
        "data-key": filter,
      }),
    );
    fill(totals, buttons);
  });
  watch(["head"], () => {
    const { head } = state;
    if (!head) return;
    fill(
      facts,
      h("p", { class: "muted" }, rulesLine(head)),
      head.rules.length > 1 && notice(_("The decks were judged under different formats or dates.")),
      head.warnings.map(({ message }) => notice(sentence(message))),
    );
  });
  return h("div", { class: "board-head" }, facts, totals);
}

/** @param {string} title @param {Api["BoardChart"]} chart */
function chart(title, { bars, whole }) {
  /** @param {Api["BoardBar"]} bar */
  const item = ({ label, decks }) =>
    h("li", {}, h("span", {}, label), h("b", {}, figure(decks)), meter(decks / (whole || 1)));
  return bars.length > 0 && [h("h2", {}, title), h("ol", { class: "chart" }, bars.map(item))];
}

/** Beside the rows, or folded above them on a phone. */
export function overviewPart() {
  const [summary, body] = [h("summary"), h("div", { class: "stack" })];
  const isWide = matchMedia("(width >= 1000px)");
  const element = h("details", { class: "overview", open: isWide.matches }, summary, body);
  isWide.addEventListener("change", () => (element.open = isWide.matches));
  watch(["head"], () => {
    const { head } = state;
    element.hidden = !head;
    if (!head) return;
    const passed = head.passed_over.length;
    const dates = Object.entries(head.lists_confirmed).map(
      ([series, day]) =>
        day && _("Lists for %(series)s confirmed on %(day)s.", { series: series.toUpperCase(), day: longDay(day) }),
    );
    fill(
      summary,
      dotted([
        _("Charts"),
        passed > 0 && ngettext("%(count)s file passed over", "%(count)s files passed over", passed),
      ]),
    );
    fill(
      body,
      passed > 0 && [
        h("h2", { id: "passed-over" }, _("Passed over, as not decks")),
        h(
          "ul",
          { class: "caveat" },
          head.passed_over.map((path) => h("li", {}, path)),
        ),
      ],
      chart(_("Commonest problems, by decks"), head.problems),
      chart(_("Most-played cards, by decks"), head.most_played),
      h(
        "p",
        { class: "caveat" },
        [head.cards_as_of && _("Card data of %(day)s.", { day: longDay(head.cards_as_of) }), ...dates]
          .filter(Boolean)
          .join(" "),
      ),
    );
  });
  return element;
}
