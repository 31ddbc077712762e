// The board as one file. Its rows are in the page, and its marks in the browser's storage.

import { button, byId, h, icon } from "../lib/dom.js";
import { _, ngettext } from "../lib/words.js";
import { form, openDialog } from "../parts/dialog.js";
import { earlierKeyOf, storedEarlierMarks } from "./earlier-marks.js";
import { notice } from "./head.js";
import { loadJudge } from "./judge.js";
import { saveMarks } from "./marks-file.js";
import { merged } from "./marks.js";
import { placedMarks } from "./placing.js";
import { state, storage, update, watch } from "./store.js";
import { showBoard } from "./view.js";

/** Each mark has a key of its own, so that two tabs never overwrite each other's. The number is the format's. */
const PREFIX = "deckcheck-mark-1:";
const JUDGE_KEY = "deckcheck-judge-1";
/** Longer than an event, and shorter than the week until the next. */
const EVENT_DAYS = 5;

/** @param {Mark[]} marks */
function keep(marks) {
  for (const mark of marks) storage.set(PREFIX + mark.id, mark);
}

/** @param {string[]} keys @returns {Mark[]} */
function marksAt(keys) {
  return keys.map(storage.get).filter((mark) => mark?.id);
}

/** @param {string[]} ids */
function without(ids) {
  const marks = new Map(state.marks);
  for (const id of ids) marks.delete(id);
  return marks;
}

/** @param {Mark[]} marks */
function askToClear(marks) {
  async function clear() {
    for (const mark of marks) [PREFIX + mark.id, earlierKeyOf(mark)].forEach(storage.remove);
    update({ marks: without(marks.map(({ id }) => id)) });
    dialog.close();
  }
  const words = ngettext(
    "%(count)s mark will be gone from every judges' page in this browser.",
    "%(count)s marks will be gone from every judges' page in this browser.",
    marks.length,
  );
  const dialog = openDialog(
    _("Clear marks"),
    form(h("p", {}, words), _("Clear them"), clear, button(_("Save them first"), saveMarks)),
  );
}

/** Warns of old marks. A browser may keep one storage for all files, so last week's could pass for today's. */
function oldMarksNotice() {
  const since = new Date(Date.now() - EVENT_DAYS * 86_400_000).toISOString();
  const isOld = (/** @type {Mark} */ mark) => mark.time < since;
  const element = notice(
    _("Some marks here are more than %(days)s days old, and may be from another event.", { days: EVENT_DAYS }),
    button(_("Clear the old marks"), () => askToClear([...state.marks.values()].filter(isOld)), { class: "remedy" }),
  );
  watch(["marks"], () => {
    element.hidden = ![...placedMarks().byRow.values()].some((marks) => marks.some(({ mark }) => isOld(mark)));
  });
  return element;
}

/** @type {{head: BoardHead, rows: BoardRow[], names: BoardNames, earlier: string[]}} */
const { head, rows, names, earlier } = JSON.parse(byId("data").textContent ?? "");
const tools = () => button([icon("trash"), _("Clear all marks")], () => askToClear([...state.marks.values()]));
update({
  host: { isDesk: false, keep, judgeKey: JUDGE_KEY, tools },
  head,
  names,
  rows: new Map(rows.map((row) => [row.key, row])),
  marks: merged(new Map(), marksAt(storage.keys(PREFIX))),
});
loadJudge();
const migrated = storedEarlierMarks(earlier);
keep(migrated.filter(({ version }) => version > 0));
update({ marks: merged(state.marks, migrated) });

addEventListener("storage", ({ key, newValue }) => {
  if (key === JUDGE_KEY) loadJudge();
  if (!key?.startsWith(PREFIX)) return;
  update({ marks: newValue ? merged(state.marks, marksAt([key])) : without([key.slice(PREFIX.length)]) });
});
showBoard(byId("board"), oldMarksNotice());
