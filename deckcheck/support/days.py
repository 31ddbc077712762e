"""Calendar days."""

import os
from datetime import date, timedelta
from typing import NewType

from deckcheck.support.errors import FormatError
from deckcheck.support.messages import say

Day = NewType("Day", str)
"""A valid date as YYYY-MM-DD. Such strings sort as dates do and cost nothing to load."""
NO_DAY = Day("")
"""Sorts before every day."""
UPCOMING, PREVIOUS = "upcoming", "previous"
DAY_WORDS = (UPCOMING, PREVIOUS, "today")
"""What can stand in place of a date."""


def today() -> Day:
    fixed = os.environ.get("DECKCHECK_TODAY")
    return parse_day(fixed) if fixed else Day(date.today().isoformat())


def parse_day(value: str | date, line: int | None = None) -> Day:
    if isinstance(value, date):
        return Day(value.isoformat()[:10])
    try:
        if date.fromisoformat(value).isoformat() == value:
            return Day(value)
    except (ValueError, TypeError):
        pass
    raise FormatError(say('"%(value)s" is not a date. Write it as YYYY-MM-DD, such as 2026-06-01.', value=value), line)


def shift(day: Day, days: int) -> Day:
    return Day((date.fromisoformat(day) + timedelta(days)).isoformat())


def days_between(first: Day, last: Day) -> int:
    return (date.fromisoformat(last) - date.fromisoformat(first)).days
