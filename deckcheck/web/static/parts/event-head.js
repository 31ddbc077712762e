// What every page of an event says about it.

import { byId, fill } from "../lib/dom.js";
import { formatTitle } from "../lib/formats.js";
import { _, longDay } from "../lib/words.js";
import { notice } from "./notices.js";

/** A day and a time in the reader's own time zone, which it names. @param {string} time */
export function moment(time) {
  return new Date(time).toLocaleString(document.documentElement.lang, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  });
}

/** @param {Api["EventInfo"]} event */
export function showEventFacts({ format, date, phase, deadline }) {
  const open = deadline ? _("Entries close %(time)s", { time: moment(deadline) }) : _("Entries are open");
  const phases = { open, closed: _("Entries are closed"), published: _("The lists are public") };
  const text = [formatTitle(format), longDay(date), phases[phase]].join(" · ");
  if (byId("event-facts").textContent !== text) fill(byId("event-facts"), text);
}

/** @param {Child} message @param {...Child} buttons */
export function pageNotice(message, ...buttons) {
  fill(byId("page-notice"), message && notice(message, ...buttons));
}
