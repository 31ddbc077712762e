"""What differs between lists."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from deckcheck.cards.card import Card
from deckcheck.cards.index import CardIndex
from deckcheck.formats.banlist import CardGroup, History
from deckcheck.formats.games.game import UNLIMITED
from deckcheck.formats.games.table import LIST_SERIES
from deckcheck.formats.standing import Standing, listed_as
from deckcheck.support.days import Day
from deckcheck.support.messages import CardName, say

if TYPE_CHECKING:
    from deckcheck.support import documents


class ListChange(NamedTuple):
    key: int
    passcode: int | None
    name: str
    before: int
    after: int
    """A limit, or points."""
    uses_points: bool
    group_before: str | None = None
    group_after: str | None = None
    """The group whose limit it shares, where the number is that limit."""

    @property
    def standing(self) -> Standing:
        return listed_as(self.after, self.uses_points, self.group_after)

    @property
    def status(self) -> str:
        return str(self.standing)

    def to_dict(self) -> "documents.ListChange":
        moved: documents.ListChange = {
            "passcode": self.passcode,
            "name": self.name,
            "from": self.before,
            "to": self.after,
        }
        if self.group_before or self.group_after:
            moved |= {"from_group": self.group_before, "to_group": self.group_after}
        return moved

    def __str__(self) -> str:
        return say(
            "%(card)s: %(before)s -> %(after)s",
            card=CardName(self.name),
            before=listed_as(self.before, self.uses_points, self.group_before),
            after=self.status,
        )


def _standings(values: Mapping[int, int], groups: Sequence[CardGroup]) -> dict[int, tuple[int, str | None]]:
    """By card key, its own value; or failing that its group's limit and name."""
    shared = {key: (group.limit, group.name) for group in reversed(groups) for key in group.keys}
    return {**shared, **{key: (value, None) for key, value in values.items()}}


def identify(key: int, cards: CardIndex) -> tuple[int | None, str]:
    """The passcode and name of a listed card, which the card data may not have yet."""
    card = cards.by_key[key]
    return (card.passcode, card.name) if card else (None, f"Konami number {key} (not in the card data yet)")


def list_changes(
    before: Mapping[int, int],
    after: Mapping[int, int],
    uses_points: bool,
    cards: CardIndex,
    groups_before: Sequence[CardGroup] = (),
    groups_after: Sequence[CardGroup] = (),
) -> list[ListChange]:
    """The cards that moved, those that end up most restricted first."""
    unlisted = (0 if uses_points else UNLIMITED, None)
    old, new, changes = _standings(before, groups_before), _standings(after, groups_after), []
    for key in {*old, *new}:
        was, now = old.get(key, unlisted), new.get(key, unlisted)
        if was != now:
            changes.append(ListChange(key, *identify(key, cards), was[0], now[0], uses_points, was[1], now[1]))
    return sorted(changes, key=lambda each: (-each.after if uses_points else each.after, each.status, each.name))


def card_timeline(card: Card, history: History) -> Iterator[tuple[Day, int, Standing]]:
    """Each day on which a card's limit or points changed, with the new value and standing."""
    uses_points = LIST_SERIES[history.series].uses_points
    unlisted = LIST_SERIES[history.series].unlisted
    keys = (card.key,) if uses_points else (card.key, card.name_key)
    last = listed_as(unlisted, uses_points)
    for day in history.days:
        value = min(history.entries[day].get(key, unlisted) for key in keys)
        shared = ((each.limit, each.name) for each in history.groups.get(day, ()) if each.holds(card))
        value, group = next(shared, (value, None)) if value == unlisted else (value, None)
        if (standing := listed_as(value, uses_points, group)) != last:
            yield day, value, standing
        last = standing
