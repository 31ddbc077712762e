// A modal dialog, which is a sheet at the foot of a phone.

import { messageOf } from "../lib/api.js";
import { fill, h, iconButton } from "../lib/dom.js";
import { _ } from "../lib/words.js";

/** @param {string} title @param {Child} content @param {{isWide?: boolean}} [options] */
export function openDialog(title, content, { isWide = false } = {}) {
  const close = iconButton("close", _("Close"), () => dialog.close());
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { "aria-label": title, class: isWide && "wide", onclose: () => dialog.remove() },
    h("div", { class: "dialog-head" }, h("h2", {}, title), close),
    h("div", { class: "dialog-body" }, content),
  );
  // What was typed into a form is not thrown away by a stray click.
  dialog.addEventListener(
    "pointerdown",
    ({ target }) => target === dialog && !dialog.querySelector("form") && dialog.close(),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * A form that shows why its work failed. `submit` returns that reason, throws it, or returns nothing.
 * @param {Child} fields
 * @param {string} label
 * @param {() => Promise<string | null | void>} submit
 * @param {Child} [otherButtons]
 */
export function form(fields, label, submit, otherButtons) {
  const failure = h("p", { class: "failure", role: "alert" });
  const go = h("button", { class: "primary" }, label);
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (go.ariaBusy === "true") return;
    go.ariaBusy = "true";
    fill(failure);
    fill(failure, (await submit().catch(messageOf)) || null);
    go.ariaBusy = "false";
  }
  return h("form", { class: "stack", onsubmit }, fields, h("div", { class: "form-foot" }, failure, otherButtons, go));
}
