// Siding plans: what goes out and what comes in against a deck.

import { button, fill, h, iconButton } from "../lib/dom.js";
import { state, watch } from "../lib/store.js";
import { _, cardName } from "../lib/words.js";
import { stepper } from "../parts/card-dialog.js";
import { chip } from "../parts/card.js";
import { openSetting } from "./setting-dialog.js";
import { needsYaml, tilesIn } from "./study.js";

/** @param {HTMLElement} container */
export function showSiding(container) {
  watch(["view"], () => {
    const plans = state.view?.plans ?? [];
    const hint = tilesIn("side").length
      ? _("Plan what to swap between duels. Odds and test hands can then use the plan.")
      : _("Put cards in the Side Deck, and then plan what to swap between duels.");
    fill(
      container,
      plans.length ? h("ul", { class: "studies" }, plans.map(planItem)) : h("p", { class: "muted" }, hint),
      needsYaml() ??
        h(
          "div",
          { class: "row" },
          button(_("New plan"), () => openPlan(), { disabled: !tilesIn("side").length, "data-key": "new" }),
        ),
    );
  });
}

/** @param {Api["SidingPlan"]} plan */
function planItem(plan) {
  const { name, outgoing, incoming } = plan;
  /** @param {string} sign @param {Api["RefCopies"][]} cards */
  const lines = (sign, cards) =>
    cards.map((card) => h("p", {}, h("b", { class: "change" }, `${sign}${card.copies}`), " ", cardName(card)));
  const change = iconButton("edit", _("Edit %(name)s", { name }), () => openPlan(plan), { "data-key": `edit ${name}` });
  return h(
    "li",
    {},
    h("div", { class: "study-head" }, h("h3", {}, name), change),
    lines("−", outgoing),
    lines("+", incoming),
    plan.faults.map((fault) => h("p", { class: "failure" }, fault)),
  );
}

/** @param {Api["SidingPlan"]} [plan] */
function openPlan(plan) {
  const outgoing = counter((count) => _("Out: %(count)s", { count }), tilesIn("main", "extra"), plan?.outgoing ?? []);
  const incoming = counter((count) => _("In: %(count)s", { count }), tilesIn("side"), plan?.incoming ?? []);
  openSetting({
    title: _("New plan"),
    example: _("going second"),
    name: plan?.name,
    others: state.view?.plans ?? [],
    isWide: true,
    fields: h("div", { class: "pairs wraps" }, outgoing.element, incoming.element),
    saved: (name) =>
      outgoing.total() + incoming.total()
        ? { action: "plan", name, outgoing: outgoing.chosen, incoming: incoming.chosen }
        : _("Choose the cards to swap."),
    removed: (name) => ({ action: "plan", name, outgoing: {}, incoming: {} }),
  });
}

/**
 * Some copies of each of some cards.
 * @param {(count: number) => string} title
 * @param {Tile[]} tiles
 * @param {Api["RefCopies"][]} planned
 */
function counter(title, tiles, planned) {
  const chosen = Object.fromEntries(planned.map(({ ref, copies }) => [ref, copies]));
  const gone = planned
    .filter(({ ref }) => !tiles.some((tile) => tile.ref === ref))
    .map((each) => ({ ...each, card: null }));
  const total = () => Object.values(chosen).reduce((sum, copies) => sum + copies, 0);
  const element = h("fieldset", { class: "picks" });
  function show() {
    const rows = [...tiles, ...gone].map((tile) => {
      const [{ ref, copies, card }, name] = [tile, cardName(tile)];
      const step = (/** @type {number} */ by) => {
        chosen[ref] = Math.max(0, Math.min((chosen[ref] ?? 0) + by, copies));
        show();
      };
      return h(
        "div",
        { class: chosen[ref] ? "pick chosen" : "pick" },
        chip(card),
        h("span", {}, `${copies} ${name}`),
        stepper(name, chosen[ref] ?? 0, step),
      );
    });
    fill(element, h("legend", {}, title(total())), rows);
  }
  show();
  return { element, chosen, total };
}
