"""The keys under which the first judges' page stored its marks, so that today's page can find them."""

import datetime
from functools import cache
from hashlib import sha256

from deckcheck.cards.card import SECTIONS
from deckcheck.rules.report import Report

_DAYS_BEFORE, _DAYS_AFTER = 7, 1
_DIGEST_LENGTH = 8


def earlier_keys(report: Report) -> str:
    """The starts of the list's keys, with spaces between. A key held the day, so there is one for each day nearby."""
    cards = [sorted(map(str, report.deck.section(section))) for section in SECTIONS] if report.deck else report.path
    start, end = f"({report.who or report.path!a}, {report.format!a}, ".encode(), f", {cards!a})".encode()
    return " ".join(sha256(start + day + end).hexdigest()[:_DIGEST_LENGTH] for day in _days_near(report.date))


@cache
def _days_near(day: datetime.date | None) -> list[bytes]:
    if day is None:
        return [b"None"]
    first, last = (
        max(day.toordinal() - _DAYS_BEFORE, 1),
        min(day.toordinal() + _DAYS_AFTER, datetime.date.max.toordinal()),
    )
    return [ascii(datetime.date.fromordinal(number)).encode() for number in range(first, last + 1)]
