// The cards still to get.

import { json, messageOf, sendWithDeck } from "../lib/api.js";
import { field, fill, h } from "../lib/dom.js";
import { state } from "../lib/store.js";
import { sentFile } from "../lib/transfer.js";
import { _, cardName, ngettext } from "../lib/words.js";

/** @param {(written: import("./ways-out.js").Written, ending: string) => Child} textBox */
export async function shoppingList(textBox) {
  const list = h("div", { class: "stack" });
  const owned = h("input", { type: "file", onchange: show });
  async function show() {
    try {
      const file = owned.files?.[0];
      /** @type {Api["ShoppingList"]} */
      const { cards, cost, notices } = await json(
        sendWithDeck("need", state.deck, { collection: file && (await sentFile(file)) }),
      );
      const count = cards.reduce((sum, { copies }) => sum + copies, 0);
      const costs = Object.entries(cost ?? {}).map(([rarity, points]) =>
        _("%(points)s %(rarity)s", { points, rarity }),
      );
      const text = cards.map((card) => `${card.copies} ${cardName(card)}\n`).join("");
      const total = [ngettext("%(count)s card to get", "%(count)s cards to get", count), ...costs].join(" · ");
      fill(list, h("p", { role: "status" }, h("strong", {}, total)), textBox({ text, notices }, "-to-get.txt"));
    } catch (error) {
      fill(list, h("p", { class: "failure", role: "alert" }, messageOf(error)));
    }
  }
  await show();
  return [
    field(_("Your collection"), owned, _("A list or a spreadsheet of the cards that you own. They are left out.")),
    list,
  ];
}
