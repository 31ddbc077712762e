"""Which cards a card can find in the Deck, and Small World's bridges."""

from collections.abc import Callable, Iterator, Sequence

from deckcheck.cards.card import Card
from deckcheck.cards.effects import Effects, Terms
from deckcheck.cards.index import CardIndex
from deckcheck.support.memo import Memo
from deckcheck.support.messages import CardName, say

Test = Callable[[Card], bool]
SMALL_WORLD = "Small World"


class Finder:
    def __init__(self, cards: CardIndex, test_of: Callable[[str, str], Test]) -> None:
        """`test_of` makes the test of one filter."""
        self._cards, self._test_of = cards, test_of
        self._tests: Memo[str, Test] = Memo(self._test)

    def finds(self, finder: Card, card: Card) -> bool:
        fits = any(self.fits(card, terms) for terms in self._cards.effects[finder.key].finds)
        return fits and card.is_deck_card and self._cards.home(card.ref) == "main"

    def fits(self, card: Card, terms: Terms) -> bool:
        return all(self._tests[term](card) for term in terms)

    def _test(self, term: str) -> Test:
        key, _, value = term.removeprefix("-").partition(":")
        test = self._test_of(key, value)
        return (lambda card: not test(card)) if term.startswith("-") else test


def doubt_about(finder: Card, effects: Effects) -> str | None:
    """Why a list of the cards that it finds may not be right."""
    if finder.name == SMALL_WORLD:
        return say("what Small World finds depends on the deck. `deckcheck bridges DECK` shows it.")
    if effects.reach == "unclear":
        some = say("a part of the text of %(card)s was not understood, so some of the cards that it finds are missing.")
        every = say("a part of the text of %(card)s was not understood, so all of the cards that it finds are missing.")
        return (some if effects.finds else every).filled(card=CardName(finder.name))
    if effects.reach == "rough":
        return say(
            "%(card)s has a further condition that was not applied, so it may not find all of these.",
            card=CardName(finder.name),
        )
    return (
        None
        if effects.finds
        else say("%(card)s is not known to add, Summon or Set a card from the Deck.", card=CardName(finder.name))
    )


def bridges(monsters: Sequence[Card], start: Card, end: Card) -> Iterator[Card]:
    """The monsters through which Small World leads from one in the hand to one in the Deck."""
    return (each for each in monsters if _share_one_fact(start, each) and _share_one_fact(each, end))


def _share_one_fact(first: Card, second: Card) -> bool:
    """An ATK or DEF of "?" is like no other."""
    facts = ((card.types[0], card.attribute, card.level, card.atk, card.defense) for card in (first, second))
    return sum(own is not None and own == other for own, other in zip(*facts, strict=True)) == 1
