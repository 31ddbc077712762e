// A player's page: the checker until a list is taken, and then its receipt.

import { showChecker } from "../check/checker.js";
import { take } from "../check/input.js";
import { fromRoot, messageOf, Refused } from "../lib/api.js";
import { button, byId, fill, h } from "../lib/dom.js";
import { ask, findKey, keepKey, kept, slug } from "../lib/event.js";
import { isBuiltIn, isEra } from "../lib/formats.js";
import { buildFor, openInBuilder } from "../lib/handover.js";
import { keptDecks } from "../lib/library.js";
import { tabStorage } from "../lib/storage.js";
import { state, update, watch } from "../lib/store.js";
import { _ } from "../lib/words.js";
import { openDialog } from "../parts/dialog.js";
import { pageNotice, showEventFacts } from "../parts/event-head.js";
import { showHandingIn, stopEditing } from "./hand-in.js";
import { showReceipt } from "./receipt.js";

const REFRESH_MILLISECONDS = 60_000;
let isLinkDead = false;

await showChecker(toBuilder);
showHandingIn();
showReceipt(byId("receipt"));
watch(["event", "entry", "slot"], showPage);
byId("cancel").addEventListener("click", stopEditing);
byId("from-library").hidden = !keptDecks().length;
byId("from-library").addEventListener("click", chooseFromLibrary);
await refresh();
if (state.entry && state.deck.content) update({ slot: Number(kept("slot", tabStorage) ?? 1) });
addEventListener("hashchange", refresh);
document.addEventListener("visibilitychange", () => document.hidden || refresh());
setInterval(() => document.hidden || refresh(), REFRESH_MILLISECONDS);

/** Asks for the event and the player's entry, whose verdict a new ban list or a ruling may have changed. */
async function refresh() {
  const { entry: before } = state;
  try {
    const entry = findKey("player") ? await ownEntry() : null;
    const event = entry?.event ?? (await ask(""));
    if (state.entry !== before) return;
    update({ event, entry: JSON.stringify(entry) === JSON.stringify(before) ? before : entry });
  } catch (error) {
    pageNotice(messageOf(error), button(_("Try again"), refresh));
  }
}

/** @returns {Promise<Api["OwnEntry"] | null>} */
async function ownEntry() {
  try {
    const entry = await ask("/entries/mine");
    keepKey("player");
    isLinkDead = false;
    return entry;
  } catch (error) {
    if (!(error instanceof Refused && [401, 403].includes(error.status))) throw error;
    // A link that was cut off must not cost the good key that this browser may hold.
    if (!location.hash) keepKey("player", "");
    isLinkDead = true;
    return null;
  }
}

function showPage() {
  const { event, entry, slot } = state;
  if (!event) return;
  showEventFacts(event);
  // A list that is being typed stays in sight when the entries close.
  const isChecking = entry ? slot !== null : event.phase === "open" || Boolean(state.deck.content);
  byId("checker").hidden = !isChecking;
  byId("receipt").hidden = isChecking;
  byId("who").hidden = Boolean(entry);
  byId("cancel").hidden = !entry;
  const title =
    event.decks_per_player > 1
      ? _("Deck %(number)s of %(count)s", { number: slot ?? 1, count: event.decks_per_player })
      : _("Your deck list");
  fill(byId("heading"), title);
  const lists = h("a", { class: "button primary", href: fromRoot(`events/${slug}/lists`) }, _("See the lists"));
  fill(byId("event-tools"), event.phase === "published" && lists);
  const dead = _("Your private link does not open a list. It may be cut off, or the head judge has replaced it.");
  const closed = _("Entries are closed. If you have no list in yet, see the head judge.");
  pageNotice(!entry && (isLinkDead && !event.erased ? dead : event.phase === "closed" && closed));
}

async function toBuilder() {
  const { event, deck, leftOut } = state;
  if (!event) return;
  const { name, format, date } = event;
  const rules = isBuiltIn(format) ? { format, date: isEra(format) ? undefined : date } : {};
  buildFor({ slug, name });
  await openInBuilder({ ...deck, content: deck.content || "main:\nextra:\nside:\n", ...rules }, leftOut);
}

function chooseFromLibrary() {
  const choice = (/** @type {KeptDeck} */ { name, text }) =>
    h(
      "li",
      {},
      button(name || _("Untitled deck"), () => (take({ content: text }), dialog.close())),
    );
  const dialog = openDialog(_("My decks"), h("ul", { class: "choices" }, keptDecks().map(choice)));
}
