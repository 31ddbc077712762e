// A deck in words, section by section.

import { h } from "../lib/dom.js";
import { _, cardName, sectionName } from "../lib/words.js";

/** @param {Api["DeckCards"]} cards */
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
