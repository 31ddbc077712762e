// The files in the server's folder of decks.

import { messageOf } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { listFiles } from "../lib/folder.js";
import { _, sentence } from "../lib/words.js";
import { notice } from "../parts/notices.js";
import { entry, verdictLine } from "./entry.js";

/** @param {HTMLElement} container */
export async function showFiles(container) {
  try {
    const { files, complete } = await listFiles();
    fill(
      container,
      !complete && notice(_("The folder holds more files than can be listed. These are the first.")),
      files.length
        ? h("ul", { class: "entries" }, files.map(fileEntry))
        : h("p", { class: "muted" }, _("The folder has no decks yet. In the builder, choose “Save as a file”.")),
    );
  } catch (error) {
    fill(container, notice(messageOf(error)));
  }
}

/** @param {Api["ListedFile"]} file */
function fileEntry({ name, title, report, obstacle }) {
  const about = obstacle ? h("p", { class: "muted" }, sentence(obstacle)) : verdictLine(report);
  return entry(title ?? name, obstacle ? null : { file: name }, [about, title && h("p", { class: "muted" }, name)]);
}
