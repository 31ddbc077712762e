// A small search, for choosing the card that a name means.

import { get, messageOf } from "../lib/api.js";
import { button, field, fill, h } from "../lib/dom.js";
import { oneAtATime } from "../lib/timing.js";
import { _, cardName } from "../lib/words.js";

/** @param {string} typed @param {Rules} rules @param {(card: FoundCard) => unknown} choose */
export function cardSearch(typed, rules, choose) {
  const results = h("div", { class: "row" });
  const search = oneAtATime(async () => {
    const choices = await get("cards", { q: box.value, limit: 8, legality: "any", ...rules }).then(
      (/** @type {Api["SearchResult"]} */ { cards }) =>
        cards.map((card) => button(cardName(card), () => choose(card), { class: "remedy" })),
      (error) => [h("p", { class: "failure" }, messageOf(error))],
    );
    fill(results, choices.length ? choices : h("p", { class: "muted" }, _("No card fits. Try a part of its name.")));
  });
  /** @type {HTMLInputElement} */
  const box = h("input", { type: "search", value: typed, maxlength: 150, oninput: search });
  search();
  return h("div", { class: "stack" }, field(_("Which card does it mean?"), box), results);
}
