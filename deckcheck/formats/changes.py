"""What differs between lists."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from deckcheck.cards.card import Card
from deckcheck.cards.index import CardIndex
from deckcheck.formats.banlist import STATUS_NAMES, History
from deckcheck.formats.games.game import UNLIMITED
from deckcheck.formats.games.table import LIST_SERIES
from deckcheck.support.days import Day
from deckcheck.support.wording import plural


class ListChange(NamedTuple):
    key: int
    passcode: int | None
    name: str
    before: int
    after: int
    """A limit, or points."""
    uses_points: bool

    def to_dict(self) -> dict[str, object]:
        return {"passcode": self.passcode, "name": self.name, "from": self.before, "to": self.after}

    def __str__(self) -> str:
        before, after = (standing(value, self.uses_points) for value in (self.before, self.after))
        return f"{self.name}: {before} -> {after}"


def standing(value: int, uses_points: bool) -> str:
    return plural(value, "point") if uses_points else STATUS_NAMES[value]


def identify(key: int, cards: CardIndex) -> tuple[int | None, str]:
    """The passcode and name of a listed card, which the card data may not have yet."""
    card = cards.by_key[key]
    return (card.passcode, card.name) if card else (None, f"Konami number {key} (not in the card data yet)")


def list_changes(
    before: Mapping[int, int], after: Mapping[int, int], uses_points: bool, cards: CardIndex
) -> list[ListChange]:
    """The cards that moved, those that end up most restricted first."""
    unlisted = 0 if uses_points else UNLIMITED
    changes = [
        ListChange(key, *identify(key, cards), before.get(key, unlisted), after.get(key, unlisted), uses_points)
        for key in {*before, *after}
        if before.get(key, unlisted) != after.get(key, unlisted)
    ]
    return sorted(changes, key=lambda change: (-change.after if uses_points else change.after, change.name))


def card_timeline(card: Card, history: History) -> Iterator[tuple[Day, int]]:
    """Each day on which a card's limit or points changed, with the new value."""
    uses_points = LIST_SERIES[history.series].uses_points
    last = unlisted = LIST_SERIES[history.series].unlisted
    keys = (card.key,) if uses_points else (card.key, card.name_key)
    for day in history.days:
        value = min(history.entries[day].get(key, unlisted) for key in keys)
        if value != last:
            yield day, value
        last = value
