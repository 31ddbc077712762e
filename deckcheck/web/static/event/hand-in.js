// The last look at a list, and handing it in.

import { clearInput, take } from "../check/input.js";
import { messageOf, Refused, Unreachable } from "../lib/api.js";
import { bullets, button, byId, checkField, fill, h } from "../lib/dom.js";
import { ask, keep, keepKey, kept, privateLink } from "../lib/event.js";
import { buildFor } from "../lib/handover.js";
import { isCurrent } from "../lib/session.js";
import { tabStorage } from "../lib/storage.js";
import { state, update, watch } from "../lib/store.js";
import { _, sentence } from "../lib/words.js";
import { cardColumns } from "../parts/card-columns.js";
import { form, openDialog } from "../parts/dialog.js";
import { notice } from "../parts/notices.js";
import { pill, presentOutcome } from "../parts/verdict.js";

const who = byId("who", HTMLFormElement);

export function showHandingIn() {
  const details = JSON.parse(kept("who", tabStorage) ?? "{}");
  for (const box of who.querySelectorAll("input")) box.value = details[box.name] ?? "";
  who.addEventListener("input", () => keep("who", JSON.stringify(typedDetails()), tabStorage));
  who.addEventListener("submit", (event) => event.preventDefault());
  const [words, go] = [h("div", { class: "row" }), button(_("Hand in…"), confirm, { class: "primary" })];
  fill(byId("hand-in"), words, go);
  watch(["view", "viewed", "deck", "pending", "isUnreachable", "event"], () => {
    const obstacle = obstacleNow();
    byId("hand-in").hidden = !state.view;
    go.disabled = Boolean(obstacle) || !isCurrent();
    fill(words, pill(presentOutcome()), obstacle && h("span", {}, obstacle));
  });
}

/** Puts one of the player's decks into the checker. @param {number} slot @param {string} text */
export function startEditing(slot, text) {
  take({ content: text });
  keep("slot", String(slot), tabStorage);
  update({ slot });
  scrollTo(0, 0);
}

export function stopEditing() {
  clearInput();
  update({ slot: null, undo: [], redo: [] });
  scrollTo(0, 0);
}

/**
 * The name, and after it the ID and the team.
 * @param {Partial<Pick<Api["OwnEntry"], "name" | "player_id" | "team">>} player
 */
export function playerLine({ name, player_id: id, team }) {
  const others = [id, team].map((each) => each && ` · ${each}`);
  return h("p", {}, h("strong", {}, name), h("span", { class: "muted" }, others));
}

function typedDetails() {
  return /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(who)));
}

/** Why the list cannot be handed in, or null. An unknown card is left to the desk, which takes one that may be new. */
function obstacleNow() {
  const { view, event } = state;
  if (event?.phase !== "open") return _("Entries are closed.");
  if (view && view.decks.length > 1) return _("Give one deck at a time.");
  const isFaulty = view?.problems.some(
    (each) => each.severity === "error" && each.certain && each.rule !== "unknown-card",
  );
  return isFaulty ? _("Mend it first.") : null;
}

function confirm() {
  const { view, entry, deck } = state;
  if (!view || !(entry || who.reportValidity())) return;
  const doubts = view.problems.filter(({ severity }) => severity === "error");
  const counted = (/** @type {Tile[]} */ tiles) => tiles.map((tile) => ({ ...tile, passcode: null }));
  const [main, extra, side] = view.sections.map(({ tiles }) => counted(tiles));
  const refusals = h("div", { class: "stack" });
  const fields = [
    playerLine(entry ?? typedDetails()),
    doubts.length > 0 && [
      notice([
        h("strong", {}, _("A judge will have to look at this")),
        bullets(doubts.map((each) => sentence(each.notice))),
      ]),
      checkField(h("input", { type: "checkbox", required: true }), _("I cannot settle it. The list is as I mean it.")),
    ],
    refusals,
    cardColumns({ main, extra, side, ...(view.skills.length > 0 && { skills: counted(view.skills) }) }),
  ];
  const submit = async () => {
    try {
      await send(deck.content);
      dialog.close();
    } catch (error) {
      const details = error instanceof Refused ? error.details : [];
      fill(
        refusals,
        details.map((each) => notice(sentence(each))),
      );
      refusals.scrollIntoView({ block: "nearest" });
      const again = _("You have no receipt for this list yet. Try again: it will not be entered twice.");
      return error instanceof Unreachable ? `${messageOf(error)} ${again}` : messageOf(error);
    }
  };
  const back = button(_("Go back"), () => dialog.close());
  const dialog = openDialog(_("Is this your deck?"), form(fields, _("Yes, hand it in"), submit, back), {
    isWide: true,
  });
}

/** @param {Deck["content"]} deck */
async function send(deck) {
  const number = state.slot ?? 1;
  const revision = state.entry?.lists[number - 1]?.revision;
  /** @type {Api["OwnEntry"] & {key?: string}} */
  const { key, ...entry } = state.entry
    ? await ask("/entries/mine", { method: "PUT", body: { deck, number, revision } })
    : await ask("/entries", { body: { ...typedDetails(), deck }, headers: { "Idempotency-Key": requestKey() } });
  if (key) {
    keepKey("player", key);
    history.replaceState(null, "", new URL(privateLink("player")).hash);
    keep("request", "");
    keep("who", "", tabStorage);
    who.reset();
  }
  update({ entry, event: entry.event });
  buildFor(null);
  stopEditing();
}

let request = "";

/** The hand-in's idempotency key. It outlasts the page, so a player whose reply was lost can hand in again. */
function requestKey() {
  request = kept("request") ?? (request || crypto.getRandomValues(new Uint32Array(4)).join("-").padEnd(16, "-"));
  keep("request", request);
  return request;
}
