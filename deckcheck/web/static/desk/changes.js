// The head judge's changes: each is a dialog, one request, and then a fresh board.

import { field, h } from "../lib/dom.js";
import { ask, keepKey, privateLink } from "../lib/event.js";
import { toast } from "../lib/toast.js";
import { _ } from "../lib/words.js";
import { copyBox } from "../parts/copy-box.js";
import { form, openDialog } from "../parts/dialog.js";

/** @typedef {Omit<Api["RulingBody"], "reason">} Ruling */

let refresh = async () => {};

/** @param {() => Promise<void>} listener */
export function afterChange(listener) {
  refresh = listener;
}

/**
 * `change` returns what to say afterwards, or throws why it cannot be done.
 * @param {string} title @param {Child} fields @param {string} label @param {() => Promise<string | void>} change
 */
export function openChange(title, fields, label, change) {
  const submit = async () => {
    const said = await change();
    await refresh();
    dialog.close();
    if (said) toast(said);
  };
  const dialog = openDialog(title, form(fields, label, submit));
  dialog.querySelector("form")?.querySelector("input")?.focus();
}

/** @param {string} title @param {Child} fields @param {() => Ruling} ruling What the fields say when it is made. */
export function openRuling(title, fields, ruling) {
  const reason = h("input", { name: "reason", required: true, maxlength: 500, list: "reasons", autocomplete: "off" });
  const usual = [_("Asked the player"), _("Seen in the deck"), _("Reported before round 1"), _("Did not come")];
  const all = [
    fields,
    field(_("Reason"), reason, _("It is kept in the history, which only judges see.")),
    h(
      "datalist",
      { id: "reasons" },
      usual.map((value) => h("option", { value })),
    ),
  ];
  openChange(title, all, _("Rule"), async () => {
    /** @type {Api["RulingMade"]} */
    const { summary, key, role } = await ask("/rulings", { body: { ...ruling(), reason: reason.value } });
    if (!key || !role) return summary;
    if (role === "head") keepKey("judge", key);
    const words = h("p", {}, summary, " ", _("It is shown only this once."));
    openDialog(_("The new link"), [words, copyBox(_("The new link"), privateLink(role, key), { rows: 3 })]);
  });
}
