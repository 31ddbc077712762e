"""A deck is built from the format's collection."""

from collections.abc import Iterator
from typing import NamedTuple

from deckcheck.rules.context import RuleContext
from deckcheck.rules.finding import Finding, RuleId
from deckcheck.rules.rule import Example, Rule


class NotOwned(NamedTuple):
    name: str
    copies: int
    owned: int

    def __str__(self) -> str:
        excess = self.copies - self.owned
        return f"The collection has {self.owned} of {self.name}, but the deck has {self.copies}. Remove {excess}."

    @property
    def refusal(self) -> str:
        return f"The collection has {self.owned} of {self.name}, but the deck would have {self.copies}."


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
