// The text of the card under the pointer or the cursor.

import { fill, h } from "../lib/dom.js";
import { state, watch } from "../lib/store.js";
import { afterPause } from "../lib/timing.js";
import { cardName } from "../lib/words.js";
import { cardText } from "../parts/card-text.js";

/** @param {HTMLElement} container */
export function showPreview(container) {
  const show = () => {
    const card = state.previewed;
    if (card && container.offsetParent) fill(container, h("h2", {}, cardName(card)), cardText(card));
  };
  watch(["previewed"], afterPause(90, show));
}
