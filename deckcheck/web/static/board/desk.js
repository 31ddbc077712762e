// The board at an event desk, which shares rows and marks between the judges.

import { messageOf } from "../lib/api.js";
import { button, fill, h } from "../lib/dom.js";
import { _, dotted, ngettext } from "../lib/words.js";
import { notice } from "./head.js";
import { markItem } from "./history.js";
import { loadJudge } from "./judge.js";
import { saveMarks } from "./marks-file.js";
import { merged } from "./marks.js";
import { Outbox } from "./outbox.js";
import { state, storage, update, watch } from "./store.js";
import { showBoard } from "./view.js";

const [POLL_MILLISECONDS, SEND_MILLISECONDS, PATIENCE_MILLISECONDS] = [3000, 400, 60_000];

/**
 * Gives up on a slow reply, since a request may hang for minutes on a venue's network.
 * @template Result
 * @param {Promise<Result>} reply
 * @returns {Promise<Result>}
 */
function inTime(reply) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(_("The server does not answer."))), PATIENCE_MILLISECONDS);
    reply.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/**
 * Shows a reply. Only what has changed is replaced, so a quiet poll draws nothing.
 * @param {BoardReply} reply
 * @param {Outbox} outbox
 */
function apply({ whole, head, rows, names, gone, marks }, outbox) {
  const changes = { head: JSON.stringify(head) === JSON.stringify(state.head) ? state.head : head, rows: state.rows };
  if (whole || rows.length || gone.length) {
    changes.rows = new Map(whole ? [] : state.rows);
    for (const key of gone) changes.rows.delete(key);
    for (const row of rows) changes.rows.set(row.key, row);
  }
  // Where two judges made the same version, every page shows the one that the desk kept.
  const known = whole ? new Map() : marks.length ? new Map(state.marks) : state.marks;
  for (const mark of marks) if (mark.version >= (known.get(mark.id)?.version ?? 0)) known.set(mark.id, mark);
  const allNames = whole ? names : rows.length ? { ...state.names, ...names } : state.names;
  update({ ...changes, names: allNames, marks: merged(known, outbox.marks()) });
}

/** Says that the desk cannot be reached. It floats, so that a judge in the middle of a list sees it. */
function troubleNotice() {
  const element = h("div", { id: "trouble", role: "status" });
  watch(["trouble", "unsent"], () => {
    const { trouble, unsent } = state;
    const kept = ngettext(
      "%(count)s mark is kept here, and will be sent.",
      "%(count)s marks are kept here, and will be sent.",
      unsent,
    );
    const words = trouble ? `${trouble} ${unsent ? kept : _("What you mark is kept here, and will be sent.")}` : "";
    if (element.textContent !== words) fill(element, words && notice(words));
  });
  return element;
}

/** @param {(marks: Mark[]) => void} retry @param {(marks: Mark[]) => void} discard */
function refusedNotice(retry, discard) {
  const element = h("div", { id: "refused", role: "alert" });
  watch(["refused"], () => {
    const marks = state.refused.map(({ mark }) => mark);
    const title = ngettext("The desk refused %(count)s mark.", "The desk refused %(count)s marks.", marks.length);
    const items = state.refused.map(({ mark, reason }) => markItem(mark, [dotted([mark.player ?? mark.path, reason])]));
    const buttons = [
      button(_("Try again"), () => retry(marks)),
      button(_("Save marks as CSV"), saveMarks),
      button(_("Discard"), () => discard(marks)),
    ];
    fill(element, marks.length > 0 && notice([h("b", {}, title), h("ul", { class: "marks" }, items)], buttons));
  });
  return element;
}

/**
 * Builds the board in the container, and keeps it up to date. `refresh` resolves when it shows the desk as it is
 * now, or has failed to reach it, and asks the hooks for their buttons again.
 * @param {BoardExtras & {
 *   container: HTMLElement,
 *   fetchBoard: (since: string | null) => Promise<BoardReply>,
 *   sendMarks: (marks: Mark[]) => Promise<unknown>,
 *   storageKey: string,
 *   onBoard?: (reply: any) => unknown,
 * }} desk
 */
export function startDeskBoard({ container, fetchBoard, sendMarks, storageKey, onBoard, ...extras }) {
  const prefix = `${storageKey}:board-1:`;
  const outbox = new Outbox(`${prefix}mark:`);
  /** @type {string | null} */
  let cursor = null;
  /** @type {number | null} */
  let generation = storage.get(`${prefix}generation`);
  let [timer, isSendDue, line] = [0, false, Promise.resolve()];

  function forgetEverything() {
    outbox.remove(outbox.marks());
    storage.keys(prefix).forEach(storage.remove);
    loadJudge();
    update({ rows: new Map(), marks: new Map(), open: new Set(), view: { ...state.view, query: "" } });
    cursor = null;
  }

  async function receive() {
    const reply = await inTime(fetchBoard(cursor));
    const isErased = generation !== null && generation !== reply.generation;
    if (isErased) forgetEverything();
    if (generation !== reply.generation) storage.set(`${prefix}generation`, (generation = reply.generation));
    if (isErased && !reply.whole) return receive();
    cursor = reply.cursor;
    onBoard?.(reply);
    outbox.outbid(reply.marks);
    apply(reply, outbox);
  }

  /** Receives changes and then sends marks: in that order, so that no mark brings back what has been erased. */
  async function exchange() {
    clearTimeout(timer);
    isSendDue = false;
    try {
      await receive();
      await outbox.send((marks) => inTime(sendMarks(marks)));
      update({ trouble: null });
    } catch (error) {
      update({ trouble: messageOf(error) });
    }
    if (!isSendDue) timer = setTimeout(() => (!document.hidden || state.unsent) && sync(), POLL_MILLISECONDS);
  }

  function sync() {
    return (line = line.then(exchange));
  }

  /** @param {Mark[]} marks */
  function keep(marks) {
    outbox.add(marks);
    if (!isSendDue) setTimeout(sync, SEND_MILLISECONDS);
    isSendDue = true;
  }

  /** @param {Mark[]} marks */
  function discard(marks) {
    outbox.remove(marks);
    line = line.then(() => void (cursor = null));
    sync();
  }

  update({
    host: { isDesk: true, keep, judgeKey: `${prefix}judge` },
    extras,
    marks: merged(new Map(), outbox.marks()),
  });
  loadJudge();
  showBoard(container, [troubleNotice(), refusedNotice(keep, discard)]);
  addEventListener("online", sync);
  document.addEventListener("visibilitychange", () => (!document.hidden || state.unsent) && sync());
  sync();
  return { refresh: () => sync().then(() => update({ extras: { ...extras } })) };
}
