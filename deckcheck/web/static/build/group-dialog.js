// Choosing the cards of a group.

import { h } from "../lib/dom.js";
import { state } from "../lib/store.js";
import { _, cardName } from "../lib/words.js";
import { chip } from "../parts/card.js";
import { openSetting } from "./setting-dialog.js";
import { tilesIn } from "./study.js";

/** @param {Api["CardGroup"]} [group] */
export function openGroup(group) {
  const members = group?.cards ?? [];
  const known = [...tilesIn("main", "side"), ...members.map((member) => ({ ...member, card: null }))];
  const cards = known.filter(({ ref }, at) => known.findIndex((each) => each.ref === ref) === at);
  const boxes = cards.map(({ ref }) =>
    h("input", { type: "checkbox", value: ref, checked: members.some((each) => each.ref === ref) }),
  );
  const rows = cards.map((tile, at) =>
    h("label", { class: "pick" }, boxes[at], chip(tile.card), h("span", {}, cardName(tile))),
  );
  openSetting({
    title: _("New group"),
    example: _("starters"),
    name: group?.name,
    others: state.view?.groups ?? [],
    isWide: true,
    fields: h("fieldset", { class: "picks columns" }, h("legend", {}, _("Its cards")), rows),
    saved(name) {
      const chosen = boxes.filter(({ checked }) => checked).map(({ value }) => value);
      return chosen.length ? { action: "group", name, cards: chosen } : _("Choose at least one card.");
    },
    removed: (name) => ({ action: "group", name, cards: [] }),
  });
}
