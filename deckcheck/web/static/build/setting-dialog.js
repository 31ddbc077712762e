// The dialog of a thing that a deck keeps under a name: a group, a hand or a siding plan.

import { button, field, h } from "../lib/dom.js";
import { edit, tryEdit } from "../lib/session.js";
import { _ } from "../lib/words.js";
import { form, openDialog } from "../parts/dialog.js";

/**
 * @param {object} setting
 * @param {string} setting.title That of a new one.
 * @param {string} setting.example A name that a new one might have.
 * @param {string | undefined} setting.name That of the one to change.
 * @param {{name: string}[]} setting.others Those that there are.
 * @param {Child} setting.fields
 * @param {(name: string) => Edit | string} setting.saved The edit, or what is still missing.
 * @param {(name: string) => Edit} setting.removed
 * @param {boolean} [setting.isWide]
 */
export function openSetting({ title, example, name, others, fields, saved, removed, isWide }) {
  const box = h("input", {
    required: true,
    maxlength: 60,
    placeholder: example,
    autofocus: true,
    autocapitalize: "off",
  });
  async function submit() {
    const typed = box.value.trim().replace(/\s+/g, " ");
    if (!name && others.some((other) => other.name === typed)) return _("That name is taken.");
    const change = saved(name ?? typed);
    const refusal = typeof change === "string" ? change : await tryEdit(change);
    if (!refusal) dialog.close();
    return refusal;
  }
  const remove = name && button(_("Delete"), () => (edit(removed(name)), dialog.close()));
  const dialog = openDialog(name ?? title, form([!name && field(_("Name"), box), fields], _("Save"), submit, remove), {
    isWide,
  });
}
