// The exact odds of each named hand and group, with what the last edit did to them.

import { button, checkField, fill, h, iconButton, meter } from "../lib/dom.js";
import { state } from "../lib/store.js";
import { _, ngettext, percent, signedPoints, term } from "../lib/words.js";
import { caveat } from "../parts/notices.js";
import { openGroup } from "./group-dialog.js";
import { openNamedHand } from "./hand-dialog.js";
import { followDeck, mainCount, needsYaml, planChoice, planNamed } from "./study.js";
import { openTuning } from "./tune.js";

const LEAST_CHANGE_SHOWN = 0.0005;

/** @param {HTMLElement} container */
export function showOdds(container) {
  let [plan, drawSpells] = ["", false];
  /** By row, its chance and the last change to it. @type {Map<string, {chance: number, change: number}>} */
  const seen = new Map();
  const ask = followDeck("odds", question, show);

  /** @returns {[string, Query] | null} */
  function question() {
    const canAsk = mainCount() >= (state.view?.rules?.going_second ?? 0);
    return canAsk ? ["odds/report", { siding: planNamed(plan), draw_spells: drawSpells }] : null;
  }

  /** @param {string} row @param {string} label @param {number | null | undefined} chance */
  function figure(row, label, chance) {
    if (typeof chance !== "number") return null;
    const change = chance - (seen.get(row)?.chance ?? chance);
    seen.set(row, { chance, change });
    const moved = Math.abs(change) >= LEAST_CHANGE_SHOWN && signedPoints(change);
    return h(
      "div",
      { class: "figure" },
      h("span", { class: "muted" }, label),
      meter(chance),
      h("strong", {}, percent(chance)),
      h("span", { class: "change", title: _("The change from the last edit, in percentage points") }, moved),
    );
  }

  /** @param {Api["OddsReport"] | null} report @param {string | null} failure */
  function show(report, failure) {
    const { groups = [], hands = [] } = state.view ?? {};
    const handItems = hands.map((hand) => {
      const odds = report?.hands.find(({ name }) => name === hand.name);
      return item(hand.name, hand.condition, hand.condition, () => openNamedHand(hand), [
        figure(`first ${hand.name}`, _("Going first"), odds?.going_first),
        figure(`second ${hand.name}`, _("Going second"), odds?.going_second),
      ]);
    });
    // A deck with no groups of its own gets those of the roles that its cards have.
    const roles = report?.groups.filter(({ name }) => !["monsters", "spells", "traps"].includes(name)) ?? [];
    const groupItems = (groups.length ? groups : roles).map((group) => {
      const odds = report?.groups.find(({ name }) => name === group.name);
      const own = groups.find((each) => each === group);
      const size = odds && ngettext("%(count)s card", "%(count)s cards", odds.copies);
      const spread = odds?.chances.map((chance, held) =>
        h("span", {}, h("b", {}, held < 3 ? held : "3+"), percent(chance)),
      );
      return item(own ? group.name : term(group.name), size, group.name, own && (() => openGroup(own)), [
        figure(`group ${group.name}`, _("At least one"), odds && 1 - odds.chances[0]),
        spread &&
          h("div", { class: "spread", title: _("How many of them the opening hand holds, going first") }, spread),
      ]);
    });
    const onchange = () => ((drawSpells = !drawSpells), ask());
    const isEmpty = !hands.length && !groups.length;
    fill(
      container,
      isEmpty &&
        h(
          "p",
          { class: "muted" },
          _("Put cards that do one job in a group, such as your starters. Its exact odds then move with each edit."),
        ),
      !isEmpty &&
        !report &&
        h("p", { class: failure ? "failure" : "muted" }, failure ?? _("Add enough cards for a hand to see the odds.")),
      planChoice(plan, (chosen) => ((plan = chosen), ask())),
      h("ul", { class: "studies" }, handItems, groupItems),
      report?.notices.filter(({ rule }) => !rule).map(caveat),
      needsYaml() ??
        h(
          "div",
          { class: "row" },
          button(_("New group"), () => openGroup(), { "data-key": "group" }),
          button(_("New hand"), () => openNamedHand(), { "data-key": "hand" }),
        ),
      hands.length > 0 &&
        checkField(
          h("input", { type: "checkbox", checked: drawSpells, onchange, "data-key": "spells" }),
          _("Play draw Spells first"),
        ),
    );
  }
}

/**
 * @param {string} name
 * @param {Child} about
 * @param {string} condition
 * @param {(() => unknown) | undefined} change
 * @param {Child} figures
 */
function item(name, about, condition, change, figures) {
  return h(
    "li",
    {},
    h(
      "div",
      { class: "study-head" },
      h("div", {}, h("h3", {}, name), h("p", { class: "muted" }, about)),
      button(_("Tune"), () => openTuning(name, condition), {
        "aria-label": _("Tune for %(name)s", { name }),
        "data-key": `tune ${name}`,
      }),
      change && iconButton("edit", _("Edit %(name)s", { name }), change, { "data-key": `edit ${name}` }),
    ),
    figures,
  );
}
