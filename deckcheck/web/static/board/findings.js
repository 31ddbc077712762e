// What is wrong with a list, or with an entry.

import { h, icon } from "../lib/dom.js";
import { _, sentence } from "../lib/words.js";

const WEIGHTS = { error: 0, warning: 1, advice: 2 };

/** Errors first. @param {BoardList} list */
export function findingsOf(list) {
  return list.findings.toSorted((one, other) => WEIGHTS[one.severity] - WEIGHTS[other.severity]);
}

/** @param {BoardFinding} finding @param {Child} [buttons] */
function findingItem({ rule, severity, certain, message, lines }, buttons) {
  const tone = severity === "error" ? (certain ? "illegal" : "review") : rule === "new-list" ? "warning" : severity;
  const where = lines.length ? _("%(rule)s, line %(lines)s", { rule, lines: lines.join(", ") }) : rule;
  return h(
    "li",
    { class: `finding ${rule === "ruling" ? "ruled" : tone}` },
    icon(rule === "ruling" ? "edit" : tone),
    h(
      "div",
      {},
      h("p", {}, sentence(message), " ", h("small", {}, where)),
      buttons && h("div", { class: "row" }, buttons),
    ),
  );
}

/** @param {BoardFinding[]} findings @param {(finding: BoardFinding) => Child} [buttonsOf] */
export function findingList(findings, buttonsOf) {
  const items = findings.map((each) => findingItem(each, buttonsOf?.(each)));
  return h("ul", { class: "findings" }, items);
}

/** What there is to say about the player, and not about one list. @param {BoardRow} row */
export function remarksOn(row) {
  return [
    ...(row.standing === "missing" ? [_("On the roster, but has no entry.")] : []),
    ...row.perhaps.map((path) => _("See whether it is %(paths)s.", { paths: path })),
    ...row.superseded.map((path) => _("The earlier entry %(path)s was superseded.", { path })),
  ].map((remark) => h("p", { class: "caveat" }, remark));
}
