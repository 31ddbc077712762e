// What a card says, and its history on the lists.

import { get } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { formatTitle } from "../lib/formats.js";
import { rulesInForce } from "../lib/session.js";
import { _, dotted, longDay, statusName, term } from "../lib/words.js";
import { badge, factsLine, refOf } from "./card.js";
import { caveat } from "./notices.js";

/** @type {Map<string, Promise<Api["CardPage"]>>} */
const pages = new Map();

/** The facts are there at once, and the rest follows. @param {FoundCard} card @param {{isWhole?: boolean}} [options] */
export function cardText(card, { isWhole = false } = {}) {
  const rest = h("div", { class: "stack" });
  pageOf(card).then(
    (page) => fill(rest, printedText(page), isWhole && background(page)),
    (error) => fill(rest, h("p", { class: "muted" }, error.message)),
  );
  const status = badge(card, { inWords: true }) ?? h("span", { class: "badge free" }, statusName(card));
  return h("div", { class: "card-text stack" }, h("p", { class: "muted" }, factsLine(card), " ", status), rest);
}

/** @param {FoundCard} card */
function pageOf(card) {
  const query = { name: refOf(card), ...rulesInForce() };
  const key = JSON.stringify(query);
  const page = pages.get(key) ?? get("card", query);
  pages.set(key, page);
  page.catch(() => pages.delete(key));
  return page;
}

/** @param {Api["CardPage"]} page */
function printedText({ text, period_text: periodText, scale, link_arrows: arrows, archetypes, roles, notices }) {
  const shown = periodText ?? text;
  const marks = [
    scale !== null && _("Scale %(scale)s", { scale }),
    arrows.join(" "),
    archetypes.length > 0 && _("Archetype: %(names)s", { names: archetypes.join(", ") }),
    roles.length > 0 && _("Roles: %(names)s", { names: roles.map(term).join(", ") }),
  ];
  return [
    marks.some(Boolean) && h("p", {}, dotted(marks)),
    periodText && h("p", { class: "muted" }, _("As worded in this format:")),
    h("p", { class: shown ? "printed" : "muted" }, shown ?? _("This server has not fetched the card's text.")),
    text && notices.filter(({ rule }) => !rule).map(caveat),
  ];
}

/** @param {Api["CardPage"]} page */
function background({ released, history, printings }) {
  /** @param {string} title @param {string[]} values */
  const row = (title, values) => values.length > 0 && [h("dt", {}, title), h("dd", {}, values.join(" · "))];
  const dated = Object.entries(released).filter(([, day]) => day && /^\d/.test(day));
  const rows = [
    row(
      _("Released"),
      dated.map(([region, day]) => `${formatTitle(region)} ${longDay(day ?? "")}`),
    ),
    Object.entries(history).map(([series, changes]) =>
      row(
        formatTitle(series),
        changes.toReversed().map((change) => `${statusName(change)}, ${longDay(change.effective)}`),
      ),
    ),
    row(
      _("Printed as"),
      printings.map((printing) => printing.number),
    ),
  ];
  return h("details", {}, h("summary", {}, _("Releases and list history")), h("dl", { class: "facts" }, rows));
}
