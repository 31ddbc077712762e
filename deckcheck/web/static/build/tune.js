// Finding the counts that give a hand its best chance.

import { json, sendDeck } from "../lib/api.js";
import { button, field, fill, h, select } from "../lib/dom.js";
import { edit } from "../lib/session.js";
import { state } from "../lib/store.js";
import { _, cardName, ngettext, percent, signedPoints } from "../lib/words.js";
import { chip } from "../parts/card.js";
import { form, openDialog } from "../parts/dialog.js";
import { caveat } from "../parts/notices.js";
import { mainCount, tilesIn } from "./study.js";

/** The server keeps to the list's limits, whatever is asked. */
const COUNTS = ["0", "1", "2", "3"];

/** @param {string} title @param {string} condition */
export function openTuning(title, condition) {
  const named = (state.view?.groups ?? []).filter(({ name }) => condition.includes(name)).flatMap(({ cards }) => cards);
  const inMain = tilesIn("main").filter(({ card }) => card);
  const others = named.filter(
    ({ ref }, at) => named.findIndex((each) => each.ref === ref) === at && !inMain.some((each) => each.ref === ref),
  );
  const rows = [...inMain, ...others.map((each) => ({ ...each, card: null, copies: 0 }))].map((tile) =>
    choiceRow(
      tile,
      named.some(({ ref }) => ref === tile.ref),
    ),
  );
  const size = h("input", { value: mainCount(), required: true, pattern: String.raw`\d+(\s*-\s*\d+)?` });
  const turn = select(
    [
      ["", _("Going first")],
      ["second", _("Going second")],
    ],
    "",
  );
  const results = h("div", { class: "stack", role: "status" });
  async function submit() {
    const vary = rows.flatMap((row) => row.varied() ?? []);
    if (!vary.length) return _("Choose the cards that may change.");
    fill(results);
    const tuning = await json(
      sendDeck("tune", state.deck, { condition, vary, size: size.value, second: Boolean(turn.value) }),
    );
    fill(
      results,
      ranking(tuning, () => dialog.close()),
    );
    results.scrollIntoView({ block: "nearest" });
  }
  const fields = [
    h(
      "p",
      { class: "muted" },
      _("Choose the cards that may change, and some that you could cut to make room. Only legal decks are tried."),
    ),
    h(
      "fieldset",
      { class: "picks columns" },
      h("legend", {}, _("Cards that may change")),
      rows.map((row) => row.element),
    ),
    h("div", { class: "pairs" }, field(_("Main Deck size, such as 40 or 40-42"), size), field(_("Opening hand"), turn)),
    results,
  ];
  const dialog = openDialog(_("Tune for %(name)s", { name: title }), form(fields, _("Find the best counts"), submit), {
    isWide: true,
  });
}

/**
 * @param {{name: string, local_name?: string, copies: number, card: FoundCard | null}} tile
 * @param {boolean} isVaried
 */
function choiceRow(tile, isVaried) {
  const [{ copies, card }, name] = [tile, cardName(tile)];
  /** @param {string} chosen @param {string} label */
  const bound = (chosen, label) =>
    select(
      COUNTS.map((count) => [count, count]),
      chosen,
      { "aria-label": label },
    );
  const [least, most] = [bound("0", _("Fewest of %(name)s", { name })), bound("3", _("Most of %(name)s", { name }))];
  const box = h("input", { type: "checkbox", checked: isVaried });
  const element = h(
    "div",
    { class: "pick varied" },
    h("label", {}, box, chip(card), h("span", {}, `${copies} ${name}`)),
    h("span", { class: "bounds" }, least, "–", most),
  );
  return { element, varied: () => (box.checked ? `${tile.name}=${least.value}-${most.value}` : null) };
}

/** @param {Api["Tuning"]} tuning @param {() => unknown} close */
function ranking({ best, current, proven, notices, local_names: localNames }, close) {
  const held = (/** @type {string} */ name) => tilesIn("main").find((tile) => tile.name === name)?.copies ?? 0;
  const rows = best.map(({ probability, size, counts }) => {
    const changes = Object.entries(counts)
      .map(([name, copies]) => ({ name, by: copies - held(name) }))
      .flatMap(({ name, by }) => (by ? `${by > 0 ? "+" : "−"}${Math.abs(by)} ${localNames?.[name] ?? name}` : []));
    const use = () => (edit({ action: "counts", counts }), close());
    return h(
      "li",
      {},
      h("strong", {}, percent(probability)),
      h("span", { class: "change" }, signedPoints(probability - current)),
      h(
        "span",
        { class: "changes" },
        changes.length ? changes.map((change) => h("span", {}, change)) : _("The deck as it is"),
        h("span", { class: "muted" }, ngettext("(%(count)s card)", "(%(count)s cards)", size)),
      ),
      changes.length > 0 && button(_("Use"), use),
    );
  });
  return [
    h("h3", {}, _("Now %(chance)s. The best counts:", { chance: percent(current) })),
    h("ol", { class: "ranking" }, rows),
    proven && h("p", { class: "muted" }, _("Every legal deck with these cards was tried.")),
    notices.filter(({ rule }) => !rule).map(caveat),
  ];
}
