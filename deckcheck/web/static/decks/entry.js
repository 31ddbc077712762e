// One deck in a list of decks.

import { h } from "../lib/dom.js";
import { formatTitle, isEra, today } from "../lib/formats.js";
import { _, longDay } from "../lib/words.js";
import { outcomeOf, pill } from "../parts/verdict.js";

/**
 * @param {string} title
 * @param {Record<string, string> | null} target The builder's parameters.
 * @param {Child} content
 */
export function entry(title, target, content) {
  const link = target ? h("a", { href: `build#${new URLSearchParams(target)}` }, title) : title;
  return h("li", { class: "entry" }, h("h3", {}, link), content);
}

/** @param {Api["Report"] | null} report */
export function verdictLine(report) {
  if (!report) return h("p", { class: "row" }, pill("unchecked"));
  const { main, extra, side } = report.counts;
  const format = formatTitle(report.format ?? "");
  const isOtherDay = report.date && report.date !== today && !isEra(report.format ?? "");
  const rules = isOtherDay ? _("%(format)s on %(day)s", { format, day: longDay(report.date ?? "") }) : format;
  const facts = `${rules} · ${main} / ${extra} / ${side}`;
  return h(
    "p",
    { class: "row" },
    pill(outcomeOf(report)),
    report.status !== "unreadable" && h("span", { class: "muted" }, facts),
  );
}
