// Choosing the format and the day.

import { byId, h } from "../lib/dom.js";
import { formatOptions, isEra, today } from "../lib/formats.js";
import { isCurrent, replace, tryEdit } from "../lib/session.js";
import { state, watch } from "../lib/store.js";
import { afterPause } from "../lib/timing.js";
import { toastFailure } from "../lib/toast.js";
import { _ } from "../lib/words.js";

/** @param {Rules} changes */
export async function setRules(changes) {
  if (!keepsRulesInText()) return replace({ ...state.deck, ...changes });
  const date = "date" in changes ? { date: changes.date === "today" ? null : (changes.date ?? null) } : {};
  const refusal = await tryEdit({ action: "set", words: { ...changes, ...date } });
  const retry = { label: _("Use today"), run: () => setRules({ ...changes, date: "today" }) };
  if (refusal) toastFailure(refusal, "date" in changes || !state.view?.date ? undefined : retry);
}

/** @param {string} format */
export function chooseFormat(format) {
  // A format that is given apart from the text outranks the text's date too, so that date is given with it.
  const day = keepsRulesInText() ? {} : { date: state.deck.date ?? state.view?.date ?? undefined };
  setRules({ format, ...(isEra(format) ? { date: undefined } : day) });
}

/** The checker leaves the text as it was typed, and a league's rules outrank it. */
function keepsRulesInText() {
  if (formatOptions.querySelector("[data-is-house]")) return false;
  return document.body.classList.contains("page-build") && Boolean(state.view?.keeps_settings);
}

export function showRulesPicker() {
  const [format, date] = [byId("format", HTMLSelectElement), byId("date", HTMLInputElement)];
  const [toToday, upcoming] = [byId("today"), byId("upcoming")];
  format.append(formatOptions.cloneNode(true));
  format.addEventListener("change", () => chooseFormat(format.value));
  // A date is whole, though absurd, after each digit of its year.
  const takeDate = () => date.checkValidity() && setRules({ date: date.value || "today" });
  date.addEventListener("change", afterPause(250, takeDate));
  date.addEventListener("blur", () => date.checkValidity() || show());
  toToday.addEventListener("click", () => setRules({ date: "today" }));
  upcoming.addEventListener("click", () => setRules({ date: state.view?.rules?.upcoming ?? "" }));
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
