"""When a card came out in a region, as far as the data can tell."""

from typing import NamedTuple

from deckcheck.cards.card import Card
from deckcheck.support.days import NO_DAY, Day
from deckcheck.support.messages import say

LIVE_REGIONS = ("tcg", "ocg")
"""The regions that the live sources date, each in a column of cards.tsv."""
PERHAPS_NEVER = Day("9999-12-31")
"""As the latest day, it says that the data cannot tell whether the card has come out at all."""
_UNDATED = "?"


class Release(NamedTuple):
    earliest: Day = NO_DAY
    """The first day on which it can have been out."""
    latest: Day | None = None
    """The day by which it was out. None means by the day of the card data."""

    @classmethod
    def on(cls, day: Day) -> "Release":
        return cls(day, day)

    @property
    def is_dated(self) -> bool:
        return self.earliest == self.latest

    def __str__(self) -> str:
        """To follow "its release is" or "it came"."""
        if self.is_dated:
            return say("on %(day)s", day=self.earliest)
        if self.latest == PERHAPS_NEVER:
            return say("not before %(day)s, if at all", day=self.earliest)
        if self.latest is None:
            return say("after %(day)s", day=self.earliest) if self.earliest else say("on an unknown day")
        if self.earliest:
            return say("between %(first)s and %(last)s", first=self.earliest, last=self.latest)
        return say("by %(day)s", day=self.latest)


def live_release(card: Card, region: str) -> Release | None:
    """Reads a column of cards.tsv, which has a day, or "?" after the earliest day if that is all that is known."""
    cell: str = getattr(card, region)
    if not cell:
        return None
    return Release(Day(cell[:-1])) if cell.endswith(_UNDATED) else Release.on(Day(cell))


def with_live_release(card: Card, region: str, release: Release | None) -> Card:
    cell = "" if release is None else release.earliest + ("" if release.is_dated else _UNDATED)
    return card._replace(tcg=cell) if region == "tcg" else card._replace(ocg=cell)


def best_known(*releases: Release | None) -> Release | None:
    """The earliest that has a date, or failing that the one that may be earliest."""
    return min(filter(None, releases), key=lambda release: (not release.is_dated, release.earliest), default=None)
