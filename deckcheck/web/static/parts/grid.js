// The deck's cards by section, for the pointer, a finger and the keyboard.

import { all, button, fill, h, iconButton } from "../lib/dom.js";
import { edit } from "../lib/session.js";
import { state, update, watch } from "../lib/store.js";
import { _, sectionName } from "../lib/words.js";
import { openCard, removeCopies, swapSide } from "./card-dialog.js";
import { badge, face } from "./card.js";
import { draggable, dropTarget } from "./drag.js";

/** @param {HTMLElement} container @param {(section: Section) => string} hintWhenEmpty */
export function showGrid(container, hintWhenEmpty) {
  container.addEventListener("keydown", (event) => moveFocus(container, event));
  watch(["view"], () => {
    const { skills = [], sections = [] } = state.view ?? {};
    const skillTiles = skills.map((skill, at) => tile(skill, skill.section, at));
    fill(
      container,
      skills.length > 0 &&
        h("section", { class: "section" }, h("h3", {}, _("Skill")), h("ul", { class: "tiles" }, skillTiles)),
      sections.filter(({ most, count }) => most !== 0 || count).map((each) => sectionOf(each, hintWhenEmpty)),
    );
  });
}

/** Marks the tiles of some cards, and no others. @param {string[]} refs @param {{scroll?: boolean}} [options] */
export function pointAt(refs, { scroll = false } = {}) {
  const marked = all(document, ".tile").filter((each) =>
    each.classList.toggle("pointed", refs.includes(each.dataset.ref ?? "")),
  );
  if (scroll) marked[0]?.scrollIntoView({ block: "center", behavior: "smooth" });
}

/** @param {Api["ViewSection"]} shown @param {(section: Section) => string} hintWhenEmpty */
function sectionOf({ section, count, least, most, tiles }, hintWhenEmpty) {
  const isOutOfBounds = count < least || count > (most ?? Infinity);
  const bounds =
    most === null ? "" : least ? _("%(least)s to %(most)s", { least, most }) : _("up to %(most)s", { most });
  const element = h(
    "section",
    { class: "section", "data-section": section },
    h(
      "h3",
      {},
      sectionName(section),
      h("span", { class: isOutOfBounds ? "count off" : "count" }, count),
      h("span", { class: "muted" }, bounds),
    ),
    tiles.length
      ? h(
          "ul",
          { class: "tiles" },
          tiles.map((each, at) => tile(each, section, at)),
        )
      : h("p", { class: "empty-section" }, hintWhenEmpty(section)),
  );
  const to = section === "side" ? section : "home";
  return dropTarget(element, ({ card, source }) => edit({ action: "shift", card, source, to }));
}

/** @param {Tile} shown @param {Section | null} section @param {number} place */
function tile(shown, section, place) {
  const { ref, name, copies, card, faulty } = shown;
  const add = () => edit({ action: "shift", card: ref, to: section ?? "home" });
  const remove = () => removeCopies(ref, section);
  const removeAll = () => removeCopies(ref, section, copies);
  /** @type {Record<string, () => unknown>} */
  const keys = {
    "+": add,
    "=": add,
    "-": remove,
    Delete: removeAll,
    Backspace: removeAll,
    s: () => section && swapSide(ref, section),
  };
  const preview = () => card && update({ previewed: card });
  const said = [card && !card.standing.free && card.status, faulty && _("has a problem")].filter(Boolean).join(", ");
  const main = button(
    [face(card, name), badge(card), h("span", { class: "copies" }, `×${copies}`), h("span", { class: "unseen" }, said)],
    () => openCard(shown),
    {
      class: "tile-button",
      "data-key": `${section} ${ref}`,
      tabindex: place ? -1 : 0,
      onfocus: preview,
      onpointerenter: preview,
      onkeydown: (/** @type {KeyboardEvent} */ event) => !event.ctrlKey && !event.metaKey && keys[event.key]?.(),
    },
  );
  const steps = h(
    "span",
    { class: "tile-steps" },
    iconButton("minus", _("One fewer: %(name)s", { name }), remove, { tabindex: -1 }),
    iconButton("plus", _("One more: %(name)s", { name }), add, { tabindex: -1 }),
  );
  const attributes = { class: faulty ? "tile faulty" : "tile", "data-ref": ref, "data-stack": Math.min(copies, 3) };
  return draggable(h("li", attributes, main, steps), { card: ref, source: section });
}

/** The arrow keys go to the nearest tile in their direction. @param {HTMLElement} container @param {KeyboardEvent} event */
function moveFocus(container, event) {
  const tiles = all(container, ".tile-button");
  const at = tiles.findIndex((each) => each === event.target);
  if (at < 0 || !event.key.startsWith("Arrow") || event.altKey) return;
  event.preventDefault();
  const here = tiles[at].getBoundingClientRect();
  const way = event.key === "ArrowDown" || event.key === "ArrowRight" ? 1 : -1;
  if (event.key === "ArrowLeft" || event.key === "ArrowRight") return tiles[at + way]?.focus();
  const distance = (/** @type {HTMLElement} */ each) => {
    const { top, left } = each.getBoundingClientRect();
    return (top - here.top) * way > here.height / 2
      ? Math.abs(top - here.top) * 100 + Math.abs(left - here.left)
      : Infinity;
  };
  const [nearest] = tiles.filter((each) => distance(each) < Infinity).sort((a, b) => distance(a) - distance(b));
  nearest?.focus();
}
