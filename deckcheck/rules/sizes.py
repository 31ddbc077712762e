"""Each deck has a number of cards that the format allows on the day."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from deckcheck.cards.card import Section
from deckcheck.cards.terms import DECK_NAMES, remove
from deckcheck.formats.format import Size
from deckcheck.rules.context import RuleContext
from deckcheck.rules.finding import Finding, FixStep, RuleId
from deckcheck.rules.rule import Example, Rule
from deckcheck.support.days import Day
from deckcheck.support.messages import say, say_count, sentences


class WrongSize(NamedTuple):
    section: Section
    cards: int
    size: Size
    format: str
    day: Day

    def __str__(self) -> str:
        fault = say_count(
            "The %(deck)s has %(count)s card, but %(format)s allows %(allowed)s on %(day)s.",
            "The %(deck)s has %(count)s cards, but %(format)s allows %(allowed)s on %(day)s.",
            self.cards, deck=DECK_NAMES[self.section], format=self.format, day=self.day,
            allowed=say("none") if self.size.most == 0 else self.size,
        )  # fmt: skip
        return sentences(fault, self._way_out())

    @property
    def refusal(self) -> str:
        return say(
            "The %(deck)s would have %(cards)s cards, and the most is %(most)s.",
            deck=DECK_NAMES[self.section],
            cards=self.cards,
            most=self.size.most,
        )

    def _way_out(self) -> str:
        count, size = self.cards, self.size
        bounds = size.exactly or (size.min, size.max if size.max is not None else size.min)
        more = min((bound - count for bound in bounds if bound > count), default=0)
        fewer = min((count - bound for bound in bounds if bound < count), default=0)
        if more and fewer:
            return say("Add %(more)s or remove %(fewer)s.", more=more, fewer=fewer)
        return say("Add %(number)s.", number=more) if more else remove(fewer)


def check(context: RuleContext) -> Iterator[Finding]:
    rules = context.rules
    for section, count in context.counts().items():
        size = rules.sizes[section]
        if not size.allows(count):
            facts = WrongSize(section, count, size, rules.format.name, rules.day)
            excess = 0 if size.most is None else max(0, count - size.most)
            fix = list(_cuts(context, section)) if size.most == 0 else ()
            yield context.finding(SIZE_RULES[section], facts, section=section, excess=excess, fix=fix)


def _cuts(context: RuleContext, section: Section) -> Iterator[FixStep]:
    """Where the format has no such deck, there is no choice of cards to leave to the player."""
    for ref, copies in Counter(context.deck.section(section)).items():
        yield FixStep("cut", ref, context.cards.label(ref), section, copies)


def _rule(section: Section, passes: list[Example], fails: list[Example]) -> Rule:
    summary = say("The %(deck)s has too few or too many cards.", deck=DECK_NAMES[section])
    explanation = say("The sizes are those of the format on the day. Unknown cards count.")
    return Rule(RuleId(f"{section}-size"), "error", summary, explanation, passes, fails, check)


SIZE_RULES: dict[Section, Rule] = {
    "main": _rule("main", [Example("main: [40 Sangan]")], [Example("main: [39 Sangan]"), Example("main: [61 Sangan]")]),
    "extra": _rule("extra", [Example("extra: [16 Fusionist]", "goat")], [Example("extra: [16 Fusionist]")]),
    "side": _rule("side", [Example("side: [10 Sangan]")], [Example("side: [10 Sangan]", "goat")]),
}
