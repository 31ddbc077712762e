// Every way to take a deck out of the app, in one dialog.

import { json, messageOf, sendDeck } from "../lib/api.js";
import { button, checkField, fill, h } from "../lib/dom.js";
import { state } from "../lib/store.js";
import { copyFrom, download, fileStem } from "../lib/transfer.js";
import { _ } from "../lib/words.js";
import { openDialog } from "./dialog.js";
import { caveat } from "./notices.js";
import { sheetForm } from "./sheet.js";
import { shoppingList } from "./shopping.js";

/** @typedef {{text: string, notices?: {message: string}[]}} Written */

/** @param {string} first The way to show first. @param {() => Promise<Written>} link Makes the page's share link. */
export function openWaysOut(first, link) {
  /** @type {Record<string, [label: string, about: string, content: () => Child | Promise<Child>]>} */
  const ways = {
    link: [
      _("Web link"),
      _("The link holds the whole deck. It leaves out a player's ID and email address."),
      async () => textBox(await link()),
    ],
    sheet: [_("Deck list"), _("The form to hand in at a tournament."), sheetForm],
    ydk: ["YDK", _("For EDOPro, Dueling Book and most deck sites."), () => converted("ydk", ".ydk")],
    ydke: ["ydke", _("A one-line code to paste into a simulator."), () => converted("ydke")],
    text: [_("Text"), _("A plain list, for a chat or a sign-up form."), () => converted("text", ".txt")],
    picture: [_("Picture"), _("The whole deck in one image."), picture],
    shopping: [_("Shopping list"), _("The cards that you still need."), () => shoppingList(textBox)],
    yaml: [
      "YAML",
      _("Our own format, which also keeps groups, hands and siding plans."),
      () => converted("yaml", ".yaml"),
    ],
    json: ["JSON", _("For scripts and bots."), () => converted("json", ".json")],
  };
  const [choices, panel] = [
    h("div", { class: "ways", role: "group", "aria-label": _("Ways to export") }),
    h("div", { class: "way" }),
  ];
  /** @param {string} chosen */
  async function show(chosen) {
    const choice = (/** @type {string} */ way) =>
      button(ways[way][0], () => show(way), {
        "aria-pressed": String(way === chosen),
        "data-key": way,
        autofocus: way === chosen,
      });
    fill(choices, Object.keys(ways).map(choice));
    const [, about, content] = ways[chosen];
    const holder = h("div", { class: "stack" }, h("p", { class: "muted" }, _("Working…")));
    fill(panel, h("p", { class: "muted" }, about), holder);
    try {
      fill(holder, await content());
    } catch (error) {
      fill(holder, h("p", { class: "failure", role: "alert" }, messageOf(error)));
    }
  }
  show(first);
  openDialog(_("Share and export"), h("div", { class: "ways-out" }, choices, panel), { isWide: true });
}

/** @param {string} to @param {Query} [options] @returns {Promise<Api["Conversion"]>} */
export function convert(to, options) {
  return json(sendDeck("convert", state.deck, { to, ...options }));
}

/** @param {string} to @param {string} [ending] @param {boolean} [period] @returns {Promise<HTMLElement>} */
async function converted(to, ending, period = false) {
  const onchange = async () => holder.replaceWith(await converted(to, ending, !period));
  const hasPeriod = to.startsWith("ydk") && ["goat", "edison"].includes(state.view?.report.format ?? "");
  /** @type {HTMLElement} */
  const holder = h(
    "div",
    { class: "stack" },
    textBox(await convert(to, { period }), ending),
    hasPeriod &&
      checkField(
        h("input", { type: "checkbox", checked: period, onchange }),
        _("Use the passcodes of the simulators' list for this era"),
      ),
  );
  return holder;
}

/** @param {Written} written @param {string} [ending] With one, the text can be downloaded. */
function textBox({ text, notices = [] }, ending) {
  const rows = text.trim().includes("\n") ? 11 : 5;
  const box = h("textarea", { readonly: true, rows, "aria-label": _("Exported deck") }, text);
  const said = h("span", { class: "muted", role: "status" });
  const copy = () => fill(said, copyFrom(box) ? _("Copied.") : _("The text is selected. Copy it from there."));
  const save = () => download(fileStem(state.view?.name) + ending, text);
  return [
    box,
    h(
      "div",
      { class: "row" },
      ending && button(_("Download"), save, { class: "primary" }),
      button(_("Copy"), copy, { class: !ending && "primary" }),
      said,
    ),
    notices.map(caveat),
  ];
}

async function picture() {
  const png = await sendDeck("picture", state.deck, { art: Boolean(document.querySelector(".face img")) });
  const save = () => download(`${fileStem(state.view?.name)}.png`, png);
  return [
    h("div", { class: "row" }, button(_("Download"), save, { class: "primary" })),
    h("img", { class: "picture", src: URL.createObjectURL(png), alt: _("The deck as a picture") }),
  ];
}
