// The deck list to hand in.

import { sendWithDeck } from "../lib/api.js";
import { field, fill, h } from "../lib/dom.js";
import { state } from "../lib/store.js";
import { download, fileStem, sentFile } from "../lib/transfer.js";
import { _ } from "../lib/words.js";
import { form } from "./dialog.js";
import { notice } from "./notices.js";

/** What was typed, for as long as the page is open. @type {Record<string, string>} */
const typed = {};

export function sheetForm() {
  const report = state.view?.report;
  const isLegal = report?.status === "legal";
  /** @param {string} name @param {string} label @param {string | null} [known] */
  const box = (name, label, known) => {
    const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => (typed[name] = target.value);
    return field(label, h("input", { value: typed[name] ?? known ?? "", maxlength: 200, oninput }));
  };
  const blank = h("input", { type: "file", accept: ".pdf,application/pdf" });
  const done = h("p", { class: "muted", role: "status" });
  async function submit() {
    const file = blank.files?.[0];
    const details = Object.fromEntries(Object.entries(typed).filter(([, value]) => value.trim()));
    const pdf = await sendWithDeck("sheet", state.deck, {
      ...details,
      form: file && (await sentFile(file)),
      force: !isLegal,
    });
    download(`${fileStem(state.view?.name)}-list.pdf`, pdf);
    fill(done, _("Downloaded. Read it through before you hand it in."));
  }
  const fields = [
    !isLegal && notice(_("This deck has not passed the check. Handing it in as it is can cost you a game.")),
    h(
      "div",
      { class: "pairs" },
      box("player", _("Full name"), report?.player),
      box("player_id", _("Card Game ID"), report?.player_id),
      box("country", _("Country")),
      box("event", _("Event")),
    ),
    field(
      _("Konami's blank form, if the event asks for it"),
      blank,
      _("Choose the PDF from Konami's site and we fill it in. Without it you get our own sheet."),
    ),
  ];
  return [form(fields, isLegal ? _("Download the PDF") : _("Download it anyway"), submit), done];
}
