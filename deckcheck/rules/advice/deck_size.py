"""The Main Deck is near its smallest size, at which it draws best."""

from collections.abc import Iterator
from typing import NamedTuple

from deckcheck.rules.advice.context import chance_of_none, hands_of
from deckcheck.rules.context import RuleContext
from deckcheck.rules.finding import Finding, RuleId
from deckcheck.rules.rule import Example, Rule
from deckcheck.support.messages import Figure, say

WELL_OVER = 6


class LargeDeck(NamedTuple):
    size: int
    least: int
    hand: int

    def __str__(self) -> str:
        now, could_be = (1 - chance_of_none(3, cards, self.hand) for cards in (self.size, self.least))
        return say(
            "The Main Deck has %(size)s cards. A card played at three copies is in %(chance)s of %(hands)s, against "
            "%(other_chance)s with %(least)s.",
            size=self.size, chance=Figure(f"{now:.1%}"), hands=hands_of(self.hand),
            other_chance=Figure(f"{could_be:.1%}"), least=self.least,
        )  # fmt: skip


def check(context: RuleContext) -> Iterator[Finding]:
    rules = context.rules
    size, least = len(context.deck.main), max(40, rules.sizes["main"].min)
    if size >= least + WELL_OVER:
        yield context.finding(DECK_SIZE, LargeDeck(size, least, rules.opening_hands.going_first), section="main")


DECK_SIZE = Rule(
    RuleId("deck-size"),
    "advice",
    "The Main Deck is well over the minimum.",
    "That is, by six cards or more.",
    passes=[Example("main: [45 Sangan]")],
    fails=[Example("main: [46 Sangan]")],
    check=check,
)
