// Naming a condition on the opening hand.

import { json, messageOf, sendDeck } from "../lib/api.js";
import { button, field, fill, h } from "../lib/dom.js";
import { state } from "../lib/store.js";
import { afterPause, oneAtATime } from "../lib/timing.js";
import { _, percent } from "../lib/words.js";
import { openSetting } from "./setting-dialog.js";

const WORDS = ["monsters", "spells", "traps", "and", "or", "not", ">= 2"];

/** @param {Api["NamedHand"]} [hand] */
export function openNamedHand(hand) {
  const chance = h("p", { class: "muted", role: "status" });
  const showChance = oneAtATime(async () => {
    const asked = box.value.trim() && json(sendDeck("odds", state.deck, { condition: box.value }));
    const said = (/** @type {Api["Odds"]} */ odds) =>
      _("%(chance)s of hands, going first", { chance: percent(odds.probability) });
    fill(chance, asked && (await asked.then(said, messageOf)));
  });
  const attributes = { required: true, maxlength: 1000, autocapitalize: "off", spellcheck: "false" };
  const box = h("input", { ...attributes, value: hand?.condition, oninput: afterPause(250, showChance) });
  const insert = (/** @type {string} */ word) => () => {
    box.value = `${box.value.trimEnd()} ${word} `.trimStart();
    showChance();
  };
  const groups = (state.view?.groups ?? []).map(({ name }) => (/^\w+$/.test(name) ? name : `"${name}"`));
  const hint = _(
    'Such as: starters and not traps >= 3. A card goes in quotes: "Trade-In". combo(starters, extenders) asks for a different card from each.',
  );
  openSetting({
    title: _("New hand"),
    example: _("playable"),
    name: hand?.name,
    others: state.view?.hands ?? [],
    fields: [
      field(_("What it must hold"), box, hint),
      h(
        "div",
        { class: "row" },
        [...groups, ...WORDS].map((word) => button(word, insert(word), { class: "remedy" })),
      ),
      chance,
    ],
    saved: (name) => ({ action: "hand", name, condition: box.value }),
    removed: (name) => ({ action: "hand", name, condition: "" }),
  });
  showChance();
}
