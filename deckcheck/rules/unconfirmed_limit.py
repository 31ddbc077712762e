"""No other list that may be in force treats a card in the deck differently."""

from collections.abc import Iterator
from typing import NamedTuple

from deckcheck.formats.games.table import LIST_SERIES
from deckcheck.formats.standing import listed_as
from deckcheck.rules.context import RuleContext
from deckcheck.rules.finding import Finding, RuleId
from deckcheck.rules.rule import Example, Rule
from deckcheck.support.messages import CardName, say


class OtherLimit(NamedTuple):
    name: str
    status: str
    list_name: str
    other_status: str
    other_source: str

    def __str__(self) -> str:
        return say(
            "%(card)s is %(status)s (%(list)s), but %(other_status)s in %(other_source)s. Check Konami's list.",
            card=CardName(self.name),
            status=self.status,
            list=self.list_name,
            other_status=self.other_status,
            other_source=self.other_source,
        )


def check(context: RuleContext) -> Iterator[Finding]:
    rules = context.rules
    uses_points = bool(rules.history and LIST_SERIES[rules.history.series].uses_points)
    for card, refs in context.by_card(context.refs).items():
        other = rules.other_values.get(card.key) or (None if uses_points else rules.other_values.get(card.name_key))
        if other is None or rules.exclusion(card):
            continue
        value, source = other
        theirs = listed_as(value or (0 if uses_points else rules.format.forbidden_as), uses_points)
        if theirs != (ours := rules.standing(card)):
            facts = OtherLimit(card.name, str(ours), rules.list_name, str(theirs), source)
            yield context.finding(UNCONFIRMED_LIMIT, facts, card=card, refs=refs)


UNCONFIRMED_LIMIT = Rule(
    RuleId("unconfirmed-limit"),
    "warning",
    "A list that may be the one in force treats a card differently.",
    "That list is a later one of Project Ignis, which `update` reads, or a Genesys list that priced the card late.",
    passes=[Example("main: [Griffoh]", "genesys", "2026-09-20")],
    fails=[Example("main: [Griffoh]", "genesys", "2026-08-10")],
    check=check,
    applies=lambda rules: bool(rules.other_values),
)
