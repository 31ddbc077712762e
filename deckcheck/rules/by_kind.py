"""The filters of a format or a list find cards, and can tell of each card in the deck."""

from collections.abc import Iterator
from typing import NamedTuple

from deckcheck.formats.ruleset import Ruleset
from deckcheck.rules.context import RuleContext
from deckcheck.rules.finding import Finding, RuleId
from deckcheck.rules.rule import Example, Rule
from deckcheck.support.messages import CardName, say
from deckcheck.support.wording import quoted


class FindsNothing(NamedTuple):
    text: str
    path: str
    line: int

    def __str__(self) -> str:
        fault = say("The filter %(filter)s in %(place)s finds no card.")
        return fault.filled(filter=quoted(self.text), place=f"{self.path}:{self.line}")


class TextLacking(NamedTuple):
    name: str
    text: str

    def __str__(self) -> str:
        doubt = say("The data has no text for %(card)s, so it cannot tell whether the filter %(filter)s catches it.")
        return doubt.filled(card=CardName(self.name), filter=quoted(self.text))


def check_data(rules: Ruleset) -> Iterator[Finding]:
    for each in rules.filters:
        for text in each.idle_parts if each.keys else [each.text]:
            yield EMPTY_FILTER.finding(FindsNothing(text, each.path, each.line))


def check(context: RuleContext) -> Iterator[Finding]:
    for card, refs in context.by_card(context.refs).items():
        if doubtful := next((each for each in context.rules.filters if card.key in each.untold), None):
            facts = TextLacking(card.name, doubtful.text)
            yield context.finding(UNCHECKED_FILTER, facts, card=card, refs=refs, certain=False, needs_newer_cards=True)


EMPTY_FILTER = Rule(
    RuleId("empty-filter"),
    "warning",
    "A filter in a format or a list, or a part of one, finds no card.",
    "It may be misspelt, or name an archetype that is newer than the card data.",
    passes=[Example("main: [Sangan]", "forbidden: [filter: archetype:Kuriboh]")],
    fails=[Example("main: [Sangan]", "forbidden: [filter: archetype:Kuribho]")],
    check_data=check_data,
    applies=lambda rules: bool(rules.filters),
)
UNCHECKED_FILTER = Rule(
    RuleId("unchecked-filter"),
    "error",
    "A filter needs a card's text, and the data has none for a card in the deck.",
    "The finding is uncertain, so the deck needs review. With no card text at all, `text:` and `related:` stop the "
    "run. "
    "In the examples, the role of a Skill is not known, since its text is not read.",
    passes=[Example("skill: Dragon Caller\nmain: [Sangan]", "extends: speed\nforbidden: [filter: type:Fiend]")],
    fails=[Example("skill: Dragon Caller\nmain: [Sangan]", "extends: speed\nforbidden: [filter: role:draw]")],
    check=check,
    applies=lambda rules: any(each.untold for each in rules.filters),
)
