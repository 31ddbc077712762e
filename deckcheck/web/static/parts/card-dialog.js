// One card: its text, and its copies in each section.

import { button, fill, h, iconButton } from "../lib/dom.js";
import { edit, rulesInForce } from "../lib/session.js";
import { state, watch } from "../lib/store.js";
import { _, cardName, sectionName } from "../lib/words.js";
import { cardSearch } from "./card-search.js";
import { cardText } from "./card-text.js";
import { face, refOf } from "./card.js";
import { openDialog } from "./dialog.js";

/** @param {{ref: string, name: string, local_name?: string, card: FoundCard | null}} tile */
export function openCard(tile) {
  const [{ ref, card }, name] = [tile, cardName(tile)];
  const copies = h("div", { class: "copies-rows" });
  const rename = (/** @type {FoundCard} */ meant) => {
    edit({ action: "rename", entry: ref, card: refOf(meant) });
    dialog.close();
  };
  const about = card ? cardText(card, { isWhole: true }) : cardSearch(name, rulesInForce(), rename);
  const dialog = openDialog(name, [h("div", { class: "card-page" }, face(card, name), about), copies]);
  dialog.addEventListener(
    "close",
    watch(["view"], () => fill(copies, rows(ref))),
  );
}

/** Where a card is in the open deck. @param {string} ref */
export function placesOf(ref) {
  const { sections = [], skills = [] } = state.view ?? {};
  const placed = [...sections.flatMap(({ section, tiles }) => tiles.map((tile) => ({ ...tile, section }))), ...skills];
  return placed.filter((tile) => tile.ref === ref);
}

/** @param {string} card @param {Section | null} source @param {number} [copies] */
export function removeCopies(card, source, copies = 1) {
  edit(source ? { action: "shift", card, source, copies } : { action: "set", words: { skill: null } });
}

/** One copy, into the Side Deck or out of it. @param {string} card @param {Section} source */
export function swapSide(card, source) {
  edit({ action: "shift", card, source, to: source === "side" ? "home" : "side" });
}

/** @param {string} card */
function rows(card) {
  const places = placesOf(card);
  /** @param {Section | "home"} to */
  const add = (to) => edit({ action: "shift", card, to });
  const held = places.map(({ section, copies }) => {
    const where = section ? sectionName(section) : _("Skill");
    const move = section === "side" ? _("Move to the deck") : _("Move to Side");
    return h(
      "div",
      { class: "copies-row" },
      h("strong", {}, where),
      section && button(move, () => swapSide(card, section), { "data-key": `move ${section}` }),
      stepper(where, copies, (by) => (by < 0 ? removeCopies(card, section) : add(section ?? "home"))),
    );
  });
  const lacks = (/** @type {boolean} */ inSide) => !places.some(({ section }) => (section === "side") === inSide);
  const additions = [
    lacks(false) && button(_("Add to the deck"), () => add("home"), { class: "primary", "data-key": "add" }),
    lacks(true) && button(_("Add to the Side Deck"), () => add("side"), { "data-key": "add side" }),
  ];
  return [held, h("div", { class: "row" }, additions)];
}

/** @param {string} name What is counted. @param {number} count @param {(by: number) => unknown} step */
export function stepper(name, count, step) {
  return h(
    "span",
    { class: "stepper" },
    iconButton("minus", _("One fewer: %(name)s", { name }), () => step(-1), { "data-key": `- ${name}` }),
    h("output", {}, count),
    iconButton("plus", _("One more: %(name)s", { name }), () => step(1), { "data-key": `+ ${name}` }),
  );
}
