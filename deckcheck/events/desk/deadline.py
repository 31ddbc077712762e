"""A deadline: a moment, with its time zone."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime

from dateutil import tz

from deckcheck.support.errors import InputError
from deckcheck.support.messages import say
from deckcheck.support.wording import listing, quoted

_WRITTEN = r"(?P<time>\d{4}-\d\d-\d\d[T ]\d\d:\d\d[\d:.]*) *(?P<zone>\S*)"
_OFFSET = r"(?:UTC|GMT)?([+-])(\d\d?)(?::?(\d\d))?"
_ZONE_NAME = r"UTC|[A-Za-z_]+(/[A-Za-z_-]+){1,2}"
_EXAMPLES = listing(['"2026-06-05 18:00 Europe/Berlin"', "2026-06-05T18:00+02:00"], "or")


@dataclass(frozen=True, kw_only=True)
class Deadline:
    time: datetime
    zone: str | None

    @property
    def has_passed(self) -> bool:
        return self.time <= datetime.now(UTC)

    def __str__(self) -> str:
        offset = f"{self.time:%z}"
        zone = self.zone or (f"UTC{offset[:3]}:{offset[3:]}" if self.time.utcoffset() else "UTC")
        return f"{self.time:%Y-%m-%d %H:%M} {zone}"


def read_deadline(text: str) -> Deadline:
    """Reads a day, a time and a zone. The zone is never guessed, since a server often stands in another."""
    written = re.fullmatch(_WRITTEN, text.strip())
    if not written or not written["zone"]:
        raise InputError(
            say(
                "The deadline %(text)s needs a day, a time and a time zone, as in %(examples)s.",
                text=quoted(text),
                examples=_EXAMPLES,
            )
        )
    name = "UTC" if written["zone"].upper() in ("Z", "UTC", "GMT") else written["zone"]
    offset = re.fullmatch(_OFFSET, name)
    try:
        if offset:
            suffix = f"{offset[1]}{offset[2]:0>2}:{offset[3] or '00'}"
            return Deadline(time=datetime.fromisoformat(written["time"] + suffix), zone=None)
        time = datetime.fromisoformat(written["time"])
    except ValueError as error:
        raise InputError(
            say(
                "The deadline %(text)s is no real time. Write it as %(examples)s.",
                text=quoted(text),
                examples=_EXAMPLES,
            )
        ) from error
    zone = tz.gettz(name) if re.fullmatch(_ZONE_NAME, name) else None
    if zone is None:
        raise InputError(
            say(
                "The time zone %(name)s is not known. Write the deadline as %(examples)s.",
                name=quoted(name),
                examples=_EXAMPLES,
            )
        )
    time = time.replace(tzinfo=zone)
    if tz.datetime_ambiguous(time) or not tz.datetime_exists(time):
        raise InputError(
            say("The clocks change in %(name)s at that time. Give its offset instead, such as +02:00.", name=name)
        )
    return Deadline(time=datetime.fromisoformat(time.isoformat()), zone=name)
