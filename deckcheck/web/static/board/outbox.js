// The marks that the desk has yet to acknowledge. They are kept in the browser's storage until it has.

import { Refused } from "../lib/api.js";
import { storage, update } from "./store.js";

/** @typedef {{mark: Mark, reason?: string}} Letter `reason` is why the desk refused it. */

const MOST_AT_ONCE = 100;

export class Outbox {
  /** Storage may be off, so this is the copy that counts. @type {Map<string, Letter>} */
  #letters = new Map();
  /** @type {BoardState["refused"]} */
  #refused = [];
  #prefix;

  /** @param {string} prefix */
  constructor(prefix) {
    this.#prefix = prefix;
    for (const letter of storage.keys(prefix).map(storage.get))
      if (letter?.mark) this.#letters.set(letter.mark.id, letter);
    this.#tell();
  }

  marks() {
    return [...this.#letters.values()].map(({ mark }) => mark);
  }

  /** @param {Mark[]} marks */
  add(marks) {
    for (const mark of marks) this.#put({ mark });
    this.#tell();
  }

  /**
   * Raises a waiting mark that another judge has changed meanwhile, since the desk would ignore it.
   * @param {Mark[]} marks
   */
  outbid(marks) {
    for (const other of marks) {
      const letter = this.#letters.get(other.id);
      const isTie = letter?.mark.version === other.version && letter.mark.outcome !== other.outcome;
      if (isTie) this.#put({ ...letter, mark: { ...letter.mark, version: other.version + 1 } });
    }
  }

  /** Takes marks out, unless they have been changed since. @param {Mark[]} marks */
  remove(marks) {
    for (const { id, version } of marks) {
      if ((this.#letters.get(id)?.mark.version ?? Infinity) > version) continue;
      this.#letters.delete(id);
      // Another tab may have stored a later version.
      if (!(storage.get(this.#prefix + id)?.mark.version > version)) storage.remove(this.#prefix + id);
    }
    this.#tell();
  }

  /**
   * Sends what waits. It throws if the desk cannot take marks at all just now.
   * @param {(marks: Mark[]) => Promise<unknown>} sendMarks
   */
  async send(sendMarks) {
    const waiting = [...this.#letters.values()].flatMap(({ mark, reason }) => (reason === undefined ? [mark] : []));
    for (let at = 0; at < waiting.length; at += MOST_AT_ONCE) {
      await this.#sendSome(waiting.slice(at, at + MOST_AT_ONCE), sendMarks);
    }
  }

  /**
   * Halves a refused batch, so that one bad mark holds up no other.
   * @param {Mark[]} marks
   * @param {(marks: Mark[]) => Promise<unknown>} sendMarks
   */
  async #sendSome(marks, sendMarks) {
    try {
      await sendMarks(marks);
      this.remove(marks);
    } catch (error) {
      if (!(error instanceof Refused) || error.status >= 500) throw error;
      const [[mark], half] = [marks, marks.length >> 1];
      if (half) {
        await this.#sendSome(marks.slice(0, half), sendMarks);
        await this.#sendSome(marks.slice(half), sendMarks);
      } else if (this.#letters.get(mark.id)?.mark === mark) {
        this.#put({ mark, reason: error.message });
        this.#tell();
      }
    }
  }

  /** @param {Letter} letter */
  #put(letter) {
    this.#letters.set(letter.mark.id, letter);
    storage.set(this.#prefix + letter.mark.id, letter);
  }

  #tell() {
    const refused = [...this.#letters.values()].flatMap(({ mark, reason }) =>
      reason === undefined ? [] : [{ mark, reason }],
    );
    if (JSON.stringify(refused) !== JSON.stringify(this.#refused)) this.#refused = refused;
    update({ unsent: this.#letters.size - refused.length, refused: this.#refused });
  }
}
