// Bringing a list into the builder.

import { button, byId, field, h } from "../lib/dom.js";
import { bringIn } from "../lib/handover.js";
import { tryEdit } from "../lib/session.js";
import { onFile, sentFile } from "../lib/transfer.js";
import { _ } from "../lib/words.js";
import { form, openDialog } from "../parts/dialog.js";

export function startImporting() {
  onFile(byId("file", HTMLInputElement), async (file) => bringIn({ content: await sentFile(file) }));
  byId("import").addEventListener("click", () => openImport(""));
  byId("query").addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text").trim() ?? "";
    if (!/\n|:\/\//.test(text)) return;
    event.preventDefault();
    openImport(text);
  });
}

/** @param {string} text */
function openImport(text) {
  const box = h("textarea", { rows: 9, required: true, autofocus: true, spellcheck: "false" }, text);
  const isAdding = h("input", { type: "checkbox" });
  async function submit() {
    const refusal = await (isAdding.checked
      ? tryEdit({ action: "paste", text: box.value })
      : bringIn({ content: box.value }));
    if (!refusal) dialog.close();
    return refusal;
  }
  const fields = [
    field(_("A list, a link or a deck code"), box, _("It opens as a new deck. This one stays in My decks.")),
    h("label", { class: "check" }, isAdding, _("Add its cards to this deck instead")),
  ];
  const choose = button(_("Choose a file"), () => (dialog.close(), byId("file").click()));
  const dialog = openDialog(_("Import"), form(fields, _("Import"), submit, choose));
}
