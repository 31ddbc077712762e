// Every word that a person reads passes through here, and so is gathered into the catalogue of messages.

/** @typedef {Record<string, string | number>} Values */

const LANGUAGE = document.documentElement.lang;
/** The page's language, its translations, and which plural form each count takes. @type {PageWords} */
const WORDS = JSON.parse(document.getElementById("words")?.textContent ?? '{"language":"en","messages":{}}');
const MESSAGES = new Map(Object.entries(WORDS.messages));

/** The language to ask the server for. One that has only card names differs from the page's. */
export const CHOSEN_LANGUAGE = WORDS.language;

/** @param {string} template @param {Values} values */
function filled(template, values) {
  return template.replace(/%\((\w+)\)s/g, (_whole, name) => String(values[name]));
}

/** Fills each %(name)s in. @param {string} message @param {Values} [values] */
export function _(message, values = {}) {
  return filled(term(message), values);
}

/** The count is %(count)s. @param {string} one @param {string} many @param {number} count @param {Values} [values] */
export function ngettext(one, many, count, values = {}) {
  const form = MESSAGES.get(one)?.[WORDS.forms[count < 100 ? count : 100 + (count % 100)]];
  return filled(form ?? (count === 1 ? one : many), { count, ...values });
}

/** A word from the data, such as a Type or a role. @param {string} word */
export function term(word) {
  return MESSAGES.get(word)?.[0] ?? word;
}

/** The name to show. @param {{name: string, local_name?: string}} card */
export function cardName(card) {
  return card.local_name ?? card.name;
}

/** @param {{status: string, local_status?: string}} card */
export function statusName(card) {
  return card.local_status ?? card.status;
}

/** A chance as a percentage. It never rounds to nothing or to certainty. @param {number} chance */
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

/** The facts that are given, with dots between. @param {(string | false | null | undefined)[]} facts */
export function dotted(facts) {
  return facts.filter(Boolean).join(" · ");
}

/** @param {Section} section */
export function sectionName(section) {
  return { main: _("Main Deck"), extra: _("Extra Deck"), side: _("Side Deck") }[section];
}

/** A message from the server as a sentence, less any advice on what to type in a terminal. @param {string} text */
export function sentence(text) {
  const plain = text
    .replace(/, run `deckcheck update[^`]*`/, () => `, ${_("this server needs newer data")}`)
    .replace(/(?<=\. |。)[^.。"]*`deckcheck update[^.。"]*[.。]$/, (advice) =>
      LANGUAGE === "en" ? advice : _("This server may need newer data."),
    )
    .replace(/(?:(?<=\.) |(?<=。))[^.。"]*(`deckcheck \w+`|(?<![\w-])--[a-z]+)[^.。"]*[.。]$/, "")
    .replace(/(?<![\w"„«「./-])(tcg|ocg|ydke?|json|yaml)(?![\w"“»」:/-]|\.\w)/g, (name) => name.toUpperCase());
  return plain.charAt(0).toUpperCase() + plain.slice(1);
}
