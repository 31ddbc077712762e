// The tabs of studies, and on a phone the one pane that is in sight.

import { all, byId, fill, h } from "../lib/dom.js";
import { state, update, watch } from "../lib/store.js";
import { pill, presentOutcome } from "../parts/verdict.js";
import { showDates } from "./dates.js";
import { showHand } from "./hand.js";
import { showIdeas } from "./ideas.js";
import { showMakeUp } from "./make-up.js";
import { showOdds } from "./odds.js";
import { showSiding } from "./siding.js";

export function showPanes() {
  const tabs = all(document, "[role=tab]");
  for (const [at, tab] of tabs.entries()) {
    tab.addEventListener("click", () => update({ tab: tab.dataset.tab }));
    tab.addEventListener("keydown", ({ key }) => {
      const next = tabs.at((at + ({ ArrowRight: 1, ArrowLeft: -1 }[key] ?? 0)) % tabs.length);
      if (next === tab) return;
      next?.click();
      next?.focus();
    });
  }
  watch(["tab"], () => {
    for (const tab of tabs) {
      const isOpen = tab.dataset.tab === state.tab;
      [tab.ariaSelected, tab.tabIndex, byId(`panel-${tab.dataset.tab}`).hidden] = [
        String(isOpen),
        isOpen ? 0 : -1,
        !isOpen,
      ];
    }
  });
  for (const each of all(document, "[data-shows]"))
    each.addEventListener("click", () => showPane(each.dataset.shows ?? ""));
  watch(["view", "isUnreachable"], () => {
    const counts = state.view?.sections.map(({ count }) => count).join(" / ");
    fill(byId("glance"), pill(presentOutcome()), h("span", { class: "muted" }, counts));
  });
  showOdds(byId("panel-odds"));
  showIdeas(byId("panel-ideas"));
  showHand(byId("panel-hand"));
  showSiding(byId("panel-siding"));
  showDates(byId("panel-dates"));
  showMakeUp(byId("panel-make-up"));
}

/** @param {string} pane */
export function showPane(pane) {
  document.body.dataset.pane = pane;
  for (const each of all(document, ".pane-tabs button")) each.ariaPressed = String(each.dataset.shows === pane);
}
