// The library of decks in this browser, and the folder of files if the server has one.

import { byId } from "../lib/dom.js";
import { hasFolder, takeKey } from "../lib/folder.js";
import { bringIn } from "../lib/handover.js";
import { exportedLibrary, importLibrary, onChangeElsewhere } from "../lib/library.js";
import { toast } from "../lib/toast.js";
import { download, onFile, sentFile } from "../lib/transfer.js";
import { ngettext } from "../lib/words.js";
import { showFiles } from "./files.js";
import { showKept } from "./kept.js";

show();
onChangeElsewhere(show);
addEventListener("hashchange", show);
byId("import").addEventListener("click", () => byId("file").click());
byId("export").addEventListener("click", () => download("deckcheck-library.json", exportedLibrary()));
onFile(byId("file", HTMLInputElement), async (file) => {
  const content = await sentFile(file);
  const added = importLibrary(await file.text());
  if (added === null) return bringIn(content);
  toast(ngettext("Added %(count)s deck.", "Added %(count)s decks.", added));
  show();
});

function show() {
  takeKey();
  showKept();
  if (hasFolder) showFiles(byId("files"));
}
