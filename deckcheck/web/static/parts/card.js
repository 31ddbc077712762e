// How a card looks: its face, its facts in a line, and the badge of its limit.

import { h, icon } from "../lib/dom.js";
import { _, dotted, statusName, term } from "../lib/words.js";
import { withArtwork } from "./artwork.js";

const FRAMES = ["Link", "Xyz", "Synchro", "Fusion", "Ritual", "Normal"];

/** How an edit names the card. @param {FoundCard} card */
export function refOf(card) {
  return String(card.passcode ?? card.name);
}

/** The class that gives the colour of its frame. @param {FoundCard | null} card */
export function frameOf(card) {
  const frame = card?.kind === "Monster" ? FRAMES.find((type) => card.types.includes(type)) : null;
  return `frame-${(frame ?? card?.kind ?? "unknown").toLowerCase()}`;
}

/** @param {FoundCard | null} card @param {string} name */
export function face(card, name) {
  const isMonster = card?.kind === "Monster";
  const top = !card ? [_("Unknown")] : isMonster ? [term(card.attribute ?? ""), shortLevel(card)] : [term(card.kind)];
  const element = h(
    "span",
    { class: `face ${frameOf(card)}` },
    h("span", { class: "face-name" }, name),
    h(
      "span",
      { class: "face-top" },
      top.map((text) => h("span", {}, text)),
    ),
    h("span", { class: "face-foot" }, isMonster ? strength(card) : card?.types.map(term).join(" ")),
  );
  // A Japanese or Chinese character is twice as wide as a letter, and a line may break after it.
  const words = name.replace(/[\u3000-\u9fff\uff00-\uffef]/g, "x ").replace(/[\uac00-\ud7af]/g, "xx");
  element.style.setProperty("--longest-word", String(Math.max(...words.split(/[\s-]/).map((word) => word.length))));
  element.style.setProperty("--letters", String(words.length));
  return withArtwork(element, card?.passcode ?? null);
}

/** A small face, with no words. @param {FoundCard | null} card */
export function chip(card) {
  const symbol = card?.kind === "Monster" ? (card.level ?? "") : icon(card?.kind === "Trap" ? "trap" : "spell");
  const element = h("span", { class: `chip ${frameOf(card)}`, "aria-hidden": "true" }, card ? symbol : "?");
  return withArtwork(element, card?.passcode ?? null);
}

/** Such as "Level 3 · FIRE · Zombie Tuner Effect · 0/1800". @param {FoundCard} card */
export function factsLine(card) {
  if (card.kind !== "Monster") return term([...card.types, card.kind].join(" "));
  const facts = [levelName(card), term(card.attribute ?? ""), strength(card), card.types.map(term).join(" ")];
  return dotted(facts);
}

/** The badge of a card's limit, if it has one. @param {FoundCard | null} card @param {{inWords?: boolean}} [options] */
export function badge(card, { inWords = false } = {}) {
  if (!card || card.standing.free) return null;
  const { kind, value } = card.standing;
  const mark = kind === "not-in-pool" ? icon("close") : kind === "legend" ? card.status[0] : value;
  const tone = kind === "not-in-pool" ? "limit-0" : kind === "limit" ? `limit-${value}` : kind;
  return h("span", { class: `badge ${tone}`, title: statusName(card) }, inWords ? statusName(card) : mark);
}

/** @param {FoundCard} card */
function levelName({ level, types }) {
  if (level === null) return "";
  if (types.includes("Link")) return _("Link %(level)s", { level });
  return types.includes("Xyz") ? _("Rank %(level)s", { level }) : _("Level %(level)s", { level });
}

/** @param {FoundCard} card */
function shortLevel({ level, types }) {
  return level === null ? "" : `${types.includes("Link") ? "L" : "★"}${level}`;
}

/** @param {FoundCard} card */
function strength({ atk, def, types }) {
  const shown = (/** @type {number | null} */ value) => (value === null || value < 0 ? "?" : value);
  return types.includes("Link") ? String(shown(atk)) : `${shown(atk)}/${shown(def)}`;
}
