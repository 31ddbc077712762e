"""A league's own lists, each in force from its day."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from deckcheck.formats.banlist import BanList
from deckcheck.support.days import Day
from deckcheck.support.errors import FormatError
from deckcheck.support.messages import say


class HouseLists(NamedTuple):
    """The lists in one folder. It answers the same questions about days as a `History` does."""

    folder: str
    by_day: Mapping[Day, BanList]
    """Oldest first, and never empty."""
    files: tuple[str, ...]

    @property
    def days(self) -> Sequence[Day]:
        return list(self.by_day)

    def day_in_force(self, day: Day) -> Day | None:
        return max((each for each in self.by_day if each <= day), default=None)

    def day_after(self, day: Day) -> Day | None:
        return min((each for each in self.by_day if each > day), default=None)

    def in_force(self, day: Day) -> BanList:
        """The list of a day. One before the first list is an error, since to go by no list would pass every deck."""
        if effective := self.day_in_force(day):
            return self.by_day[effective]
        cause = say("No list here is in force on %(day)s. The first is of %(first)s.", day=day, first=self.days[0])
        raise FormatError(cause, path=self.folder)
