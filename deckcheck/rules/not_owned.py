"""A deck is built from the format's collection."""

from collections.abc import Iterator
from typing import NamedTuple

from deckcheck.cards.terms import remove
from deckcheck.rules.context import RuleContext
from deckcheck.rules.finding import Finding, RuleId
from deckcheck.rules.rule import Example, Rule
from deckcheck.support.messages import CardName, Message, say, sentences


class NotOwned(NamedTuple):
    name: str
    copies: int
    owned: int

    def __str__(self) -> str:
        fault = say("The collection has %(owned)s of %(card)s, but the deck has %(copies)s.")
        return sentences(self._filled(fault), remove(self.copies - self.owned))

    @property
    def refusal(self) -> str:
        return self._filled(say("The collection has %(owned)s of %(card)s, but the deck would have %(copies)s."))

    def _filled(self, fault: Message) -> str:
        return fault.filled(owned=self.owned, card=CardName(self.name), copies=self.copies)


def check(context: RuleContext) -> Iterator[Finding]:
    collection = context.rules.format.collection or {}
    for card, refs in context.by_card(context.refs).items():
        copies, owned = len(context.copies(refs)), collection.get(card.key, 0)
        if copies > owned:
            facts, fix = NotOwned(card.name, copies, owned), context.cuts(refs, copies - owned)
            yield context.finding(NOT_OWNED, facts, card=card, refs=refs, excess=copies - owned, fix=fix)


_LEAGUE, _FILES = "collection: data/owned.txt", {"owned.txt": "2 Sangan"}

NOT_OWNED = Rule(
    RuleId("not-owned"),
    "error",
    "The deck has more copies of a card than the format's `collection` holds.",
    "Copies are counted over all three decks. In the examples, the collection is 2 Sangan.",
    passes=[Example("main: [2 Sangan]", _LEAGUE, data_folder=_FILES)],
    fails=[Example("main: [3 Sangan]", _LEAGUE, data_folder=_FILES)],
    check=check,
    applies=lambda rules: rules.format.collection is not None,
)
