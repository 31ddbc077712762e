// The page's state.

import { watchable } from "./watching.js";

/** @type {State} */
export const state = {
  deck: { content: "" },
  view: null,
  viewed: null,
  failure: null,
  pending: [],
  isUnreachable: false,
  undo: [],
  redo: [],
  leftOut: [],
  id: null,
  file: null,
  previewed: null,
  tab: "odds",
  collection: null,
  event: null,
  entry: null,
  slot: null,
};

export const { update, watch } = watchable(state);
