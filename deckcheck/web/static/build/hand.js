// Test hands.

import { json, messageOf, sendDeck } from "../lib/api.js";
import { button, fill, h } from "../lib/dom.js";
import { state, update, watch } from "../lib/store.js";
import { _, cardName } from "../lib/words.js";
import { face } from "../parts/card.js";
import { mainCount, planChoice, planNamed, tilesIn } from "./study.js";

const MOST_DEALT = 20;

/** @param {HTMLElement} container */
export function showHand(container) {
  /** The top of the shuffled deck, of which `drawn` are in the hand. @type {Api["NamedCard"][]} */
  let top = [];
  let [drawn, plan, failure] = [0, "", ""];

  /** @param {number} size */
  async function deal(size) {
    try {
      const hand = Math.max(size, Math.min(mainCount(), MOST_DEALT));
      [top] = (await json(sendDeck("draw", state.deck, { hand, siding: planNamed(plan) }))).hands;
      [drawn, failure] = [size, ""];
    } catch (error) {
      [top, failure] = [[], messageOf(error)];
    }
    show();
  }

  function show() {
    const rules = state.view?.rules;
    if (!rules) return fill(container);
    const draw = () => ((drawn += 1), show());
    fill(
      container,
      h(
        "div",
        { class: "row" },
        button(_("Go first"), () => deal(rules.going_first), { class: "primary", "data-key": "first" }),
        button(_("Go second"), () => deal(rules.going_second), { "data-key": "second" }),
        button(_("Draw one"), draw, { disabled: drawn >= top.length, "data-key": "draw" }),
      ),
      planChoice(plan, (chosen) => (plan = chosen)),
      failure && h("p", { class: "failure", role: "alert" }, failure),
      top.length
        ? h("ul", { class: "tiles hand" }, top.slice(0, drawn).map(dealt))
        : h("p", { class: "muted" }, _("Shuffle the deck and look at an opening hand.")),
    );
  }

  watch(["view"], () => {
    [top, failure] = [[], ""];
    show();
  });
}

/** With the groups that it is in. @param {Api["NamedCard"]} card */
function dealt(card) {
  const tile = tilesIn("main", "side").find((each) => each.name === card.name);
  const groups = state.view?.groups.filter(({ cards }) => cards.some(({ ref }) => ref === tile?.ref)) ?? [];
  const onpointerenter = () => tile?.card && update({ previewed: tile.card });
  return h(
    "li",
    { onpointerenter },
    face(tile?.card ?? null, cardName(card)),
    h("small", { class: "muted" }, groups.map((group) => group.name).join(", ")),
  );
}
