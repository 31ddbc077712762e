// A deck's text in an address. It is in the fragment, which a browser sends to no server.

import { bytesOf, fromRoot } from "./api.js";
import { _ } from "./words.js";

const MOST_BYTES = 1 << 20;

/** The parameters in an address's fragment. @param {string} [hash] */
export function fragment(hash = location.hash) {
  return new URLSearchParams(hash.slice(1));
}

/** Compresses a text into letters that an address can hold. @param {string} text */
export async function pack(text) {
  const deflated = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * The text that `pack` was given. Throws if it is damaged, so that half a deck is never taken for a whole one.
 * @param {string} packed
 */
export async function unpack(packed) {
  try {
    const bytes = bytesOf(packed.replaceAll("-", "+").replaceAll("_", "/"));
    let size = 0;
    const limit = new TransformStream({
      transform: (chunk, out) => ((size += chunk.length) > MOST_BYTES ? out.error() : out.enqueue(chunk)),
    });
    const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    return await new Response(inflated.pipeThrough(limit)).text();
  } catch (cause) {
    throw new Error(_("The link is damaged or cut off. Ask for it again."), { cause });
  }
}

/** A link for other people. @param {"./" | "build"} page @param {string} text @param {Rules} [rules] */
export async function shareLink(page, text, { format, date } = {}) {
  const parameters = new URLSearchParams({ d: await pack(text), ...(format && { format }), ...(date && { date }) });
  return publicAddress(`${page}#${parameters}`);
}

/** An address of ours, as other people reach it. @param {string} path */
export function publicAddress(path) {
  const { publicUrl } = document.body.dataset;
  return (publicUrl ? new URL(path, publicUrl) : new URL(fromRoot(path), location.href)).href;
}
