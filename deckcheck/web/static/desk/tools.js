// What is done to the whole event: its phases, its files and its links.

import { publicAddress } from "../lib/address.js";
import { fromRoot } from "../lib/api.js";
import { bullets, byId, field, fill, h } from "../lib/dom.js";
import { ask, eventRequest, keepKey, slug } from "../lib/event.js";
import { download, sentFile } from "../lib/transfer.js";
import { _, ngettext, sentence } from "../lib/words.js";
import { copyBox } from "../parts/copy-box.js";
import { openDialog } from "../parts/dialog.js";
import { notice } from "../parts/notices.js";
import { offerButton, openMenu } from "./buttons.js";
import { openChange } from "./changes.js";
import { openHistory } from "./history.js";
import { openPublishing } from "./publishing.js";
import { confirmRuling } from "./rulings.js";

/** @typedef {import("./buttons.js").Offer} Offer */

/** @param {Api["EventInfo"]} event @param {boolean} isHead */
export function showTools(event, isHead) {
  const { phase, erased } = event;
  /** @type {Offer} */
  const next = phase === "open" ? [_("Close entries"), close] : [_("Publish…"), openPublishing];
  /** @type {(Offer | false)[]} */
  const ofHead = [
    !erased && [_("Import entries"), importEntries],
    !erased && [_("Replace the roster"), replaceRoster],
    !erased && [phase === "open" ? _("Change the deadline") : _("Open entries again"), () => reopen(event)],
    phase === "published" && [_("Take back the published lists"), close],
    [_("Export everything"), async () => download(`${slug}.zip`, await eventRequest("/export"))],
    newLink(_("New link for the judges"), "judges"),
    newLink(_("New link for the head judge"), "head-judge"),
    !erased && [_("Erase the personal details"), erase],
  ];
  /** @type {Offer[]} */
  const offers = [
    [_("Poster and the players' link"), showPoster],
    ...(isHead ? ofHead.filter((each) => each !== false) : []),
    [_("Sign out on this device"), signOut],
  ];
  fill(
    byId("event-tools"),
    isHead && offerButton(next, "primary"),
    phase === "published" && h("a", { class: "button", href: fromRoot(`events/${slug}/lists`) }, _("Public page")),
    offerButton([_("History"), () => openHistory(isHead)], ""),
    offerButton([_("More"), () => openMenu(event.name, offers)], ""),
  );
}

/** @param {Api["PhaseBody"]} body */
async function setPhase(body) {
  await ask("/phase", { method: "PUT", body });
}

function close() {
  const words = h("p", {}, _("Players can then neither hand in nor change a list, and no list is public."));
  openChange(_("Close entries"), words, _("Close entries"), () => setPhase({ phase: "closed" }));
}

/** @param {Api["EventInfo"]} event */
function reopen({ deadline }) {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const time = new Date(deadline ?? 0);
  const local = new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
  const box = h("input", { type: "datetime-local", value: time > new Date() && local });
  const fields = field(
    _("Entries close at"),
    box,
    _("In the time zone %(zone)s. Leave it empty for no deadline.", { zone: timeZone }),
  );
  const change = () => setPhase({ phase: "open", deadline: box.value ? `${box.value} ${timeZone}` : "none" });
  openChange(_("Take entries"), fields, _("Take entries"), change);
}

/** @param {string} label @param {string} entry @returns {Offer} */
function newLink(label, entry) {
  return [label, () => confirmRuling(label, _("The old link stops working on every device."), { kind: "link", entry })];
}

function showPoster() {
  const address = publicAddress(`events/${slug}`);
  const isLocal = /^(localhost|127\.|\[::1\])/.test(new URL(address).host);
  const save = async () => download(`${slug}-poster.pdf`, await eventRequest("/poster"));
  openDialog(_("Poster and the players' link"), [
    isLocal &&
      notice(_("No phone can reach this address. Open this page by the server's address on your network first.")),
    copyBox(_("The players' link"), address),
    offerButton([_("Download the poster"), save], "primary"),
  ]);
}

function importEntries() {
  const box = h("input", { type: "file", required: true, multiple: true });
  const hint = _("Deck files, forms, a sign-up sheet or a zip. Put a sheet and its uploaded files into one zip.");
  openChange(_("Import entries"), field(_("Files"), box, hint), _("Import"), async () => {
    /** @type {Api["Imported"][]} */
    const results = [];
    for (const file of box.files ?? []) results.push(await ask("/imports", { body: { file: await sentFile(file) } }));
    const [added, known] = [results.flatMap((each) => each.added), results.flatMap((each) => each.already_there)];
    const passed = results.flatMap((each) => [
      ...each.notices.map(({ message }) => sentence(message)),
      ...each.passed_over,
    ]);
    const said = ngettext(
      "Added %(count)s entry. Already there: %(known)s.",
      "Added %(count)s entries. Already there: %(known)s.",
      added.length,
      { known: known.length },
    );
    if (!passed.length) return said;
    openDialog(_("Passed over"), [h("p", {}, said), bullets(passed)]);
  });
}

function replaceRoster() {
  const box = h("input", { type: "file", required: true });
  const hint = _("A table of names and IDs, or a name on each line. The entries and the rulings stay.");
  openChange(_("Replace the roster"), field(_("File"), box, hint), _("Replace"), async () => {
    for (const file of box.files ?? []) await ask("/roster", { method: "PUT", body: { file: await sentFile(file) } });
    return _("The roster is replaced.");
  });
}

function erase() {
  const box = h("input", { required: true, autocomplete: "off", autocapitalize: "off" });
  const fields = [
    notice(
      _(
        "This cannot be undone. Every name, ID, address, note and ruling goes, also from the published lists. Only the cards stay. Export first if you need a record.",
      ),
    ),
    field(_("To make sure, type %(slug)s", { slug }), box),
  ];
  openChange(_("Erase the personal details"), fields, _("Erase"), async () => {
    await ask("/erasure", { body: { slug: box.value.trim() } });
    return _("The personal details are erased.");
  });
}

function signOut() {
  keepKey("judge", "");
  location.replace(location.pathname);
}
