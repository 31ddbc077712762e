// Suggestions for the deck, and stand-ins for one of its cards.

import { json, messageOf, sendWithDeck } from "../lib/api.js";
import { button, field, fill, h, iconButton } from "../lib/dom.js";
import { edit } from "../lib/session.js";
import { state, update, watch } from "../lib/store.js";
import { oneAtATime } from "../lib/timing.js";
import { toastFailure } from "../lib/toast.js";
import { sentFile } from "../lib/transfer.js";
import { _, cardName, ngettext } from "../lib/words.js";
import { openCard, placesOf } from "../parts/card-dialog.js";
import { badge, chip, refOf } from "../parts/card.js";
import { openDialog } from "../parts/dialog.js";
import { caveat } from "../parts/notices.js";

const MOST_SHOWN = 12;
/** The decks to learn from. @type {SentFile[]} */
let pile = [];

/** @param {string} [like] @returns {Promise<Api["Suggestions"]>} */
function ask(like) {
  const fields = {
    like,
    among: pile.length ? pile : null,
    collection: state.collection && `#main\n${state.collection}`,
    limit: MOST_SHOWN,
  };
  return json(sendWithDeck("suggest", state.viewed ?? state.deck, fields));
}

/** @param {Api["Suggestions"]} found @param {(card: FoundCard) => Child} action */
function ideaList({ cards, notices }, action) {
  const item = (/** @type {Api["Suggestion"]} */ card) => {
    const [ref, name] = [refOf(card), cardName(card)];
    const about = [
      h("span", { class: "result-name" }, name, " ", badge(card)),
      h("span", { class: "reason muted" }, card.reason),
    ];
    const main = [chip(card), h("span", { class: "result-text" }, about)];
    return h(
      "li",
      { class: "result", onpointerenter: () => update({ previewed: card }) },
      button(main, () => openCard({ ref, name, card }), { class: "result-main", "data-key": ref }),
      action(card),
    );
  };
  return [h("ul", { class: "results ideas" }, cards.map(item)), notices.map(caveat)];
}

/** @param {HTMLElement} container */
export function showIdeas(container) {
  const [list, source] = [h("div", { class: "stack" }), h("div", { class: "stack" })];
  const add = (/** @type {FoundCard} */ card) =>
    iconButton("plus", _("Add %(name)s", { name: cardName(card) }), () =>
      edit({ action: "shift", card: refOf(card), to: "home" }),
    );
  const refresh = oneAtATime(async () => {
    if (state.tab !== "ideas" || !state.view?.rules) return;
    const shown = await ask().then(
      (found) => ideaList(found, add),
      (error) => h("p", { class: "failure" }, messageOf(error)),
    );
    fill(list, shown);
  });
  /** @param {File[]} files */
  async function learnFrom(files) {
    try {
      pile = await Promise.all(files.map(sentFile));
    } catch (error) {
      toastFailure(error);
    }
    showSource();
    refresh();
  }
  function showSource() {
    /** @type {HTMLInputElement} */
    const box = h("input", {
      id: "pile",
      type: "file",
      multiple: true,
      onchange: () => learnFrom([...(box.files ?? [])]),
    });
    const chosen = ngettext("Learning from %(count)s file.", "Learning from %(count)s files.", pile.length);
    fill(
      source,
      pile.length
        ? h(
            "p",
            {},
            chosen,
            " ",
            button(_("Forget them"), () => learnFrom([]), { class: "link" }),
          )
        : field(_("Learn from other decks"), box, _("Recent deck files, or a zip of them. The server keeps none.")),
    );
  }
  showSource();
  fill(container, list, source);
  watch(["view", "tab", "collection"], refresh);
}

/** Choosing one swaps it for one copy of the card. @param {string} ref */
export async function openStandIns(ref) {
  const swap = (/** @type {FoundCard} */ card) => {
    const label = _("Swap in %(name)s", { name: cardName(card) });
    const choose = () => {
      edit({ action: "swap", card: ref, replacement: refOf(card) });
      dialog.close();
    };
    return button(_("Swap"), choose, { class: "remedy", "aria-label": label });
  };
  const list = h("div", { class: "stack" }, h("p", { class: "muted" }, _("Looking…")));
  const dialog = openDialog(_("In place of %(name)s", { name: cardName(placesOf(ref)[0] ?? { name: ref }) }), list);
  const failure = (/** @type {unknown} */ error) => h("p", { class: "failure" }, messageOf(error));
  fill(list, await ask(ref).then((found) => ideaList(found, swap), failure));
}
