// Choosing the lists to publish.

import { state as board } from "../board/store.js";
import { checkField, field, fill, h, select } from "../lib/dom.js";
import { ask } from "../lib/event.js";
import { _, ngettext } from "../lib/words.js";
import { openChange } from "./changes.js";
import { nameOf } from "./rulings.js";

const MOST_OFFERED = 8;

export function openPublishing() {
  const lists = [...board.rows.values()].flatMap((row) =>
    row.lists
      .filter(({ cards }) => cards)
      .map(({ path, short_path: short }) => ({ path, label: `${nameOf(row)} · ${short}` })),
  );
  /** @type {Set<string>} */
  const chosen = new Set();
  const offers = h("div");
  /** @param {{path: string, label: string}} list */
  const choice = ({ path, label }) => {
    const toggle = () => chosen.delete(path) || chosen.add(path);
    return checkField(h("input", { type: "checkbox", checked: chosen.has(path), onchange: toggle }), label);
  };
  const show = () => {
    const wanted = box.value.trim().toLowerCase();
    const fitting = lists.filter(({ path, label }) => !chosen.has(path) && label.toLowerCase().includes(wanted));
    fill(offers, [...lists.filter(({ path }) => chosen.has(path)), ...fitting.slice(0, MOST_OFFERED)].map(choice));
    choosing.hidden = which.value !== "some";
  };
  const box = h("input", { type: "search", "aria-label": _("Search"), placeholder: _("Search"), oninput: show });
  const choosing = h("div", { class: "stack" }, box, offers);
  const all = ngettext("The %(count)s list", "All %(count)s lists", lists.length);
  const which = select(
    [
      ["all", all],
      ["some", _("The lists that I choose")],
      ["none", _("No list")],
    ],
    "all",
    { onchange: show },
  );
  show();
  const words = _(
    "Anybody can then see the breakdown of archetypes, and these lists with their players' names. IDs and addresses are never shown.",
  );
  openChange(_("Publish"), [h("p", {}, words), field(_("Show"), which), choosing], _("Publish"), async () => {
    if (which.value === "some" && !chosen.size) throw new Error(_("Choose a list first."));
    const only = which.value === "all" ? null : which.value === "some" ? [...chosen] : [];
    await ask("/phase", { method: "PUT", body: { phase: "published", only } });
    return _("The lists are public");
  });
}
