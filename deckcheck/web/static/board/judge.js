// Who is judging in this browser, and in which round.

import { field, h } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { state, storage, update } from "./store.js";

export const LONGEST_NAME = 60;
const LAST_ROUND = 99;

/** An id for a mark or a device. `crypto.randomUUID` is missing from a page that a venue serves without TLS. */
export function randomId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function loadJudge() {
  const kept = storage.get(state.host.judgeKey);
  if (kept?.device) update({ judge: kept });
  else setJudge({ device: randomId(), name: "", round: null });
}

/** @param {Partial<BoardState["judge"]>} changes */
function setJudge(changes) {
  update({ judge: { ...state.judge, ...changes } });
  storage.set(state.host.judgeKey, state.judge);
}

/** @param {string} text */
export function roundIn(text) {
  const round = Number(text);
  return Number.isInteger(round) && round >= 1 && round <= LAST_ROUND ? round : null;
}

/** Fields for the round and the name, which are remembered as they are typed. `show` brings them up to date. */
export function judgeFields() {
  const round = h("input", { name: "round", type: "number", inputmode: "numeric", min: 1, max: LAST_ROUND });
  const name = h("input", { name: "judge", maxlength: LONGEST_NAME, autocomplete: "off" });
  round.addEventListener("input", () => setJudge({ round: roundIn(round.value) }));
  name.addEventListener("input", () => setJudge({ name: name.value.trim() }));
  function show() {
    if (document.activeElement !== round) round.value = String(state.judge.round ?? "");
    if (document.activeElement !== name) name.value = state.judge.name;
  }
  show();
  return {
    element: h("div", { class: "judge-fields" }, field(_("Round"), round), field(_("Judge"), name)),
    round,
    show,
  };
}
