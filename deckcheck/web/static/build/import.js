// Bringing a list into the builder.

import { json, sendDeck } from "../lib/api.js";
import { button, byId, checkField, field, h } from "../lib/dom.js";
import { bringIn, isUnsettled } from "../lib/handover.js";
import { rulesInForce, tryEdit } from "../lib/session.js";
import { state } from "../lib/store.js";
import { onFile, sentFile } from "../lib/transfer.js";
import { _ } from "../lib/words.js";
import { form, openDialog } from "../parts/dialog.js";

export function startImporting() {
  onFile(byId("file", HTMLInputElement), async (file) => bringIn(await sentFile(file), chosenRules()));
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
    const refusal = await (isAdding.checked ? addCards(box.value) : bringIn(box.value, chosenRules()));
    if (!refusal) dialog.close();
    return refusal;
  }
  const fields = [
    field(_("A list, a link or a deck code"), box, _("It opens as a new deck. This one stays in My decks.")),
    checkField(isAdding, _("Add its cards to this deck instead")),
  ];
  const choose = button(_("Choose a file"), () => (dialog.close(), byId("file").click()));
  const dialog = openDialog(_("Import"), form(fields, _("Import"), submit, choose));
}

/** @param {string} text */
async function addCards(text) {
  const view = await json(sendDeck("view", { content: text, ...rulesInForce() }));
  if (view.decks.length === 1 && !isUnsettled(view)) return tryEdit({ action: "paste", text });
  return _("This holds several lists, or a line that is in doubt. Open it as a new deck, to see how it is read.");
}

function chosenRules() {
  const { deck, view } = state;
  return { format: deck.format ?? view?.format ?? undefined, date: deck.date ?? view?.date ?? undefined };
}
