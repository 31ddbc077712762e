// What the tabs of studies share.

import { json, messageOf, sendDeck } from "../lib/api.js";
import { button, h, select } from "../lib/dom.js";
import { hasFolder } from "../lib/folder.js";
import { state, watch } from "../lib/store.js";
import { oneAtATime } from "../lib/timing.js";
import { _ } from "../lib/words.js";
import { saveAs } from "./saving.js";

/**
 * Keeps a tab's figures up with the deck while it is open. Returns a function that asks again.
 * @param {string} tab
 * @param {() => [route: string, query?: Query] | null} question Null if there is nothing to ask.
 * @param {(answer: any, failure: string | null) => unknown} show
 */
export function followDeck(tab, question, show) {
  const ask = oneAtATime(async () => {
    if (state.tab !== tab) return;
    const asked = state.viewed && state.view?.rules ? question() : null;
    if (!asked || !state.viewed) return show(null, null);
    await json(sendDeck(asked[0], state.viewed, asked[1])).then(
      (answer) => show(answer, null),
      (error) => show(null, messageOf(error)),
    );
  });
  watch(["view", "tab", "isUnreachable"], ask);
  return ask;
}

/** @param {Section[]} sections */
export function tilesIn(...sections) {
  return state.view?.sections.filter(({ section }) => sections.includes(section)).flatMap(({ tiles }) => tiles) ?? [];
}

export function mainCount() {
  return tilesIn("main").reduce((sum, { copies }) => sum + copies, 0);
}

/** The chosen plan, unless it has since gone. @param {string} chosen */
export function planNamed(chosen) {
  return state.view?.plans.some(({ name }) => name === chosen) ? chosen : "";
}

/** A menu of the siding plans, if there are any. @param {string} chosen @param {(plan: string) => unknown} choose */
export function planChoice(chosen, choose) {
  const plans = state.view?.plans ?? [];
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => choose(target.value);
  /** @type {[string, string][]} */
  const choices = plans.map(({ name }) => [name, _("After siding: %(name)s", { name })]);
  return (
    plans.length > 0 &&
    select([["", _("Before siding")], ...choices], chosen, {
      "aria-label": _("Siding plan"),
      "data-key": "plan",
      onchange,
    })
  );
}

/** Says that the deck's file has no place for groups, hands and plans. Null if it has. */
export function needsYaml() {
  const why = _("This kind of file has no place for groups, hands or siding plans.");
  const how = button(_("Save it as YAML"), saveAs, { class: "link" });
  return state.view?.rules && !state.view.keeps_settings
    ? h("p", { class: "muted" }, why, " ", hasFolder && how)
    : null;
}
