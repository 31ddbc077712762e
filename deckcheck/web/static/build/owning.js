// The choice of a collection, which the search and the suggestions then keep to.

import { chooseCollection, forgetCollection, loadCollection } from "../lib/collection.js";
import { button, byId, fill, h } from "../lib/dom.js";
import { rulesInForce } from "../lib/session.js";
import { state, watch } from "../lib/store.js";
import { toast, toastFailure } from "../lib/toast.js";
import { _, ngettext, sentence } from "../lib/words.js";

export function showOwning() {
  const box = byId("collection", HTMLInputElement);
  box.addEventListener("change", async () => {
    try {
      for (const file of box.files ?? []) {
        const { notices } = await chooseCollection(file, rulesInForce());
        if (notices.length) toast(notices.map(({ message }) => sentence(message)).join(" "));
      }
    } catch (error) {
      toastFailure(error);
    }
    box.value = "";
  });
  loadCollection();
  watch(["collection"], () => {
    const count = new Set(state.collection?.split("\n")).size;
    const words = ngettext("Only the %(count)s card that you own.", "Only the %(count)s cards that you own.", count);
    fill(
      byId("owning"),
      count > 0 && h("p", { class: "muted" }, words, " ", button(_("Show all"), forgetCollection, { class: "link" })),
    );
  });
}
