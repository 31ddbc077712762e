"""The deck has enough monsters that need no Tribute."""

from collections.abc import Iterator
from typing import NamedTuple

from deckcheck.cards import traits
from deckcheck.rules.advice.context import AdviceContext, chance_of_none, hands_of
from deckcheck.rules.context import RuleContext
from deckcheck.rules.finding import Finding, RuleId
from deckcheck.rules.rule import Example, Rule
from deckcheck.support.messages import Figure, say


class TooManyTributes(NamedTuple):
    needing_none: int
    needing_one: int
    needing_two: int
    deck_size: int
    hand: int

    def __str__(self) -> str:
        return say(
            "%(number)s monsters need Tributes (%(needing_one)s need one, %(needing_two)s need two), and "
            "%(needing_none)s need none. %(chance)s of %(hands)s have nothing to Normal Summon.",
            number=self.needing_one + self.needing_two,
            needing_one=self.needing_one,
            needing_two=self.needing_two,
            needing_none=self.needing_none,
            chance=Figure(f"{chance_of_none(self.needing_none, self.deck_size, self.hand):.1%}"),
            hands=hands_of(self.hand),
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
