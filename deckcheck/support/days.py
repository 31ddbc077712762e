"""Days are ISO strings inside deckcheck: they sort as dates do and cost nothing to load."""

import os
from datetime import date, timedelta

from deckcheck.support.errors import FormatError


def today() -> str:
    fixed = os.environ.get("DECKCHECK_TODAY")
    return parse_day(fixed) if fixed else date.today().isoformat()


def parse_day(value: str | date, line: int | None = None) -> str:
    if isinstance(value, date):
        return value.isoformat()[:10]
    try:
        if date.fromisoformat(value).isoformat() == value:
            return value
    except ValueError:
        pass
    raise FormatError(f'"{value}" is not a date. Write it as YYYY-MM-DD, such as 2026-06-01.', line)


def shift(day: str, days: int) -> str:
    return (date.fromisoformat(day) + timedelta(days)).isoformat()


def days_between(first: str, last: str) -> int:
    return (date.fromisoformat(last) - date.fromisoformat(first)).days
