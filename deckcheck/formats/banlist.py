"""A ban list, and the dated series of one game's lists."""

from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from deckcheck.support.days import days_between, today
from deckcheck.support.memo import Memo

UNLIMITED = 3
STATUS_KEYS = ("forbidden", "limited", "semi-limited", "unlimited")
STATUS_NAMES = ("Forbidden", "Limited", "Semi-Limited", "Unlimited")
FRESH_FOR_DAYS = 7


class Game(NamedTuple):
    title: str
    uses_points: bool = False


GAMES = {
    "tcg": Game("TCG"),
    "ocg": Game("OCG"),
    "master-duel": Game("Master Duel"),
    "genesys": Game("Genesys", uses_points=True),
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


def dated_list(game: str, effective: str, entries: Mapping[int, int]) -> BanList:
    name = f"{GAMES[game].title} list of {effective}"
    if GAMES[game].uses_points:
        return BanList(name, effective, points=entries)
    return BanList(name, effective, limits=entries)


class History:
    """Every known list of one game, announced ones included."""

    def __init__(
        self,
        game: str,
        days: Sequence[str],
        load: Callable[[str], Mapping[int, int]],
        confirmed: str,
        gaps: Sequence[tuple[str, str]] = (),
    ) -> None:
        self.game = game
        self.days = days
        self.entries: Memo[str, Mapping[int, int]] = Memo(load)
        self.confirmed = confirmed
        """The last day on which the source said that nothing newer was in force."""
        self.gaps = gaps
        """Ranges of days in which a list may be missing."""

    def day_in_force(self, day: str) -> str | None:
        position = bisect_right(self.days, day)
        return self.days[position - 1] if position else None

    def day_after(self, day: str) -> str | None:
        position = bisect_right(self.days, day)
        return self.days[position] if position < len(self.days) else None

    def in_force(self, day: str) -> BanList | None:
        effective = self.day_in_force(day)
        return dated_list(self.game, effective, self.entries[effective]) if effective else None

    def doubt(self, day: str) -> str | None:
        """Why the list in force on `day` may not be the one that we hold."""
        title = GAMES[self.game].title
        for first, last in self.gaps:
            if first <= day <= last:
                return f"A {title} list may be missing between {first} and {last}. Run `deckcheck update`."
        if days_between(self.confirmed, day) > FRESH_FOR_DAYS:
            too_soon = days_between(today(), day) > FRESH_FOR_DAYS
            return (
                f"The {title} lists were last confirmed on {self.confirmed}, so a newer one may be "
                f"in force on {day}. Run `deckcheck update`{' nearer the day' if too_soon else ''}."
            )
        return None
