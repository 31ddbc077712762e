// The search's filters. Each is another way to type `key:value` into the box.

import { get } from "../lib/api.js";
import { byId, fill, h } from "../lib/dom.js";
import { rulesInForce } from "../lib/session.js";
import { watch } from "../lib/store.js";
import { term } from "../lib/words.js";

const form = byId("filters", HTMLFormElement);
const panel = byId("filter-panel", HTMLDetailsElement);

/** @param {() => unknown} onChange */
export function startFilters(onChange) {
  const changed = () => {
    fill(byId("filter-count"), chosen().length || null);
    onChange();
  };
  form.addEventListener("input", changed);
  form.addEventListener("reset", () => setTimeout(changed));
  form.addEventListener("submit", (event) => event.preventDefault());
  /** @type {string | null | undefined} */
  let loadedFor = null;
  async function loadChoices() {
    const { format } = rulesInForce();
    if (!panel.open || loadedFor === format) return;
    /** @type {Api["FilterChoices"] | null} */
    const choices = await get("cards/filters", { format }).catch(() => null);
    if (choices) loadedFor = format;
    for (const [key, values] of Object.entries(choices ?? {})) {
      const list = byId(`${key}-choices`);
      const held = list instanceof HTMLSelectElement ? list.value : null;
      const options = values.map((value) =>
        h("option", { value, selected: value === held }, key === "archetype" ? value : term(value)),
      );
      fill(list, held !== null && list.firstElementChild, options);
    }
  }
  panel.addEventListener("toggle", loadChoices);
  watch(["view"], loadChoices);
}

export function filterQuery() {
  const filters = chosen().flatMap(([key, value]) =>
    key === "legality" ? [] : `${key}:"${value.replaceAll('"', "")}"`,
  );
  return { filters: filters.join(" "), legality: String(new FormData(form).get("legality")) };
}

function chosen() {
  return [...new FormData(form)].map(([key, value]) => [key, String(value).trim()]).filter(([, value]) => value);
}
