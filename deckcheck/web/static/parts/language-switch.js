// The choice of a language. It is kept in a cookie, so that the server can write the next page in it.

import { byId } from "../lib/dom.js";
import { CHOSEN_LANGUAGE } from "../lib/words.js";

const YEAR = 365 * 24 * 60 * 60;
const choice = byId("language", HTMLSelectElement);

/** @param {string} code */
function remember(code) {
  const path = new URL(document.body.dataset.root || "./", location.href).pathname;
  document.cookie = `deckcheck-lang=${code}; path=${path}; max-age=${YEAR}; samesite=lax`;
}

if (new URLSearchParams(location.search).has("lang")) remember(CHOSEN_LANGUAGE);
choice.addEventListener("change", () => {
  const address = new URL(location.href);
  remember(choice.value);
  address.searchParams.delete("lang");
  history.replaceState(history.state, "", address);
  location.reload();
});
