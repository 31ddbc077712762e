"""Opening hands: dealt, or counted."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from deckcheck.analysis.condition import parse_condition
from deckcheck.analysis.odds import chances, deal
from deckcheck.batch.resolver import RulesResolver
from deckcheck.cards.card import CardRef
from deckcheck.decks.deck import Deck
from deckcheck.formats.format import Format, OpeningHands
from deckcheck.rules.context import RuleContext
from deckcheck.rules.finding import document
from deckcheck.rules.siding import sided_deck
from deckcheck.support.days import today
from deckcheck.support.errors import InputError
from deckcheck.workspace.reading import cards_of


class HandRequest(NamedTuple):
    size: int | None
    """None means the opening hand."""
    is_second: bool
    siding: str | None


class Hands(NamedTuple):
    hands: Sequence[Sequence[tuple[CardRef, str]]]
    """Each card as the deck has it, with its name."""
    seed: int | None
    caveats: Sequence[str]

    def to_dict(self) -> dict[str, Any]:
        hands = [
            [{"passcode": ref if isinstance(ref, int) else None, "name": name} for ref, name in hand]
            for hand in self.hands
        ]
        return document((), seed=self.seed, hands=hands)


class Odds(NamedTuple):
    hand: int
    opening_hands: OpeningHands
    by_hand: Mapping[int, Fraction]
    """For `hand`, and for each opening hand that the deck is large enough for."""
    caveats: Sequence[str]

    @property
    def probability(self) -> Fraction:
        return self.by_hand[self.hand]

    def to_dict(self) -> dict[str, Any]:
        turns = {
            turn: float(self.by_hand[size]) if size in self.by_hand else None
            for turn, size in self.opening_hands._asdict().items()
        }
        return document(
            (), probability=float(self.probability), fraction=str(self.probability), hand=self.hand, **turns
        )


def draw(resolver: RulesResolver, deck: Deck, asked: HandRequest, count: int, seed: int | None) -> Hands:
    opening, caveats = _opening_hands(resolver, deck)
    dealt = deal(_sided(resolver, deck, asked.siding), _size(asked, opening), count, seed)
    cards = cards_of(resolver, deck)
    return Hands([[(ref, cards.label(ref)) for ref in hand] for hand in dealt], seed, caveats)


def odds(resolver: RulesResolver, deck: Deck, asked: HandRequest, condition: str) -> Odds:
    opening, caveats = _opening_hands(resolver, deck)
    cards, deck, size = cards_of(resolver, deck), _sided(resolver, deck, asked.siding), _size(asked, opening)
    parsed = parse_condition(condition, deck, cards)
    found = chances(deck, parsed, [size, *(usual for usual in opening if usual <= len(deck.main))], cards)
    absent = (f"the Main Deck has no {subject}." for subject in parsed.absent)
    return Odds(size, opening, found, [*caveats, *parsed.short_names, *absent])


def _size(asked: HandRequest, opening: OpeningHands) -> int:
    return opening[asked.is_second] if asked.size is None else asked.size


def _sided(resolver: RulesResolver, deck: Deck, plan: str | None) -> Deck:
    return deck if plan is None else sided_deck(RuleContext(deck, resolver.judge_for(deck).rules), plan)


def _opening_hands(resolver: RulesResolver, deck: Deck) -> tuple[OpeningHands, list[str]]:
    """A deck whose own format cannot be used still has odds, by today's rules and with a caveat."""
    try:
        request = resolver.request_for(deck)
        return resolver.catalog.format_of(request).opening_hands(resolver.catalog.day_of(request)), []
    except InputError:
        return Format().opening_hands(today()), ["the deck's format is unknown, so the first player does not draw."]
