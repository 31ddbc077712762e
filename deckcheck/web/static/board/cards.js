// A list's cards, in the parts that a judge sorts a deck into.

import { _, cardName, sectionName } from "../lib/words.js";
import { state } from "./store.js";

/** @type {Section[]} */
const SECTIONS = ["main", "extra", "side"];

/** @param {string} section */
function entriesIn(section) {
  return (section.match(/\S+/g) ?? []).map((entry) => {
    const [code, copies] = entry.split("*");
    return { code, copies: Number(copies) };
  });
}

/** @param {BoardList} list @returns {string[]} */
export function codesOf({ cards }) {
  return cards ? (`${cards.main} ${cards.extra} ${cards.side}`.match(/\w+(?=\*)/g) ?? []) : [];
}

/** The parts that hold cards. @param {BoardList} list @returns {ListPart[]} */
export function partsOf({ cards, faulty }) {
  if (!cards) return [];
  /** @type {Record<string, string>} */
  const titles = {
    Monster: _("Monsters"),
    Spell: _("Spells"),
    Trap: _("Traps"),
    Unknown: _("Unknown"),
    Skill: _("Skill"),
    extra: sectionName("extra"),
    side: sectionName("side"),
  };
  const kinds = Object.keys(titles);
  const lines = SECTIONS.flatMap((section) =>
    entriesIn(cards[section]).map(({ code, copies }) => {
      const card = state.names[code] ?? { name: code, kind: "Unknown" };
      const { name, kind } = card;
      const part = section === "main" ? kind : section;
      return {
        part,
        kind,
        tick: `${section}:${code}`,
        name,
        shown: cardName(card),
        copies,
        isFaulty: faulty.includes(code),
      };
    }),
  );
  lines.sort((one, other) => kinds.indexOf(one.kind) - kinds.indexOf(other.kind));
  return kinds.flatMap((kind) => {
    const own = lines.filter(({ part }) => part === kind);
    return own.length ? [{ kind, title: titles[kind], copies: copiesIn(own), lines: own }] : [];
  });
}

/** @param {{copies: number}[]} lines */
export function copiesIn(lines) {
  return lines.reduce((sum, { copies }) => sum + copies, 0);
}

/** The sizes of the Main, Extra and Side Deck. A Skill is in none. @param {BoardList} list */
export function sizesOf({ cards }) {
  const isCounted = (/** @type {{code: string}} */ { code }) => state.names[code]?.kind !== "Skill";
  return cards ? SECTIONS.map((section) => copiesIn(entriesIn(cards[section]).filter(isCounted))) : [];
}
