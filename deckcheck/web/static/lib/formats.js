// What the page knows of the formats: the options in formats.html.

import { byId } from "./dom.js";

export const formatOptions = byId("format-titles", HTMLTemplateElement).content;

/** Today, as the server has it. */
export const today = document.body.dataset.today ?? "";

/** @param {string} name */
export function formatTitle(name) {
  return optionOf(name)?.text ?? name;
}

/** @param {string} name */
export function isBuiltIn(name) {
  return Boolean(optionOf(name));
}

/** Whether the format is fixed at one day. @param {string} name */
export function isEra(name) {
  return Boolean(optionOf(name)?.dataset.day);
}

/** @param {string} name */
function optionOf(name) {
  return [...formatOptions.querySelectorAll("option")].find(({ value }) => value === name);
}
