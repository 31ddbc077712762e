// An event's public page: the breakdown of archetypes, and the lists that were chosen.

import { fragment, shareLink } from "../lib/address.js";
import { messageOf } from "../lib/api.js";
import { button, byId, fill, h, meter } from "../lib/dom.js";
import { ask } from "../lib/event.js";
import { isBuiltIn } from "../lib/formats.js";
import { download, fileStem } from "../lib/transfer.js";
import { _, dotted, ngettext, percent } from "../lib/words.js";
import { cardColumns } from "../parts/card-columns.js";
import { openDialog } from "../parts/dialog.js";
import { pageNotice, showEventFacts } from "../parts/event-head.js";

const AT_A_TIME = 60;
const box = byId("search", HTMLInputElement);
const fail = (/** @type {unknown} */ error) => pageNotice(messageOf(error));

ask("")
  .then(showEventFacts)
  .then(() => ask("/published"))
  .then(show)
  .catch(fail);

/** @param {Api["Published"]} published */
function show({ event, decks, archetypes, lists }) {
  let [most, chosen] = [AT_A_TIME, ""];
  const plain = (/** @type {string} */ text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  /** @param {Api["ArchetypeShare"]} share */
  const bar = ({ archetype, decks: count }) => {
    const choose = () => ((chosen = chosen === archetype ? "" : archetype), draw());
    const parts = [
      h("span", {}, archetype),
      h("b", {}, count),
      h("span", { class: "muted" }, percent(count / decks)),
      meter(count / archetypes[0].decks),
    ];
    return h("li", {}, button(parts, choose, { "aria-pressed": String(chosen === archetype), "data-key": archetype }));
  };
  /** @param {Api["PublishedList"]} list */
  const item = ({ entry, player, team, archetype }) => {
    const words = [h("b", {}, player ?? _("No name")), h("span", { class: "muted" }, dotted([team, archetype]))];
    return h(
      "li",
      {},
      button(words, () => openList(entry, event)),
    );
  };
  function draw() {
    const words = plain(box.value).split(/\s+/);
    const fitting = lists
      .filter(({ archetype }) => !chosen || archetype === chosen)
      .filter(({ player, team, archetype }) =>
        words.every((word) => plain(`${player ?? ""} ${team ?? ""} ${archetype}`).includes(word)),
      );
    fill(byId("breakdown"), archetypes.map(bar));
    fill(
      byId("lists-title"),
      ngettext("%(count)s published list", "%(count)s published lists", fitting.length),
      chosen && ` · ${chosen}`,
    );
    fill(byId("lists"), fitting.slice(0, most).map(item));
    byId("more").hidden = fitting.length <= most;
  }
  lists.sort((one, other) => (one.player ?? "").localeCompare(other.player ?? "", undefined, { numeric: true }));
  fill(
    byId("breakdown-title"),
    ngettext("The archetype of %(count)s deck", "The archetypes of %(count)s decks", decks),
  );
  box.addEventListener("input", draw);
  box.hidden = !lists.length;
  byId("more").addEventListener("click", () => ((most += 4 * AT_A_TIME), draw()));
  byId("published").hidden = false;
  draw();
  if (fragment().has("list")) openList(Number(fragment().get("list")), event);
}

/** @param {number} entry @param {Api["EventInfo"]} event */
async function openList(entry, { format, date }) {
  /** @type {Api["PublishedDeck"] | void} */
  const list = await ask(`/published/${entry}`).catch(fail);
  if (!list) return;
  const { player, archetype, cards, deck } = list;
  const title = dotted([player, archetype]);
  const href = await shareLink("./", deck, isBuiltIn(format) ? { format, date } : {});
  const actions = [
    h("a", { class: "button primary", href }, _("Open in deckcheck")),
    button(_("Download"), () => download(`${fileStem(title)}.txt`, deck)),
  ];
  history.replaceState(null, "", `#list=${entry}`);
  const dialog = openDialog(title, [h("div", { class: "row" }, actions), cardColumns(cards)], { isWide: true });
  dialog.addEventListener("close", () => history.replaceState(null, "", location.pathname));
}
