"""The data can tell that every card was out by the day."""

from collections.abc import Iterator
from typing import NamedTuple

from deckcheck.cards.release import PERHAPS_NEVER, Release
from deckcheck.rules.context import RuleContext
from deckcheck.rules.finding import Finding, RuleId
from deckcheck.rules.rule import Example, Rule
from deckcheck.support.days import Day
from deckcheck.support.messages import CardName, say, sentences


class Undated(NamedTuple):
    name: str
    release: Release
    day: Day

    def __str__(self) -> str:
        if self.release.latest == PERHAPS_NEVER:
            doubt = say("The data cannot tell whether %(card)s has come out in this region since %(day)s.")
        elif self.release.latest:
            doubt = say("%(card)s is released, but the data says only that it came %(release)s.")
        else:
            doubt = say("%(card)s is released, but the data has no date for it.")
        return sentences(
            doubt.filled(card=CardName(self.name), day=self.release.earliest, release=self.release),
            say("Check that it was out by %(day)s.", day=self.day),
        )


def check(context: RuleContext) -> Iterator[Finding]:
    rules = context.rules
    for card, refs in context.unusual_cards.items():
        if rules.is_undated(card) and not rules.exclusion(card) and (release := rules.release(card)):
            yield context.finding(UNDATED_CARD, Undated(card.name, release, rules.day), card=card, refs=refs)


UNDATED_CARD = Rule(
    RuleId("undated-card"),
    "warning",
    "A card is released, but the data cannot tell whether it was by the date.",
    "The card is taken to be in the pool.",
    passes=[Example("main: [Labrynth Cooclock]", "master-duel", "2022-12-08")],
    fails=[Example("main: [Labrynth Cooclock]", "master-duel", "2022-12-01")],
    check=check,
)
