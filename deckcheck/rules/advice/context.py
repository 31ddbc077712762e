"""What a deck has to work with in a duel."""

from collections.abc import Container, Iterable

from deckcheck.cards.card import Card, split
from deckcheck.decks.deck import Deck
from deckcheck.formats.ruleset import Ruleset
from deckcheck.rules.finding import Finding, Places, by_card


class AdviceContext:
    """The Side Deck is left out, since it is not there in the first duel."""

    def __init__(self, deck: Deck, rules: Ruleset) -> None:
        self.deck = deck
        self.rules = rules
        refs = [*deck.main, *deck.extra]
        self._refs = by_card(refs, rules.cards)
        copies = [card for ref in refs if (card := rules.cards.by_ref[ref]) and card.is_deck_card]
        self.cards = list(dict.fromkeys(copies))
        self.monsters = [card for card in copies if card.kind == "Monster"]
        """One for each copy."""
        self.main_monsters = [card for card in self.monsters if not card.extra_type]
        self.names = {name for card in self.cards for name in (card.name, card.treated_as, *split(card.poses_as))}
        self.has_unknown_cards = len(copies) < len(refs)
        """An unknown card might be the very one that is missing."""

    def can(self, *traits: str, besides: Container[Card] = ()) -> bool:
        """`besides` are the cards in question, which cannot help before they are Summoned."""
        return self.has_unknown_cards or any(card.has(*traits) for card in self.cards if card not in besides)

    def advice(self, rule: str, message: str, cards: Iterable[Card]) -> Finding:
        subjects = list(dict.fromkeys(cards))
        refs = [ref for card in subjects for ref in self._refs[card]]
        return Places(self.deck, refs).finding(rule, message, subjects[0] if len(subjects) == 1 else None, refs)
