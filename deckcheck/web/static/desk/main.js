// The judges' page of an event. The head judge's key adds the rulings.

import { startDeskBoard } from "../board/desk.js";
import { Refused } from "../lib/api.js";
import { byId, fill } from "../lib/dom.js";
import { ask, findKey, keepKey, slug } from "../lib/event.js";
import { state, update } from "../lib/store.js";
import { _ } from "../lib/words.js";
import { pageNotice, showEventFacts } from "../parts/event-head.js";
import { findingButtons, listButtons, rowButtons } from "./buttons.js";
import { afterChange } from "./changes.js";
import { showTools } from "./tools.js";

let isHead = false;

addEventListener("hashchange", () => location.hash.startsWith("#key=") && location.reload());
if (findKey("judge")) start();
else pageNotice(_("This page opens with a judge's link. Ask the head judge for it."));

function start() {
  const mayRule = () => isHead && !state.event?.erased;
  const { refresh } = startDeskBoard({
    container: byId("board"),
    fetchBoard,
    sendMarks: (marks) => ask("/marks", { body: { marks } }),
    storageKey: `deckcheck:event:${slug}`,
    rowExtras: (row) => mayRule() && rowButtons(row),
    listExtras: (row, list) => mayRule() && listButtons(row, list),
    findingExtras: (row, list, finding) => mayRule() && findingButtons(row, list, finding),
  });
  afterChange(refresh);
}

/** @param {string | null} since */
async function fetchBoard(since) {
  try {
    /** @type {Api["BoardChanges"]} */
    const reply = await ask("/board", { query: { since } });
    takeReply(reply);
    return reply;
  } catch (error) {
    if (error instanceof Refused && [401, 403].includes(error.status)) {
      byId("board").hidden = byId("event-tools").hidden = true;
      pageNotice(`${error.message} ${_("Ask the head judge for a new one. Marks that were not sent are kept.")}`);
    }
    throw error;
  }
}

/** @param {Api["BoardChanges"]} reply */
function takeReply({ event, role }) {
  // The key leaves the address, which judges pass around to point at a deck.
  if (location.hash.startsWith("#key=")) {
    keepKey("judge");
    history.replaceState(null, "", location.pathname);
  }
  byId("board").hidden = byId("event-tools").hidden = false;
  pageNotice(null);
  if (JSON.stringify(event) === JSON.stringify(state.event)) return;
  isHead = role === "head";
  update({ event });
  fill(byId("role"), isHead ? _("Head judge") : _("Judge"));
  showEventFacts(event);
  showTools(event, isHead);
}
