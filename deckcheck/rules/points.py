"""The three decks together cost no more than the format's cap."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from deckcheck.cards.card import Card
from deckcheck.cards.terms import caught_by, copies_of
from deckcheck.rules.context import RuleContext
from deckcheck.rules.finding import Finding, RuleId
from deckcheck.rules.rule import Example, Rule
from deckcheck.support.messages import Message, say, sentences, with_commas


class Cost(NamedTuple):
    name: str
    copies: int
    each: int


class OverCap(NamedTuple):
    cap: int
    list_name: str
    costs: Sequence[Cost]
    """The dearest first."""
    filters: Mapping[str, str | None] = {}
    """By card name, the filter that gave it its price."""

    @property
    def spent(self) -> int:
        return sum(cost.copies * cost.each for cost in self.costs)

    def __str__(self) -> str:
        fault = say("The deck costs %(points)s points, but the cap is %(cap)s (%(list)s): %(costs)s.")
        return sentences(self._filled(fault), say("Cut cards worth %(points)s.", points=self.spent - self.cap))

    @property
    def refusal(self) -> str:
        return self._filled(say("The deck would cost %(points)s points, but the cap is %(cap)s (%(list)s): %(costs)s."))

    def _filled(self, fault: Message) -> str:
        # Translators: as in "3 Pot of Greed at 30", which is the points of each copy.
        cost = say("%(cards)s at %(points)s")
        bill = with_commas(cost.filled(cards=copies_of(copies, name), points=each) for name, copies, each in self.costs)
        said = fault.filled(points=self.spent, cap=self.cap, list=self.list_name, costs=bill)
        return sentences(said, *(caught_by(each, name) for name, each in self.filters.items()))


def costly_cards(context: RuleContext) -> Counter[Card]:
    """The copies of each card that costs points."""
    cards = map(context.cards.by_ref.__getitem__, context.refs)
    return Counter(card for card in cards if card and card.key in context.rules.points)


def costs_of(context: RuleContext) -> list[Cost]:
    costs = [Cost(card.name, copies, context.rules.points[card.key]) for card, copies in costly_cards(context).items()]
    return sorted(costs, key=lambda cost: -cost.each * cost.copies)


def total(context: RuleContext) -> int | None:
    """None in a format without points."""
    if context.rules.format.points is None:
        return None
    return sum(context.rules.points[card.key] * copies for card, copies in costly_cards(context).items())


def check(context: RuleContext) -> Iterator[Finding]:
    rules, cap, spent = context.rules, context.rules.format.points, total(context)
    if cap is None or spent is None or spent <= cap:
        return
    costly = costly_cards(context)
    filters = {card.name: rules.filter_behind(card.key, "points") for card in costly} if rules.filters else {}
    facts = OverCap(cap, rules.list_name, costs_of(context), filters)
    refs = [ref for ref in dict.fromkeys(context.refs) if context.cards.by_ref[ref] in costly]
    yield context.finding(POINTS, facts, refs=refs, excess=spent - cap)


POINTS = Rule(
    RuleId("points"),
    "error",
    "The deck is over the points cap.",
    "Every copy in all three decks counts, at the prices of the date.",
    passes=[Example("main: [3 Pot of Greed]", "genesys")],
    fails=[Example("main: [3 Pot of Greed]\nside: [Last Will]", "genesys")],
    check=check,
    applies=lambda rules: rules.format.points is not None,
)
