"""Orders the timestamps of a sign-up sheet, which do not say whether the day or the month comes first."""

import datetime
import re
import warnings
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache

from dateutil import parser, tz

from deckcheck.intake.sign_up.timestamps import in_english

_DAY_AND_MONTH = r"(?<![\d/.:-])(\d\d?)([/.-])(\d\d?)\2\d\d"
_ISO = r"20\d\d-\d\d-\d\d[T ]\d\d:\d\d(:\d\d(\.\d{1,6})?)?(Z|[+-]\d\d:\d\d)?"
_MOST_REMEMBERED = 32_768
"""A desk orders the same timestamps again after each change."""
_HOURS_FROM_UTC = {
    "UTC": 0, "GMT": 0, "BST": 1, "CET": 1, "CEST": 2, "EET": 2, "EEST": 3, "JST": 9, "AEST": 10, "AEDT": 11,
    "EST": -5, "EDT": -4, "CST": -6, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7,
    "MEZ": 1, "MESZ": 2, "OEZ": 2, "OESZ": 3, "KST": 9,
}  # fmt: skip
_ZONES = {name: tz.tzoffset(name, 3600 * hours) for name, hours in _HOURS_FROM_UTC.items()}


def read_times(stamps: Sequence[str], day: datetime.date | None) -> list[list[datetime.datetime]]:
    """The readings of each timestamp of one sheet. The first is in the order that puts the sheet nearest to `day`."""
    stamps = list(map(_in_english, stamps))
    orders = tuple(_possible_orders(stamps))
    times = [list(_moments(stamp, orders)) for stamp in stamps]
    if day and sum(abs((own[0].date() - day).days) - abs((own[-1].date() - day).days) for own in times if own) > 0:
        return [own[::-1] for own in times]
    return times


@lru_cache(_MOST_REMEMBERED)
def _in_english(stamp: str) -> str:
    return stamp if re.fullmatch(_ISO, stamp) else in_english(stamp)


def _possible_orders(stamps: Iterable[str]) -> list[bool]:
    """Whether the day may come first, the month, or either, going by all the timestamps of one sheet."""
    dates = [found for stamp in stamps if (found := re.search(_DAY_AND_MONTH, stamp))]
    is_day_first = any(int(date[1]) > 12 or date[2] == "." for date in dates)
    is_month_first = any(int(date[3]) > 12 for date in dates)
    return [is_day_first] if is_day_first != is_month_first else [True, False]


@lru_cache(_MOST_REMEMBERED)
def _moments(stamp: str, orders: tuple[bool, ...]) -> Sequence[datetime.datetime]:
    """A timestamp in each order that it can be read in. Empty if it is none, or lacks a part of its date."""
    if re.fullmatch(_ISO, stamp):
        with suppress(ValueError):
            return [datetime.datetime.fromisoformat(stamp)] * len(orders)
    is_open = re.search(_DAY_AND_MONTH, stamp) is not None
    try:
        with warnings.catch_warnings(action="ignore"):
            readings = [
                {parser.parse(stamp, default=day, dayfirst=order and is_open, tzinfos=_ZONES) for day in _DEFAULTS}
                for order in orders
            ]
    except (ValueError, OverflowError):
        return []
    return [reading.pop() for reading in readings] if all(len(reading) == 1 for reading in readings) else []


_DEFAULTS = (datetime.datetime(2001, 1, 1), datetime.datetime(2002, 3, 3))
"""A timestamp that lacks a part reads differently with each."""


def is_before(first: Sequence[datetime.datetime], second: Sequence[datetime.datetime], is_one_sheet: bool) -> bool:
    """Whether it is so in every reading. Within one sheet, both are read in the same order."""
    if not first or not second or (first[0].tzinfo is None) != (second[0].tzinfo is None):
        return False
    pairs = zip(first, second, strict=True) if is_one_sheet else ((a, b) for a in first for b in second)
    # A date with no hour may be any time of that day.
    return all(a < b if a.time() != datetime.time() else a.date() < b.date() for a, b in pairs)
