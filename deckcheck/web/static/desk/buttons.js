// Where on the board each ruling is offered.

import { button, h, icon } from "../lib/dom.js";
import { state } from "../lib/store.js";
import { toastFailure } from "../lib/toast.js";
import { _ } from "../lib/words.js";
import { openDialog } from "../parts/dialog.js";
import { accept, assign, confirmRuling, correct, enter, makeCount, nameOf, register, ruleOnName } from "./rulings.js";

/** @typedef {[label: string, run: () => unknown]} Offer */

/** @param {Offer} offer @param {string} [kind] */
export function offerButton([label, run], kind = "remedy") {
  return button(label, () => Promise.resolve().then(run).catch(toastFailure), { class: kind });
}

/** @param {string} title @param {Offer[]} offers */
export function openMenu(title, offers) {
  const item = (/** @type {Offer} */ [label, run]) =>
    h("li", {}, offerButton([label, () => (dialog.close(), run())], ""));
  const dialog = openDialog(title, h("ul", { class: "choices" }, offers.map(item)));
}

/** @param {BoardRow} row @param {BoardList} list @returns {Record<string, Offer>} */
function offersOn(row, list) {
  const about = { path: list.short_path };
  /** @param {Api["RulingBody"]["kind"]} kind @param {string} label @param {string} words @returns {Offer} */
  const plain = (kind, label, words) => [label, () => confirmRuling(label, words, { kind, entry: list.path })];
  return {
    correct: [_("Correct the list"), () => correct(row, list)],
    assign: [_("Give it to a player"), () => assign(row, list)],
    register: [
      row.unregistered ? _("Register this player") : _("Register as another player"),
      () => register(row, list),
    ],
    count: [_("This list counts"), () => makeCount(list.path, list.short_path)],
    discard: plain("discard", _("Set it aside"), _("%(path)s will not count. It stays in the history.", about)),
    link: plain(
      "link",
      _("Give a new link"),
      _("The player gets a new link to %(path)s, and any old one stops working.", about),
    ),
  };
}

/** @param {BoardRow} row @param {BoardList} list */
export function listButtons(row, list) {
  const { correct: correcting, ...others } = offersOn(row, list);
  const more = () => openMenu(nameOf(row) || list.short_path, Object.values(others));
  return [offerButton(correcting), button([icon("list"), _("Other rulings")], more, { class: "remedy" })];
}

/** @param {BoardRow} row @param {BoardList} list @param {BoardFinding} finding */
export function findingButtons(row, list, finding) {
  const { rule, severity, certain, typed } = finding;
  const offers = offersOn(row, list);
  /** @type {Record<string, Offer[]>} */
  const byRule = {
    unregistered: [offers.assign, offers.register, offers.discard],
    "doubtful-match": [offers.assign, offers.discard],
    resubmitted: [offers.count],
    "late-entry": [offers.count, offers.discard],
    syntax: [offers.discard],
  };
  const isDoubt = severity === "warning" || !certain || rule === "team-size" || rule === "decks-per-player";
  const fitting = byRule[rule] ?? [];
  if (typed && rule === "unknown-card") fitting.push([_("Say which card"), () => ruleOnName(row, list, finding)]);
  if (isDoubt && !byRule[rule]) {
    const label = rule === "unknown-card" ? _("Allow as a new card") : _("Allow as it is");
    fitting.push([label, () => accept(row, list, finding)]);
  }
  return fitting.length > 0 && fitting.map((offer) => offerButton(offer));
}

/** @param {BoardRow} row */
export function rowButtons(row) {
  const player = nameOf(row);
  if (row.standing === "dropped")
    return h("p", { class: "caveat" }, _("To undo this, withdraw the ruling in the history."));
  if (row.unregistered || !player) return null;
  const isOwed = row.lists.length < (state.event?.decks_per_player ?? 1);
  const dropped = _("%(player)s is no longer checked or missed.", { player });
  /** @param {string} path @returns {Offer} */
  const earlier = (path) => [_("Count %(path)s instead", { path }), () => makeCount(path, path)];
  return [
    isOwed && offerButton([row.lists.length ? _("Enter another list") : _("Enter their list"), () => enter(row)]),
    offerButton([
      _("Drop the player"),
      () => confirmRuling(_("This player has dropped"), dropped, { kind: "drop", player }),
    ]),
    row.superseded.map((path) => offerButton(earlier(path))),
  ];
}
