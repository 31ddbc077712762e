// The deck's cards by section, for the pointer, a finger and the keyboard.

import { all, button, fill, fillWith, h, iconButton, keepingFocus } from "../lib/dom.js";
import { edit } from "../lib/session.js";
import { state, update, watch } from "../lib/store.js";
import { _, cardName, sectionName, statusName } from "../lib/words.js";
import { openCard, removeCopies, swapSide } from "./card-dialog.js";
import { badge, face } from "./card.js";
import { draggable, dropTarget } from "./drag.js";

/** @type {Section[]} */
const SECTIONS = ["main", "extra", "side"];

/** @param {HTMLElement} container @param {(section: Section) => string} hintWhenEmpty */
export function showGrid(container, hintWhenEmpty) {
  container.addEventListener("keydown", (event) => moveFocus(container, event));
  const skills = h("ul", { class: "tiles" });
  const skillSection = h("section", { class: "section" }, h("h3", {}, _("Skill")), skills);
  const sections = SECTIONS.map((section) => sectionOf(section, hintWhenEmpty(section)));
  fill(
    container,
    skillSection,
    sections.map(({ element }) => element),
  );
  watch(["view"], () =>
    keepingFocus(container, () => {
      skillSection.hidden = !state.view?.skills.length;
      fillTiles(skills, state.view?.skills ?? []);
      for (const { show } of sections) show();
    }),
  );
}

/** Marks the tiles of some cards, and no others. @param {string[]} refs @param {{scroll?: boolean}} [options] */
export function pointAt(refs, { scroll = false } = {}) {
  const marked = all(document, ".tile").filter((each) =>
    each.classList.toggle("pointed", refs.includes(each.dataset.ref ?? "")),
  );
  if (scroll) marked[0]?.scrollIntoView({ block: "center", behavior: "smooth" });
}

/** @param {Section} section @param {string} hintWhenEmpty */
function sectionOf(section, hintWhenEmpty) {
  const [heading, list, hint] = [
    h("h3"),
    h("ul", { class: "tiles" }),
    h("p", { class: "empty-section" }, hintWhenEmpty),
  ];
  const element = h("section", { class: "section", "data-section": section }, heading, list, hint);
  const to = section === "side" ? section : "home";
  dropTarget(element, ({ card, source }) => edit({ action: "shift", card, source, to }));
  function show() {
    const {
      count = 0,
      least = 0,
      most = 0,
      tiles = [],
    } = state.view?.sections.find((each) => each.section === section) ?? {};
    const isOutOfBounds = count < least || count > (most ?? Infinity);
    const bounds =
      most === null ? "" : least ? _("%(least)s to %(most)s", { least, most }) : _("up to %(most)s", { most });
    [element.hidden, hint.hidden] = [most === 0 && !count, tiles.length > 0];
    fill(
      heading,
      sectionName(section),
      h("span", { class: isOutOfBounds ? "count off" : "count" }, count),
      h("span", { class: "muted" }, bounds),
    );
    fillTiles(
      list,
      tiles.map((each) => ({ ...each, section })),
    );
  }
  return { element, show };
}

/** Tab stops at the first of them. @param {HTMLElement} list @param {Api["SkillTile"][]} tiles */
function fillTiles(list, tiles) {
  fillWith(
    list,
    tiles.map((each, at) => ({ ...each, lines: [], isFirst: !at })),
    tile,
  );
}

/** @param {Api["SkillTile"] & {isFirst: boolean}} shown */
function tile(shown) {
  const { ref, copies, card, faulty, section, isFirst } = shown;
  const name = cardName(shown);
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
  const said = [card && !card.standing.free && statusName(card), faulty && _("has a problem")]
    .filter(Boolean)
    .join(", ");
  const main = button(
    [face(card, name), badge(card), h("span", { class: "copies" }, `×${copies}`), h("span", { class: "unseen" }, said)],
    () => openCard(shown),
    {
      class: "tile-button",
      "data-key": `${section} ${ref}`,
      tabindex: isFirst ? 0 : -1,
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

/**
 * The arrow keys go to the nearest tile in their direction.
 * @param {HTMLElement} container
 * @param {KeyboardEvent} event
 */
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
