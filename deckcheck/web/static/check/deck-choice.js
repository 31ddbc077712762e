// The decks of a file that holds several. All of their verdicts are shown, so that none goes unseen.

import { button, fill, h } from "../lib/dom.js";
import { replace } from "../lib/session.js";
import { state, watch } from "../lib/store.js";
import { _, ngettext } from "../lib/words.js";
import { outcomeOf, pill } from "../parts/verdict.js";

/** @param {HTMLElement} container */
export function showDeckChoice(container) {
  watch(["view"], () => {
    const decks = state.view?.decks ?? [];
    const scrolled = container.querySelector("ul")?.scrollTop ?? 0;
    if (decks.length < 2) return fill(container);
    const choice = (/** @type {Api["DeckInFile"]} */ deck, /** @type {number} */ at) => {
      const choose = () => replace({ ...state.deck, part: at + 1 }, { isSameStep: true });
      const attributes = { "aria-pressed": String((state.deck.part ?? 1) === at + 1), "data-key": at };
      return h("li", {}, button([h("span", {}, deck.title), pill(outcomeOf(deck))], choose, attributes));
    };
    const legal = decks.filter(({ status }) => status === "legal").length;
    const list = h("ul", { class: "deck-choice" }, decks.map(choice));
    const title = ngettext("%(count)s deck, %(legal)s legal", "%(count)s decks, %(legal)s legal", decks.length, {
      legal,
    });
    fill(
      container,
      h("h2", {}, title),
      list,
      h("p", { class: "muted" }, _("What follows is about the chosen deck alone.")),
    );
    list.scrollTop = scrolled;
    if (!state.deck.part) replace({ ...state.deck, part: 1 }, { isSameStep: true });
  });
}
