// The dialog of each ruling.

import { correctionAdvice, policyNote } from "../board/policy.js";
import { state as board } from "../board/store.js";
import { button, checkField, field, fill, h } from "../lib/dom.js";
import { ask } from "../lib/event.js";
import { _, cardName, dotted, sentence } from "../lib/words.js";
import { cardSearch } from "../parts/card-search.js";
import { refOf } from "../parts/card.js";
import { openRuling } from "./changes.js";
import { listBox } from "./list-box.js";

const MOST_PLAYERS_OFFERED = 6;

/** As the desk knows a player. @param {BoardRow} row */
export function nameOf({ player, player_id: id }) {
  return player && id ? `${player}, ID ${id}` : (player ?? id ?? "");
}

/** @param {BoardRow} row @param {BoardList} list */
function about(row, list) {
  return h("p", { class: "muted" }, dotted([nameOf(row), list.short_path]));
}

/** @param {BoardRow} row @param {BoardList} list @param {BoardFinding} finding */
export function ruleOnName(row, list, { typed, message }) {
  const chosen = h("input", { name: "card", required: true, readonly: true });
  const everywhere = h("input", { type: "checkbox" });
  const choose = (/** @type {FoundCard} */ card) => {
    chosen.value = cardName(card);
    chosen.dataset.card = refOf(card);
    chosen.form?.querySelector("[name=reason]")?.scrollIntoView({ block: "nearest" });
  };
  const fields = [
    about(row, list),
    h("p", {}, sentence(message)),
    cardSearch(typed ?? "", {}, choose),
    field(_("It means"), chosen),
    checkField(everywhere, _("In every list of this event")),
  ];
  openRuling(_("This name means that card"), fields, () => {
    if (!chosen.dataset.card) throw new Error(_("Choose the card first."));
    return { kind: "name", typed, card: chosen.dataset.card, entry: everywhere.checked ? null : list.path };
  });
}

/** @param {BoardRow} row @param {BoardList} list @param {BoardFinding} finding */
export function accept(row, list, { rule, message }) {
  const fields = [
    about(row, list),
    h("p", {}, sentence(message)),
    h("p", {}, _("The list then stands as it was read.")),
  ];
  openRuling(_("This is in order"), fields, () => ({ kind: "accept", entry: list.path, rule, message }));
}

/** Those who may have sent it are offered first, and then the missing. @param {BoardRow} row @param {BoardList} list */
export function assign(row, list) {
  const urgency = (/** @type {BoardRow} */ each) =>
    each.perhaps.includes(list.short_path) ? 0 : each === row ? 1 : each.standing === "missing" ? 2 : 3;
  const players = [...board.rows.values()].filter((each) => !each.unregistered && nameOf(each));
  players.sort((one, other) => urgency(one) - urgency(other));
  const offers = h("div", { class: "row" });
  const offer = () => {
    const words = box.value.toLowerCase().split(/\s+/);
    const fitting = players.map(nameOf).filter((name) => words.every((word) => name.toLowerCase().includes(word)));
    const choice = (/** @type {string} */ name) => button(name, () => (box.value = name), { class: "remedy" });
    fill(offers, fitting.slice(0, MOST_PLAYERS_OFFERED).map(choice));
  };
  /** @type {HTMLInputElement} */
  const box = h("input", { name: "player", required: true, autocomplete: "off", oninput: offer });
  offer();
  const fields = [about(row, list), field(_("The player's name or ID"), box), offers];
  openRuling(_("This entry is that player's"), fields, () => ({ kind: "assign", entry: list.path, player: box.value }));
}

/** @param {BoardRow} row @param {BoardList} list */
export function register(row, list) {
  const [name, id, team] = [row.player, row.player_id, row.team].map((value) => h("input", { value, maxlength: 120 }));
  name.required = true;
  const fields = [
    about(row, list),
    field(_("Full name"), name),
    h("div", { class: "pairs" }, field(_("ID"), id), field(_("Team"), team)),
  ];
  /** @returns {import("./changes.js").Ruling} */
  const ruling = () => ({
    kind: "register",
    entry: list.path,
    player: name.value,
    player_id: id.value,
    team: team.value,
  });
  openRuling(_("This player may play, under these details"), fields, ruling);
}

/** @param {BoardRow} row @param {BoardList} list */
export async function correct(row, list) {
  /** @type {Api["HeldList"]} */
  const { deck, revision } = await ask("/entry", { query: { entry: list.path } });
  const isVerified = [...board.marks.values()].some(
    ({ outcome, path, receipt }) => outcome === "passed" && path === list.path && receipt === list.receipt,
  );
  const box = listBox(deck);
  const fields = [about(row, list), policyNote(correctionAdvice({ isVerified }), { isOpen: isVerified }), box.element];
  openRuling(_("Correct this list"), fields, () => ({ kind: "correct", entry: list.path, revision, deck: box.deck() }));
}

/** @param {BoardRow} row */
export function enter(row) {
  const box = listBox("");
  const fields = [h("p", { class: "muted" }, nameOf(row)), box.element];
  openRuling(_("Enter this player's list"), fields, () => ({ kind: "enter", player: nameOf(row), deck: box.deck() }));
}

/** Makes one of a player's lists the one that counts. @param {string} entry @param {string} path As it is shown. */
export function makeCount(entry, path) {
  const words = _("%(path)s counts, and the player's other lists are set aside.", { path });
  confirmRuling(_("This list counts"), words, { kind: "count", entry });
}

/**
 * For a ruling that needs only its reason.
 * @param {string} title
 * @param {string} words
 * @param {import("./changes.js").Ruling} ruling
 */
export function confirmRuling(title, words, ruling) {
  openRuling(title, h("p", {}, words), () => ruling);
}
