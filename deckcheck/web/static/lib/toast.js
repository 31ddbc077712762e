// A short message at the foot of the page.

import { messageOf } from "./api.js";
import { button, byId, fill, h } from "./dom.js";

/** @typedef {{label: string, run: () => unknown}} Action */

let timer = 0;

/** @param {string} message @param {Action} [action] */
export function toast(message, action) {
  show(message, action, "toast", 5000);
}

/** A toast in red, which stays longer. @param {unknown} error An error, or its message. @param {Action} [action] */
export function toastFailure(error, action) {
  show(messageOf(error), action, "toast failed", 10_000);
}

/** @param {string} message @param {Action | undefined} action @param {string} look @param {number} milliseconds */
function show(message, action, look, milliseconds) {
  const holder = byId("toast");
  const clear = () => fill(holder);
  const offered = action && button(action.label, () => (clear(), action.run()));
  fill(holder, h("p", { class: look }, h("span", {}, message), offered));
  clearTimeout(timer);
  timer = setTimeout(clear, milliseconds);
}
