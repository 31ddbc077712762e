// Undo and redo, by button and by key.

import { byId, isTyping } from "../lib/dom.js";
import { redo, undo } from "../lib/session.js";
import { state, watch } from "../lib/store.js";

/** @param {HTMLElement} box The one text box in which the keys mean the deck's history, and not the box's own. */
export function showHistory(box) {
  const [back, forth] = [byId("undo", HTMLButtonElement), byId("redo", HTMLButtonElement)];
  back.addEventListener("click", undo);
  forth.addEventListener("click", redo);
  watch(["undo", "redo", "pending"], () => {
    back.disabled = !state.undo.length && !state.pending.length;
    forth.disabled = !state.redo.length;
  });
  addEventListener("keydown", (event) => {
    const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
    if ((key !== "z" && key !== "y") || (isTyping(event) && event.target !== box)) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) redo();
    else undo();
  });
}
