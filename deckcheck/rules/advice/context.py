"""What a deck has to work with in a duel."""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from math import comb

from deckcheck.cards import traits
from deckcheck.cards.card import Card, names_of, split
from deckcheck.rules.context import RuleContext
from deckcheck.rules.finding import Facts, Finding
from deckcheck.rules.rule import Rule
from deckcheck.support.messages import say, say_count
from deckcheck.support.wording import card_names, listing

_IN_WORDS = {4: say("four-card hands"), 5: say("five-card hands"), 6: say("six-card hands")}


class AdviceContext:
    """The cards of the Main and Extra Decks. The Side Deck is left out, since it is not there in the first duel."""

    def __init__(self, context: RuleContext) -> None:
        self._context = context
        refs = [*context.deck.main, *context.deck.extra]
        self._refs = context.by_card(refs)
        copies = [card for ref in refs if (card := context.cards.by_ref[ref]) and card.is_deck_card]
        self.cards = [card for card in self._refs if card.is_deck_card]
        self.monsters = [card for card in copies if card.kind == "Monster"]
        """One for each copy."""
        self.main_monsters = [card for card in self.monsters if not card.extra_type]
        self.with_levels = [card for card in self.monsters if card.extra_type not in ("Xyz", "Link")]
        self.names = {name for card in self.cards for name in names_of(card)}
        self.with_trait: defaultdict[str, list[Card]] = defaultdict(list)
        for card in self.cards:
            for trait in split(card.traits):
                self.with_trait[trait].append(card)
        self.has_unknown_cards = len(copies) < len(refs)
        """An unknown card might be the very one that is missing."""

    def can(self, *traits: str, besides: Container[Card] = ()) -> bool:
        """`besides` are the cards in question, which cannot help before they are Summoned."""
        return self.has_unknown_cards or any(card not in besides for trait in traits for card in self.with_trait[trait])

    def needing_materials(self, extra_type: str) -> list[Card]:
        """The monsters of one type that only the rulebook's Summon can bring out."""
        ordinary = [card for card in self.cards if card.extra_type == extra_type and not card.has(traits.OWN_WAY)]
        return [card for card in ordinary if not self.can(traits.USES_EXTRA_DECK, besides=[card])]

    def levels_are_fixed(self, card: Card) -> bool:
        return not self.can(traits.CHANGES_LEVEL, traits.MAKES_MONSTERS, besides=[card])

    def advice(self, rule: Rule, facts: Facts, cards: Iterable[Card]) -> Finding:
        subjects = list(dict.fromkeys(cards))
        refs = [ref for card in subjects for ref in self._refs[card]]
        return self._context.finding(rule, facts, card=subjects[0] if len(subjects) == 1 else None, refs=refs)


def chance_of_none(copies: int, size: int, hand: int) -> float:
    return comb(size - copies, hand) / comb(size, hand)


def hands_of(size: int) -> str:
    return _IN_WORDS.get(size) or say("%(size)s-card hands", size=size)


def any_of(names: Sequence[str]) -> str:
    if len(names) <= 3:
        return listing(card_names(names), "or")
    return listing([*card_names(names[:2]), say_count("%(count)s other", "%(count)s others", len(names) - 2)], "or")
