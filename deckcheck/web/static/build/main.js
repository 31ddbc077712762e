// The builder: search on one side, the deck in the middle, and its verdict and odds on the other.

import { button, byId } from "../lib/dom.js";
import { eventBuiltFor, takeToEvent } from "../lib/handover.js";
import { edit, isCurrent } from "../lib/session.js";
import { state, watch } from "../lib/store.js";
import { _ } from "../lib/words.js";
import { pointAt, showGrid } from "../parts/grid.js";
import { showHistory } from "../parts/history.js";
import { showNotices } from "../parts/notices.js";
import { showProblems } from "../parts/problems.js";
import { showRulesPicker } from "../parts/rules-picker.js";
import { showVerdict } from "../parts/verdict.js";
import { openWaysOut } from "../parts/ways-out.js";
import { openStandIns } from "./ideas.js";
import { startImporting } from "./import.js";
import { linkToDeck, startKeeping } from "./keeping.js";
import { showPane, showPanes } from "./panes.js";
import { showPreview } from "./preview.js";
import { showSaving } from "./saving.js";
import { searchFor, showSearch } from "./search.js";

await startKeeping();
showName();
showSaving();
showRulesPicker();
showHistory(byId("query"));
showNotices(byId("notices"));
showVerdict(byId("verdict"));
showProblems(byId("problems"), pointer);
showGrid(byId("grid"), hintWhenEmpty);
showSearch();
showPreview(byId("preview"));
showPanes();
startImporting();
showDensity();
offerHandingIn();
byId("export").addEventListener("click", () => openWaysOut("link", linkToDeck));
byId("way-sheet").addEventListener("click", () => openWaysOut("sheet", linkToDeck));

/** A list fits the whole deck on one screen. */
function showDensity() {
  byId("density").addEventListener("click", () => {
    byId("density").ariaPressed = String(byId("grid").classList.toggle("listed"));
  });
}

/** The way back, for a player who came from an event's page. */
function offerHandingIn() {
  const event = eventBuiltFor();
  if (!event) return;
  const goBack = () => isCurrent() && takeToEvent(event.slug, state.deck.content);
  const label = _("Take this deck to %(event)s", { event: event.name });
  byId("verdict").before(button(label, goBack, { class: "primary", id: "to-event" }));
}

function showName() {
  const box = byId("name", HTMLInputElement);
  box.addEventListener("change", () => edit({ action: "set", words: { name: box.value } }));
  watch(["view", "file"], () => {
    const name = state.view?.name ?? "";
    if (document.activeElement !== box) box.value = name;
    box.readOnly = !state.view?.keeps_settings;
    box.placeholder = state.file?.name ?? _("Untitled deck");
    document.title = `${name || box.placeholder} · deckcheck`;
  });
}

/** @param {Api["Problem"]} problem */
function pointer({ rule, refs }) {
  if (rule === "skill" && !refs.length)
    return button(_("Choose a Skill"), () => searchFor("type:skill "), { class: "remedy" });
  const show = () => {
    showPane("deck");
    pointAt(refs, { scroll: true });
  };
  const hasStandIns = ["forbidden", "limited", "semi-limited", "not-owned", "not-in-pool", "stand-in"].includes(rule);
  return (
    refs.length > 0 && [
      hasStandIns && button(_("Play something else…"), () => openStandIns(refs[0]), { class: "remedy" }),
      button(_("Show"), show, { class: "link" }),
    ]
  );
}

/** @param {Section} section */
function hintWhenEmpty(section) {
  return {
    main: _("Search for a card to add it, or import a list."),
    extra: _("Extra Deck monsters come here by themselves."),
    side: _("Drag a card here, or open a card and move it."),
  }[section];
}
