// Every word that a person reads passes through here, and so is gathered into the catalogue of messages.

/** @typedef {Record<string, string | number>} Values */

const LANGUAGE = document.documentElement.lang;

/** Fills each %(name)s in. @param {string} message @param {Values} [values] */
export function _(message, values = {}) {
  return message.replace(/%\((\w+)\)s/g, (_whole, name) => String(values[name]));
}

/** The count is %(count)s. @param {string} one @param {string} many @param {number} count @param {Values} [values] */
export function ngettext(one, many, count, values = {}) {
  return _(count === 1 ? one : many, { count, ...values });
}

/** It never rounds to nothing or to certainty. @param {number} chance */
export function percent(chance) {
  const shown = chance > 0 && chance < 1 ? Math.min(Math.max(chance, 0.001), 0.999) : chance;
  return shown.toLocaleString(LANGUAGE, { style: "percent", minimumFractionDigits: 1 });
}

/** A change of chance, in percentage points. @param {number} change */
export function signedPoints(change) {
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return (change * 100).toLocaleString(LANGUAGE, { signDisplay: "always", ...digits });
}

/** @param {string} day As YYYY-MM-DD. */
export function longDay(day) {
  return new Date(day).toLocaleDateString(LANGUAGE, { dateStyle: "medium", timeZone: "UTC" });
}

/** @param {Section} section */
export function sectionName(section) {
  return { main: _("Main Deck"), extra: _("Extra Deck"), side: _("Side Deck") }[section];
}

/** A message from the server as a sentence, less any advice on what to type in a terminal. @param {string} text */
export function sentence(text) {
  const plain = text
    .replace(/, run `deckcheck update[^`]*`/, () => `, ${_("this server needs newer data")}`)
    .replace(/(?<=\.) [^."]*(`deckcheck \w+`|(?<![\w-])--[a-z]+)[^."]*\.$/, "")
    .replace(/(?<=^|but |in |; )(tcg|ocg|ydke?|json|yaml)(?= )/g, (name) => name.toUpperCase());
  return plain.charAt(0).toUpperCase() + plain.slice(1);
}
