"""The deck has enough monsters that need no Tribute."""

from collections.abc import Iterator
from typing import NamedTuple

from deckcheck.cards import traits
from deckcheck.rules.advice.context import AdviceContext, chance_of_none, hands_of
from deckcheck.rules.context import RuleContext
from deckcheck.rules.finding import Finding, RuleId
from deckcheck.rules.rule import Example, Rule


class TooManyTributes(NamedTuple):
    needing_none: int
    needing_one: int
    needing_two: int
    deck_size: int
    hand: int

    def __str__(self) -> str:
        return (
            f"{self.needing_one + self.needing_two} monsters need Tributes ({self.needing_one} need one, "
            f"{self.needing_two} need two), and {self.needing_none} need none. "
            f"{chance_of_none(self.needing_none, self.deck_size, self.hand):.1%} of {hands_of(self.hand)} have "
            "nothing to Normal Summon."
        )


def check(context: RuleContext) -> Iterator[Finding]:
    deck = AdviceContext(context)
    summonable = [c for c in deck.main_monsters if "Ritual" not in c.types and not c.has(traits.NO_NORMAL_SUMMON)]
    small = [card for card in summonable if (card.level or 0) <= 4]
    big = [c for c in summonable if (c.level or 0) > 4 and not c.has(traits.OWN_WAY) and "Pendulum" not in c.types]
    size = max(len(context.deck.main), len(deck.main_monsters))
    if size >= 20 and (4 * len(big) > size or len(big) > max(5, len(small))):
        two, hand = sum((card.level or 0) >= 7 for card in big), context.rules.opening_hands.going_first
        yield deck.advice(TRIBUTES, TooManyTributes(len(small), len(big) - two, two, size, hand), big)


TRIBUTES = Rule(
    RuleId("tributes"),
    "advice",
    "Too many monsters need Tributes.",
    "They are over a quarter of the deck, or are more than five and outnumber those that need none.",
    passes=[Example("main: [10 Dark Magician, 30 Mystical Elf]")],
    fails=[Example("main: [11 Dark Magician, 29 Mystical Elf]")],
    check=check,
)
