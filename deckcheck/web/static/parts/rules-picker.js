// The format and the day.

import { byId, h } from "../lib/dom.js";
import { edit, isCurrent, replace } from "../lib/session.js";
import { state, watch } from "../lib/store.js";
import { afterPause } from "../lib/timing.js";

const titles = byId("format-titles", HTMLTemplateElement).content;

/** The server's. */
export const today = document.body.dataset.today ?? "";

/** @param {string} name */
export function formatTitle(name) {
  return optionOf(name)?.text ?? name;
}

/** Whether the format is fixed at one day. @param {string} name */
export function isEra(name) {
  return Boolean(optionOf(name)?.dataset.day);
}

/** @param {string} name */
function optionOf(name) {
  return [...titles.querySelectorAll("option")].find(({ value }) => value === name);
}

/** A deck that has a place for its rules keeps them there, if `isInText`. @param {Rules} changes @param {boolean} isInText */
export function setRules(changes, isInText) {
  const { deck, view } = state;
  if (isInText && view?.keeps_settings) {
    const date = "date" in changes ? { date: changes.date === "today" ? null : (changes.date ?? null) } : {};
    edit({ action: "set", words: { ...changes, ...date } });
  } else replace({ ...deck, ...changes });
}

/** @param {{isInText: boolean}} options */
export function showRulesPicker({ isInText }) {
  const [format, date] = [byId("format", HTMLSelectElement), byId("date", HTMLInputElement)];
  const [toToday, upcoming] = [byId("today"), byId("upcoming")];
  format.append(titles.cloneNode(true));
  format.addEventListener("change", () => {
    // A format that is given apart from the text outranks the text's date too, so that date is given with it.
    const { deck, view } = state;
    const day = isInText && view?.keeps_settings ? {} : { date: deck.date ?? view?.date ?? undefined };
    setRules({ format: format.value, ...(isEra(format.value) ? { date: undefined } : day) }, isInText);
  });
  // A date is whole, though absurd, after each digit of its year.
  const takeDate = () => date.checkValidity() && setRules({ date: date.value || "today" }, isInText);
  date.addEventListener("change", afterPause(250, takeDate));
  date.addEventListener("blur", () => date.checkValidity() || show());
  toToday.addEventListener("click", () => setRules({ date: "today" }, isInText));
  upcoming.addEventListener("click", () => setRules({ date: state.view?.rules?.upcoming ?? "" }, isInText));
  watch(["viewed", "pending"], () => isCurrent() && show());

  function show() {
    const { deck, view } = state;
    const name = deck.format ?? (view?.rules ? view.report.format : view?.format) ?? "tcg";
    if (![...format.options].some(({ value }) => value === name)) format.append(h("option", { value: name }, name));
    format.value = name;
    const fixedDay = format.selectedOptions[0].dataset.day;
    const chosen = deck.date ?? (deck.format ? null : view?.date) ?? "today";
    const day = (view?.rules ? view.report.date : null) ?? fixedDay ?? (chosen === "today" ? today : chosen);
    if (document.activeElement !== date) date.value = day;
    date.disabled = Boolean(fixedDay);
    toToday.hidden = date.disabled || chosen === "today";
    upcoming.hidden = !view?.rules?.upcoming;
  }
}
