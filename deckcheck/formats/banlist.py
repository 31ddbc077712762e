"""A ban list, and a dated series of them."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from deckcheck.cards.card import Card
from deckcheck.formats.games.table import LIST_SERIES
from deckcheck.support.days import Day, days_between, shift, today
from deckcheck.support.messages import say, sentences

STATUS_KEYS = ("forbidden", "limited", "semi-limited", "unlimited")
FRESH_FOR_DAYS = 7
READING_DELAY_DAYS = 7
_RUN_UPDATE = say("Run `deckcheck update`.")

Gap = tuple[Day, Day]
"""The first and the last day of a range in which a list may be missing."""


class CardGroup(NamedTuple):
    """Cards that share one limit."""

    name: str
    limit: int
    keys: frozenset[int]

    def holds(self, card: Card) -> bool:
        """Whether the card is in the group, itself or by the name that it is always treated as."""
        return card.key in self.keys or card.name_key in self.keys


class UsedFilter(NamedTuple):
    """A search filter that stands for cards in a format or a list."""

    text: str
    heading: str
    """The key that it is under, such as "forbidden"; or for a group, "group NAME"."""
    path: str
    line: int
    keys: frozenset[int]
    untold: frozenset[int] = frozenset()
    """The cards whose text it would need, and the data lacks."""
    named: frozenset[int] = frozenset()
    """Those that the same file names outright, which outranks it."""
    idle_parts: tuple[str, ...] = ()
    """Its conditions that no card meets, such as a misspelt archetype in an exclusion."""

    def caught(self, key: int) -> bool:
        return key in self.keys and key not in self.named


class BanList(NamedTuple):
    """Limits and points are by card key, so an entry binds even before the card data has the card."""

    name: str
    effective: Day | None = None
    limits: Mapping[int, int] = {}
    points: Mapping[int, int] = {}
    whitelist: frozenset[int] | None = None
    unknown_passcodes: Sequence[int] = ()
    """Entries of a user's file that name no known card."""
    unknown_names: Sequence[str] = ()
    """The same, of a fetched list."""
    cap: int | None = None
    """The most points that a deck may have, if the list itself says."""
    groups: Sequence[CardGroup] = ()
    filters: Sequence[UsedFilter] = ()


def with_gap(gaps: Sequence[Gap], first: Day, last: Day) -> list[Gap]:
    """Joins the new gap to the last one if they touch."""
    if gaps and gaps[-1][1] == shift(first, -1):
        return [*gaps[:-1], (gaps[-1][0], last)]
    return [*gaps, (first, last)]


class CardDoubt(NamedTuple):
    """Another word on some cards' limits or points, which may be the right one on a range of days."""

    first: Day
    last: Day | None
    entries: Sequence[tuple[int, int]]
    """Card keys, each with its other limit or points."""
    source: str
    """Where the other values stand, for a message."""


def dated_list(series: str, effective: Day, entries: Mapping[int, int]) -> BanList:
    name = say("%(title)s list of %(day)s", title=LIST_SERIES[series].title, day=effective)
    if LIST_SERIES[series].uses_points:
        return BanList(name, effective, points=entries)
    return BanList(name, effective, limits=entries)


class History(NamedTuple):
    """Every known list of one series, announced ones included."""

    series: str
    days: Sequence[Day]
    entries: Mapping[Day, Mapping[int, int]]
    """By day, each card's limit or points. Subscript it: a list may be loaded only when asked for."""
    confirmed: Day
    """The last day on which the source said that nothing newer was in force."""
    gaps: Sequence[Gap] = ()
    """Those that an update may fill."""
    lasting_gaps: Sequence[Gap] = ()
    """Those for which the feed's files are empty."""
    card_doubts: Sequence[CardDoubt] = ()
    unknown_names: Mapping[Day, Sequence[str]] = {}
    """By list, its entries that name no known card."""
    amendments: Sequence[Day] = ()
    """Those of `days` on which the feed altered a list rather than published one."""
    groups: Mapping[Day, Sequence[CardGroup]] = {}
    """By list, its limits on groups of cards."""

    def day_in_force(self, day: Day) -> Day | None:
        position = bisect_right(self.days, day)
        return self.days[position - 1] if position else None

    def day_after(self, day: Day) -> Day | None:
        position = bisect_right(self.days, day)
        return self.days[position] if position < len(self.days) else None

    def in_force(self, day: Day) -> BanList | None:
        effective = self.day_in_force(day)
        if effective is None:
            return None
        banlist = dated_list(self.series, effective, self.entries[effective])
        return banlist._replace(
            unknown_names=self.unknown_names.get(effective, ()), groups=self.groups.get(effective, ())
        )

    def doubt(self, day: Day) -> str | None:
        """Why the list in force on `day` may not be the one that we hold."""
        title = LIST_SERIES[self.series].title
        for gaps, remedy in (
            (self.lasting_gaps, say("The feed has none for those days.")),
            (self.gaps, _RUN_UPDATE),
        ):
            for first, last in gaps:
                if first <= day <= last:
                    gap = say("A %(title)s list may be missing between %(first)s and %(last)s.")
                    return sentences(gap.filled(title=title, first=first, last=last), remedy)
        if days_between(self.confirmed, day) > FRESH_FOR_DAYS:
            too_soon = days_between(today(), day) > FRESH_FOR_DAYS
            remedy = say("Run `deckcheck update` nearer the day.") if too_soon else _RUN_UPDATE
            if not LIST_SERIES[self.series].has_feed:
                remedy = say("They have no live source, so see Konami's own page.")
            age = say(
                "The %(title)s lists were last confirmed on %(confirmed)s, so a newer one may be in force on %(day)s."
            )
            return sentences(age.filled(title=title, confirmed=self.confirmed, day=day), remedy)
        following = self.day_after(day)
        if LIST_SERIES[self.series].is_read_daily and following and days_between(day, following) <= READING_DELAY_DAYS:
            return say(
                "The %(title)s list of %(following)s is dated by the day that it was first read, so it may already "
                "have been in force on %(day)s.",
                title=title,
                following=following,
                day=day,
            )
        return None
