"""Some cards share one limit."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from deckcheck.cards.terms import cards_counted, caught_by, copies_of, remove
from deckcheck.rules.context import RuleContext
from deckcheck.rules.finding import Finding, RuleId
from deckcheck.rules.rule import Example, Rule
from deckcheck.support.messages import Message, say, sentences
from deckcheck.support.wording import listing, quoted


class GroupOverLimit(NamedTuple):
    group: str
    limit: int
    copies: Mapping[str, int]
    """By card name."""
    filters: Mapping[str, str | None] = {}
    """By card name, the filter that put it in the group."""

    def __str__(self) -> str:
        fault = say(
            "A deck may have %(limit)s in all from the group %(group)s, but the deck has %(copies)s: %(cards)s."
        )
        return sentences(self._filled(fault), remove(sum(self.copies.values()) - self.limit))

    @property
    def refusal(self) -> str:
        return self._filled(
            say(
                "A deck may have %(limit)s in all from the group %(group)s, but the deck would have %(copies)s: "
                "%(cards)s."
            )
        )

    def _filled(self, fault: Message) -> str:
        held = listing([copies_of(copies, name) for name, copies in self.copies.items()])
        total = sum(self.copies.values())
        said = fault.filled(limit=cards_counted(self.limit), group=quoted(self.group), copies=total, cards=held)
        return sentences(said, *(caught_by(each, name) for name, each in self.filters.items()))


def check(context: RuleContext) -> Iterator[Finding]:
    held = context.by_card(context.refs)
    for group in context.rules.groups:
        members = {card: refs for card, refs in held.items() if group.holds(card)}
        copies = {card.name: len(context.copies(refs)) for card, refs in members.items()}
        if (excess := sum(copies.values()) - group.limit) > 0:
            refs = [ref for appearances in members.values() for ref in appearances]
            # Which of several cards to cut is the player's choice.
            fix = context.cuts(refs, excess) if len(members) == 1 else ()
            filters = {card.name: context.rules.filter_behind(card.key, f"group {group.name}") for card in members}
            facts = GroupOverLimit(group.name, group.limit, copies, filters)
            yield context.finding(LIMIT_GROUP, facts, refs=refs, excess=excess, fix=fix)


_HOUSE = "limit-groups:\n  Removal: {limit: 2, cards: [Fissure, Trap Hole]}"

LIMIT_GROUP = Rule(
    RuleId("limit-group"),
    "error",
    "The deck has too many cards from a group that shares one limit.",
    "A format or a list sets such groups under `limit-groups`. Copies are counted over all three decks.",
    passes=[Example("main: [Fissure, Trap Hole]", _HOUSE)],
    fails=[Example("main: [2 Fissure, Trap Hole]", _HOUSE)],
    check=check,
    applies=lambda rules: bool(rules.groups),
)
