"""A ban list, and the dated series of one game's lists."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from deckcheck.support.days import days_between, shift, today

UNLIMITED = 3
STATUS_KEYS = ("forbidden", "limited", "semi-limited", "unlimited")
STATUS_NAMES = ("Forbidden", "Limited", "Semi-Limited", "Unlimited")
FRESH_FOR_DAYS = 7
READING_DELAY_DAYS = 7
_RUN_UPDATE = "Run `deckcheck update`"

Gap = tuple[str, str]
"""The first and the last day of a range in which a list may be missing."""


class Game(NamedTuple):
    title: str
    uses_points: bool = False
    is_read_daily: bool = False
    """Whether the feed has a file for every day, dated when it was read rather than when a list took effect."""

    @property
    def unlisted(self) -> int:
        """The limit or the points of a card that a list leaves out."""
        return 0 if self.uses_points else UNLIMITED


GAMES = {
    "tcg": Game("TCG"),
    "ocg": Game("OCG"),
    "master-duel": Game("Master Duel"),
    "genesys": Game("Genesys", uses_points=True, is_read_daily=True),
}


class BanList(NamedTuple):
    """Limits and points are by card key, so an entry binds even before the card data has the card."""

    name: str
    effective: str | None = None
    limits: Mapping[int, int] = {}
    points: Mapping[int, int] = {}
    whitelist: frozenset[int] | None = None
    unknown_passcodes: Sequence[int] = ()
    """Entries of a user's file that name no known card."""
    unknown_names: Sequence[str] = ()
    """The same, of a fetched list."""
    cap: int | None = None
    """The most points that a deck may have, if the list itself says."""


def with_gap(gaps: Sequence[Gap], first: str, last: str) -> list[Gap]:
    """Joins the new gap to the last one if they touch."""
    if gaps and gaps[-1][1] == shift(first, -1):
        return [*gaps[:-1], (gaps[-1][0], last)]
    return [*gaps, (first, last)]


class CardDoubt(NamedTuple):
    """Another word on some cards' limits or points, which may be the right one on a range of days."""

    first: str
    last: str | None
    entries: Sequence[tuple[int, int]]
    """Card keys, each with its other limit or points."""
    source: str
    """Words to follow "in"."""


def dated_list(game: str, effective: str, entries: Mapping[int, int]) -> BanList:
    name = f"{GAMES[game].title} list of {effective}"
    if GAMES[game].uses_points:
        return BanList(name, effective, points=entries)
    return BanList(name, effective, limits=entries)


class History(NamedTuple):
    """Every known list of one game, announced ones included."""

    game: str
    days: Sequence[str]
    entries: Mapping[str, Mapping[int, int]]
    """By day, each card's limit or points. Subscript it: a list may be loaded only when asked for."""
    confirmed: str
    """The last day on which the source said that nothing newer was in force."""
    gaps: Sequence[Gap] = ()
    """Those that an update may fill."""
    lasting_gaps: Sequence[Gap] = ()
    """Those for which the feed's files are empty."""
    card_doubts: Sequence[CardDoubt] = ()
    unknown_names: Mapping[str, Sequence[str]] = {}
    """By list, its entries that name no known card."""
    amendments: Sequence[str] = ()
    """Those of `days` on which the feed altered a list rather than published one."""

    def day_in_force(self, day: str) -> str | None:
        position = bisect_right(self.days, day)
        return self.days[position - 1] if position else None

    def day_after(self, day: str) -> str | None:
        position = bisect_right(self.days, day)
        return self.days[position] if position < len(self.days) else None

    def in_force(self, day: str) -> BanList | None:
        effective = self.day_in_force(day)
        if effective is None:
            return None
        banlist = dated_list(self.game, effective, self.entries[effective])
        return banlist._replace(unknown_names=self.unknown_names.get(effective, ()))

    def doubt(self, day: str) -> str | None:
        """Why the list in force on `day` may not be the one that we hold."""
        title = GAMES[self.game].title
        for gaps, remedy in ((self.lasting_gaps, "The feed has none for those days."), (self.gaps, _RUN_UPDATE + ".")):
            for first, last in gaps:
                if first <= day <= last:
                    return f"A {title} list may be missing between {first} and {last}. {remedy}"
        if days_between(self.confirmed, day) > FRESH_FOR_DAYS:
            too_soon = days_between(today(), day) > FRESH_FOR_DAYS
            return (
                f"The {title} lists were last confirmed on {self.confirmed}, so a newer one may be "
                f"in force on {day}. {_RUN_UPDATE}{' nearer the day' if too_soon else ''}."
            )
        following = self.day_after(day)
        if GAMES[self.game].is_read_daily and following and days_between(day, following) <= READING_DELAY_DAYS:
            return (
                f"The {title} list of {following} is dated by the day that it was first read, "
                f"so it may already have been in force on {day}."
            )
        return None
