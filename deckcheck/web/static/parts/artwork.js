// Card images. Two are asked for at a time, so that a verdict never waits behind them.

import { request } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { rulesInForce } from "../lib/session.js";

const AT_ONCE = 2;
const MILLISECONDS_IN_SIGHT = 200;
/** By passcode, the image's address, or null if there is none. @type {Map<number, string | null>} */
const known = new Map();
/** @type {Map<number, Promise<void>>} */
const coming = new Map();
/** @type {Set<HTMLElement>} */
const inSight = new Set();
const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    const face = /** @type {HTMLElement} */ (target);
    if (isIntersecting) inSight.add(face);
    else inSight.delete(face);
    if (!face.isConnected) watcher.unobserve(face);
  }
  setTimeout(askForMore, MILLISECONDS_IN_SIGHT);
});

/**
 * Lays the artwork over a card's face, once there is some.
 * @param {HTMLElement} face
 * @param {number | null} passcode
 */
export function withArtwork(face, passcode) {
  face.dataset.passcode = String(passcode);
  if (passcode !== null && !show(face)) watcher.observe(face);
  return face;
}

/** False if it is not yet known whether there is any. @param {HTMLElement} face */
function show(face) {
  const src = known.get(Number(face.dataset.passcode));
  if (src) face.append(h("img", { src, alt: "", draggable: "false", decoding: "sync" }));
  return src !== undefined;
}

function askForMore() {
  for (const face of inSight) {
    const passcode = Number(face.dataset.passcode);
    if (!face.isConnected || show(face)) {
      inSight.delete(face);
      watcher.unobserve(face);
    } else if (coming.size < AT_ONCE && !coming.has(passcode)) coming.set(passcode, ask(passcode));
  }
}

/** @param {number} passcode */
async function ask(passcode) {
  const image = await request(`art/${passcode}.jpg`, { format: rulesInForce().format }).catch(() => null);
  known.set(passcode, image?.size ? URL.createObjectURL(image) : null);
  coming.delete(passcode);
  askForMore();
}
