// What stays in sight until it is dealt with: a server that is away, and what a rewritten list no longer says.

import { bullets, button, fill, h, icon } from "../lib/dom.js";
import { state, update, watch } from "../lib/store.js";
import { _, ngettext, sentence } from "../lib/words.js";

/** @param {Child} content @param {...Child} buttons */
export function notice(content, ...buttons) {
  return h("div", { class: "notice" }, icon("warning"), h("div", {}, content), h("div", { class: "row" }, buttons));
}

/** One of the server's notices, in small print. @param {{message: string}} said */
export function caveat({ message }) {
  return h("p", { class: "caveat" }, sentence(message));
}

/** @param {HTMLElement} container */
export function showNotices(container) {
  watch(["isUnreachable", "pending", "leftOut"], () => {
    const { isUnreachable, pending, leftOut } = state;
    const waiting = ngettext(
      "%(count)s edit will be made when it is back.",
      "%(count)s edits will be made when it is back.",
      pending.length,
    );
    const dismiss = button(_("Got it"), () => update({ leftOut: [] }), { "data-key": "dismiss" });
    fill(
      container,
      isUnreachable &&
        notice([
          _("The server does not answer. Your work is safe in this browser."),
          " ",
          pending.length > 0 && waiting,
        ]),
      leftOut.length > 0 &&
        notice(
          [h("strong", {}, _("Compare this deck with the list that it came from")), bullets(leftOut.map(sentence))],
          dismiss,
        ),
    );
  });
}
