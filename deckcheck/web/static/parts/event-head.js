// What every page of an event says about it.

import { button, byId, fill, h, icon } from "../lib/dom.js";
import { copyFrom } from "../lib/transfer.js";
import { _, cardName, longDay, sectionName } from "../lib/words.js";
import { notice } from "./notices.js";
import { formatTitle } from "./rules-picker.js";

/** In the reader's own time zone, which it names. @param {string} time */
export function moment(time) {
  return new Date(time).toLocaleString(document.documentElement.lang, {
    ...{ month: "short", day: "numeric", hour: "numeric", minute: "2-digit", timeZoneName: "short" },
  });
}

/** @param {Api["EventInfo"]} event */
export function showEventFacts({ format, date, phase, deadline }) {
  const open = deadline ? _("Entries close %(time)s", { time: moment(deadline) }) : _("Entries are open");
  const phases = { open, closed: _("Entries are closed"), published: _("The lists are public") };
  const text = [formatTitle(format), longDay(date), phases[phase]].join(" · ");
  if (byId("event-facts").textContent !== text) fill(byId("event-facts"), text);
}

/** @param {Child} message @param {...Child} buttons */
export function pageNotice(message, ...buttons) {
  fill(byId("page-notice"), message && notice(message, ...buttons));
}

/** @param {string} label @param {string} text @param {{rows?: number}} [options] */
export function copyBox(label, text, { rows = 2 } = {}) {
  /** @type {HTMLTextAreaElement} */
  const box = h("textarea", { readonly: true, rows, "aria-label": label, onfocus: () => box.select() }, text);
  /** @type {HTMLButtonElement} */
  const copy = button([icon("copy"), _("Copy")], () => copyFrom(box) && fill(copy, icon("legal"), _("Copied")));
  return h("div", { class: "copy-box" }, box, copy);
}

/** A deck in words, section by section. @param {Api["DeckCards"]} cards */
export function cardColumns({ main, extra, side, skills }) {
  /** @param {string} title @param {Api["CardCopies"][]} cards */
  const part = (title, cards) =>
    h(
      "section",
      {},
      h(
        "h3",
        {},
        title,
        " ",
        h(
          "span",
          { class: "count" },
          cards.reduce((sum, { copies }) => sum + copies, 0),
        ),
      ),
      h(
        "ul",
        { class: "counted" },
        cards.map((card) => h("li", {}, h("b", {}, card.copies), " ", cardName(card))),
      ),
    );
  const others = [part(sectionName("extra"), extra), part(sectionName("side"), side)];
  return h(
    "div",
    { class: "card-columns" },
    part(sectionName("main"), main),
    h("div", { class: "stack" }, skills && part(_("Skill"), skills), others),
  );
}
