// The timeline of when the deck is legal.

import { button, fill, h } from "../lib/dom.js";
import { formatTitle, today } from "../lib/formats.js";
import { state } from "../lib/store.js";
import { _, longDay } from "../lib/words.js";
import { setRules } from "../parts/rules-picker.js";
import { followDeck } from "./study.js";

const DAY = 86_400_000;

/** @param {HTMLElement} container */
export function showDates(container) {
  followDeck(
    "dates",
    () => ["when"],
    (timeline, failure) => fill(container, timeline ? ranges(timeline) : h("p", { class: "failure" }, failure)),
  );
}

/** @param {Api["Timeline"]} timeline */
function ranges({ ranges: legal, obstacles, format: name }) {
  const format = formatTitle(name);
  const reasons = (/** @type {Api["Finding"][]} */ findings) =>
    findings.map(({ message }) => h("p", { class: "muted" }, message));
  if (!legal.length)
    return [
      h("p", {}, _("As it stands, this deck is not legal in %(format)s on any day.", { format })),
      reasons(obstacles),
    ];
  if (state.view?.rules?.fixed_day)
    return h("p", {}, _("%(format)s never changes, so this deck will always be legal in it.", { format }));
  const items = legal.toReversed().map(({ from, to, ended_by: endedBy }) => {
    const days = { first: longDay(from), last: longDay(to ?? from) };
    const title = to ? _("%(first)s to %(last)s", days) : _("From %(first)s on", days);
    const go = button(_("Go there"), () => setRules({ date: to ?? "today" }), {
      "aria-label": _("Go there: %(days)s", { days: title }),
      "data-key": from,
    });
    return h("li", {}, h("div", { class: "study-head" }, h("h3", {}, title), go), reasons(endedBy));
  });
  return [
    h("p", {}, _("When this deck is legal in %(format)s:", { format })),
    chart(legal),
    h("ul", { class: "studies" }, items),
  ];
}

/** @param {Api["LegalRange"][]} legal */
function chart(legal) {
  const chosen = state.view?.report.date ?? today;
  const days = [today, chosen, ...legal.flatMap(({ from, to }) => [from, to ?? from])].map(Date.parse);
  const margin = Math.max(30 * DAY, (Math.max(...days) - Math.min(...days)) / 15);
  const [start, end] = [Math.min(...days) - margin, Math.max(...days) + margin];
  /** @param {string} kind @param {string} from @param {string | null} to */
  const mark = (kind, from, to) => {
    const element = h("span", { class: kind });
    element.style.left = `${(100 * (Date.parse(from) - start)) / (end - start)}%`;
    element.style.right = `${(100 * (end - (to ? Date.parse(to) : end))) / (end - start)}%`;
    return element;
  };
  const ends = [start, end].map((time) => h("span", {}, longDay(new Date(time).toISOString())));
  return h(
    "div",
    { "aria-hidden": "true" },
    h(
      "div",
      { class: "timeline" },
      legal.map(({ from, to }) => mark("range", from, to)),
      mark("chosen-day", chosen, chosen),
    ),
    h("div", { class: "timeline-ends muted" }, ends),
  );
}
