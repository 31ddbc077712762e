"""A card that has to go has stand-ins."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from deckcheck.rules.context import RuleContext
from deckcheck.rules.finding import Finding, RuleId
from deckcheck.rules.rule import Example, Rule
from deckcheck.rules.stand_ins import stand_ins
from deckcheck.support.messages import CardName, say
from deckcheck.support.wording import card_names, listing

_MOST_OFFERED, _MOST_CARDS = 3, 10


class StandIns(NamedTuple):
    name: str
    others: Sequence[str]

    def __str__(self) -> str:
        others = listing(card_names(self.others), "or")
        return say("In place of %(card)s, try %(others)s.", card=CardName(self.name), others=others)


def check(context: RuleContext) -> Iterator[Finding]:
    rules, held = context.rules, [card for ref in context.refs if (card := context.cards.by_ref[ref])]
    by_card = context.by_card(context.refs).items()
    over = (each for each in by_card if rules.copies_allowed(each[0]) < min(held.count(each[0]), rules.format.copies))
    for card, refs in islice(over, _MOST_CARDS):
        if ideas := list(islice(stand_ins(card, [each for each in held if each != card], rules), _MOST_OFFERED)):
            yield context.finding(
                STAND_IN, StandIns(card.name, [idea.card.name for idea in ideas]), card=card, refs=refs
            )


STAND_IN = Rule(
    RuleId("stand-in"),
    "advice",
    "Other cards could do the job of one that is Forbidden, over its limit or not owned.",
    "They are legal in the deck. `suggest --like` gives more, each with its reason.",
    passes=[Example("main: [Sangan]")],
    fails=[Example("main: [Pot of Greed]")],
    check=check,
)
