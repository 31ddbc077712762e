"""When a card came out in a region, as far as the data can tell."""

from typing import NamedTuple

from deckcheck.cards.card import Card
from deckcheck.support.days import NO_DAY, Day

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
        if self.is_dated:
            return f"on {self.earliest}"
        if self.latest == PERHAPS_NEVER:
            return f"not before {self.earliest}, if at all"
        if self.latest is None:
            return f"after {self.earliest}" if self.earliest else "on an unknown day"
        return f"between {self.earliest} and {self.latest}" if self.earliest else f"by {self.latest}"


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
