// A short message at the foot of the page.

import { button, byId, fill, h } from "./dom.js";

let timer = 0;

/** @param {string} message @param {{label: string, run: () => unknown}} [action] @param {{isFailure?: boolean}} [options] */
export function toast(message, action, { isFailure = false } = {}) {
  const holder = byId("toast");
  const clear = () => fill(holder);
  const offered = action && button(action.label, () => (clear(), action.run()));
  fill(holder, h("p", { class: isFailure ? "toast failed" : "toast" }, h("span", {}, message), offered));
  clearTimeout(timer);
  timer = setTimeout(clear, isFailure ? 10_000 : 5000);
}
