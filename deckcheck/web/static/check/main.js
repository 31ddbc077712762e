// The front page.

import { shareLink } from "../lib/address.js";
import { byId } from "../lib/dom.js";
import { openInBuilder } from "../lib/handover.js";
import { state } from "../lib/store.js";
import { showRulesPicker } from "../parts/rules-picker.js";
import { convert, openWaysOut } from "../parts/ways-out.js";
import { showChecker } from "./checker.js";

await showChecker(() => openInBuilder(state.deck, state.leftOut));
showRulesPicker();
for (const way of ["sheet", "ydk", "link"]) byId(`way-${way}`).addEventListener("click", () => openWaysOut(way, link));

/** It holds the list as it was typed, so that the other person sees the same doubts. */
async function link() {
  const { deck, view } = state;
  const isPlain =
    typeof deck.content === "string" && view?.decks.length === 1 && !view.report.player && !view.report.player_id;
  const written = isPlain ? { text: String(deck.content) } : await convert("yaml", { anonymous: true });
  return { ...written, text: await shareLink("./", written.text, deck) };
}
