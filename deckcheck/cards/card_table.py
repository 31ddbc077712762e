"""Cards by the refs that decks hold."""

from collections.abc import Mapping

from deckcheck.cards.card import Card, CardRef


class CardTable:
    """A plain table, which a result can carry. `CardIndex` is the one that knows every card."""

    def __init__(self, by_ref: Mapping[CardRef, Card | None]) -> None:
        self.by_ref = by_ref

    def label(self, ref: CardRef) -> str:
        """The English name, or what the deck said if that is no card."""
        card = self.by_ref[ref]
        return card.name if card else f"{ref:08d}" if isinstance(ref, int) else ref

    def identity(self, ref: CardRef) -> CardRef:
        """The same for every artwork and name of one card."""
        card = self.by_ref[ref]
        return card.ref if card else ref

    def __eq__(self, other: object) -> bool:
        return isinstance(other, CardTable) and self.by_ref == other.by_ref
