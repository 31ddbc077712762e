// Files and text on their way into and out of the page.

import { h } from "./dom.js";
import { toastFailure } from "./toast.js";
import { _ } from "./words.js";

/** What fits in a request once it is in base64. */
const MOST_MIB = 14;

/** @param {File} file @returns {Promise<SentFile>} */
export function sentFile(file) {
  return new Promise((resolve, reject) => {
    const { name } = file;
    if (file.size > MOST_MIB << 20) {
      throw new Error(_("%(name)s is over the limit of %(size)s MiB.", { name, size: MOST_MIB }));
    }
    const reader = new FileReader();
    reader.onload = () => resolve({ name, base64: /base64,(.*)$/.exec(String(reader.result))?.[1] ?? "" });
    reader.onerror = () => reject(new Error(_("%(name)s cannot be read. If it is a folder, zip it first.", { name })));
    reader.readAsDataURL(file);
  });
}

/**
 * Hands over a file that is dropped, pasted or chosen in `input`.
 * @param {HTMLInputElement | null} input
 * @param {(file: File) => Promise<unknown>} take
 */
export function onFile(input, take) {
  /** @param {FileList | null | undefined} files */
  const takeOne = (files) => {
    if (files && files.length > 1) toastFailure(_("Give one file at a time, or a zip of them all."));
    else if (files?.length) take(files[0]).catch(toastFailure);
  };
  const isOurs = (/** @type {DragEvent} */ event) =>
    Boolean(event.dataTransfer?.types.includes("Files")) && !(event.target instanceof HTMLInputElement);
  input?.addEventListener("change", () => {
    takeOne(input.files);
    input.value = "";
  });
  addEventListener("dragover", (event) => {
    if (document.body.classList.toggle("dropping", isOurs(event))) event.preventDefault();
  });
  addEventListener("dragleave", (event) => event.relatedTarget || document.body.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    document.body.classList.remove("dropping");
    if (!isOurs(event)) return;
    event.preventDefault();
    takeOne(event.dataTransfer?.files);
  });
  addEventListener("paste", ({ clipboardData }) => clipboardData?.getData("text") || takeOne(clipboardData?.files));
}

/** @param {string} name @param {Blob | string} content */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: content instanceof Blob ? content.type : "" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Copies the box's text, and leaves it selected. False if the browser refuses. @param {HTMLTextAreaElement} box */
export function copyFrom(box) {
  box.select();
  // The newer clipboard API is missing on plain HTTP, as at a venue.
  return document.execCommand("copy");
}

/** @param {string | null | undefined} title */
export function fileStem(title) {
  return (
    (title ?? "")
      .replace(/[^\p{L}\p{N}]+/gu, "-")
      .replace(/^-|-$/g, "")
      .slice(0, 60) || "deck"
  );
}
