// Saying where the deck is kept, and saving it to a file in the folder of decks.

import { Refused } from "../lib/api.js";
import { button, byId, field, fill, h, icon } from "../lib/dom.js";
import { hasFolder, readFile, writeFile } from "../lib/folder.js";
import { forget, keep, newId } from "../lib/library.js";
import { state, update, watch } from "../lib/store.js";
import { toastFailure } from "../lib/toast.js";
import { fileStem } from "../lib/transfer.js";
import { _ } from "../lib/words.js";
import { form, openDialog } from "../parts/dialog.js";
import { convert } from "../parts/ways-out.js";
import { begin, idOfFile, keepNow } from "./keeping.js";

const CONFLICT = 409;

export function showSaving() {
  watch(["deck", "id", "file", "view"], () => {
    const { deck, id, file, view } = state;
    const said = (/** @type {string} */ text) => h("span", { class: "muted saved" }, icon("legal"), text);
    const hasCards = view?.sections.some(({ count }) => count);
    const inFile = () =>
      file?.text === deck.content
        ? said(_("Saved in %(name)s", { name: file.name }))
        : button(_("Save"), save, { class: "primary", "data-key": "save" });
    const inBrowser = () => [
      id ? said(_("Kept in this browser")) : hasCards && button(_("Keep in my decks"), keepNow),
      hasFolder && hasCards && button(_("Save as a file"), saveAs, { class: "link" }),
    ];
    fill(byId("saving"), file ? inFile() : inBrowser());
  });
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.key !== "s") return;
    event.preventDefault();
    if (state.file) save();
    else keepNow();
  });
}

async function save() {
  const { file, deck } = state;
  if (!file) return;
  try {
    update({ file: await writeFile(file.name, String(deck.content), file.version) });
  } catch (error) {
    if (error instanceof Refused && error.status === CONFLICT) offerWaysRound(file.name);
    else toastFailure(error);
  }
}

/** @param {string} name */
function offerWaysRound(name) {
  async function load() {
    const file = await readFile(name);
    const title = _("%(name)s (my changes)", { name: state.view?.name ?? name });
    if (!keep({ id: newId(), name: title, text: String(state.deck.content) }))
      return _("This browser cannot keep the deck.");
    forget(idOfFile(name));
    begin({ content: file.text }, { file });
    dialog.close();
  }
  const other = button(_("Save under another name"), () => (dialog.close(), saveAs()));
  const why = _(
    "%(name)s has changed on disk since you opened it, so it was not overwritten. If you load it, your version is kept in My decks.",
    { name },
  );
  const dialog = openDialog(_("The file has changed"), form(h("p", {}, why), _("Load the file"), load, other));
}

/** Asks for a file's name, and saves the deck in the file format that its ending names. */
export function saveAs() {
  const box = h("input", { value: `${fileStem(state.view?.name)}.yaml`, required: true, autofocus: true });
  async function submit() {
    const { deck, view, file: old } = state;
    const name = box.value.trim();
    const to = /\.ydk$/i.test(name) ? "ydk" : /\.txt$/i.test(name) ? "text" : "yaml";
    const written = to === view?.file_format && !deck.format && !deck.date ? null : await convert(to);
    const file = await writeFile(name, written?.text ?? String(deck.content), null);
    if (old) forget(idOfFile(old.name));
    begin({ content: file.text }, { file, leftOut: written?.notices.map(({ message }) => message) ?? [] });
    dialog.close();
  }
  const hint = _("It ends in .yaml, .ydk or .txt. Only YAML keeps the format, groups and plans.");
  const dialog = openDialog(_("Save as a file"), form(field(_("File name"), box, hint), _("Save"), submit));
}
