"""Which cards a deck has room for."""

from collections import Counter
from collections.abc import Sequence

from deckcheck.cards.card import Card
from deckcheck.formats.ruleset import Ruleset


class Room:
    """Tells which cards a deck can add, by the pool, the limits, the points and the collection, but not its size."""

    def __init__(self, held: Sequence[Card], rules: Ruleset) -> None:
        """`held` has each copy."""
        self._held, self._rules = held, rules
        self._keys, self._names = {card.key for card in held}, Counter(card.name_key for card in held)
        self._points = sum(rules.points.get(card.key, 0) for card in held)

    def takes(self, card: Card) -> bool:
        """Whether the deck lacks it, and one copy is surely legal there."""
        rules, format = self._rules, self._rules.format
        if card.key in self._keys or not card.is_deck_card or not rules.can_get(card) or rules.is_undated(card):
            return False
        if self._names[card.name_key] >= min(rules.limit(card), rules.safe_copies.get(card.name_key, format.copies)):
            return False
        if (cost := rules.points.get(card.key, 0)) and self._points + cost > (format.points or 0):
            return False
        if any(group.holds(card) and sum(map(group.holds, self._held)) >= group.limit for group in rules.groups):
            return False
        if (kind := rules.legend_kind(card)) and kind in map(rules.legend_kind, self._held):
            return False
        return card.key not in rules.other_values
