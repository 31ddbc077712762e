// A link or another short text, with a button that copies it.

import { button, fill, h, icon } from "../lib/dom.js";
import { copyFrom } from "../lib/transfer.js";
import { _ } from "../lib/words.js";

/** @param {string} label @param {string} text @param {{rows?: number}} [options] */
export function copyBox(label, text, { rows = 2 } = {}) {
  /** @type {HTMLTextAreaElement} */
  const box = h("textarea", { readonly: true, rows, "aria-label": label, onfocus: () => box.select() }, text);
  /** @type {HTMLButtonElement} */
  const copy = button([icon("copy"), _("Copy")], () => copyFrom(box) && fill(copy, icon("legal"), _("Copied")));
  return h("div", { class: "copy-box" }, box, copy);
}
