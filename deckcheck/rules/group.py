"""A deck's groups name known cards."""

from collections.abc import Iterator
from typing import NamedTuple

from deckcheck.cards.lookup import MOST_SUGGESTIONS, NoSuchCard, explain_unknown
from deckcheck.rules.context import RuleContext
from deckcheck.rules.finding import Finding, RuleId
from deckcheck.rules.rule import Example, Rule
from deckcheck.support.messages import say
from deckcheck.support.wording import quoted


class UnknownMember(NamedTuple):
    group: str
    unknown: NoSuchCard

    def __str__(self) -> str:
        return say("Group %(name)s: %(fault)s", name=quoted(self.group), fault=self.unknown)


def check(context: RuleContext) -> Iterator[Finding]:
    found = 0
    for name, members in context.deck.groups.items():
        for member in members:
            if context.cards.by_ref[member.ref] is None:
                found += 1
                unknown = explain_unknown(member.ref, context.cards, suggest=found <= MOST_SUGGESTIONS)
                yield context.finding(GROUP, UnknownMember(name, unknown), lines=[member.line])


GROUP = Rule(
    RuleId("group"),
    "warning",
    "A group names an unknown card.",
    "Groups are for odds, and have no bearing on the verdict.",
    passes=[Example("main: [Sangan]\ngroups:\n  search: [Sangan]")],
    fails=[Example("main: [Sangan]\ngroups:\n  search: [Sangen]")],
    check=check,
)
