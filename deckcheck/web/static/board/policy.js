// What Konami's policy says, as advice. Nothing here gives a penalty.

import { bullets, h } from "../lib/dom.js";
import { _ } from "../lib/words.js";

/** The documents that the advice rests on. */
function policySource() {
  return _(
    "From Konami's European Tournament Policy 2.3 and Penalties Policy 2.2. Yours may be newer, and the head judge decides.",
  );
}

const reportedEarly = () =>
  _(
    "If the player reports the error before round 1, it is a Warning, and the head judge may correct it with no penalty.",
  );
const mendDeck = () => _("If the list is legal, the deck is changed to match it.");
const mendList = () => _("If only the list is illegal, it is changed to match the deck.");
const mendBoth = () =>
  _(
    "If both are illegal, the illegal cards are taken out. The Main Deck is filled from the Side Deck only up to its minimum, and the Side Deck is not refilled.",
  );

export function illegalListAdvice() {
  return [reportedEarly(), _("Otherwise an illegal list is a Game Loss."), mendList(), mendBoth()];
}

export function unclearListAdvice() {
  return [_("A list is written in one language. A short name must be used consistently, and fit only one card.")];
}

/**
 * For what a deck check found. It is empty where the policy adds nothing.
 * @param {string} outcome
 * @param {boolean} isListLegal
 */
export function outcomeAdvice(outcome, isListLegal) {
  const mending = isListLegal ? [mendDeck()] : [mendList(), mendBoth()];
  if (outcome === "mismatch") return [_("A deck that does not match its list is a Game Loss."), ...mending];
  if (outcome === "illegal") return [_("An illegal deck is a Game Loss."), isListLegal ? mendDeck() : mendBoth()];
  return [];
}

/**
 * For a head judge who is about to correct a list.
 * @param {{isVerified?: boolean}} [list] Whether it has passed a deck check.
 */
export function correctionAdvice({ isVerified = false } = {}) {
  const verified = _("A list that a deck check has verified cannot be changed.");
  const others = [
    _("Until the deadline a player may replace an online list, but not a paper one."),
    reportedEarly(),
    mendDeck(),
    mendList(),
    mendBoth(),
  ];
  return isVerified ? [verified, ...others] : [...others, verified];
}

/**
 * Advice with its source, folded away unless `isOpen`.
 * @param {string[]} advice
 * @param {{isOpen?: boolean}} [options]
 */
export function policyNote(advice, { isOpen = false } = {}) {
  return h(
    "details",
    { class: "policy", open: isOpen },
    h("summary", {}, _("What the policy says")),
    bullets(advice),
    h("p", { class: "caveat" }, policySource()),
  );
}
