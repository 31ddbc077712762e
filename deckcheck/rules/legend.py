"""A Rush Duel deck has few Legend cards."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckcheck.cards.card import CardRef
from deckcheck.cards.terms import copies_of
from deckcheck.rules.context import RuleContext
from deckcheck.rules.finding import Finding, RuleId
from deckcheck.rules.rule import Example, Rule
from deckcheck.support.messages import say, sentences, term
from deckcheck.support.wording import listing


class TooManyLegends(NamedTuple):
    kind: str
    names: Sequence[str]
    """One for each copy."""

    def __str__(self) -> str:
        return sentences(self.refusal, say("Side or remove %(number)s.", number=len(self.names) - 1))

    @property
    def refusal(self) -> str:
        held = listing([copies_of(self.names.count(name), name) for name in dict.fromkeys(self.names)])
        fault = say("The Main and Extra Decks may have one Legend %(kind)s between them, not %(cards)s.")
        return fault.filled(kind=term(self.kind), cards=held)


def check(context: RuleContext) -> Iterator[Finding]:
    rules, cards = context.rules, context.cards
    legends: defaultdict[str, list[CardRef]] = defaultdict(list)
    for ref in (*context.deck.main, *context.deck.extra):
        if (card := cards.by_ref[ref]) and (kind := rules.legend_kind(card)):
            legends[kind].append(ref)
    for kind, refs in legends.items():
        if len(refs) > 1:
            facts = TooManyLegends(kind, list(map(cards.label, refs)))
            yield context.finding(LEGEND, facts, refs=list(dict.fromkeys(refs)), excess=len(refs) - 1)


_TWO = "main: [Blue-Eyes White Dragon, Pot of Greed]"

LEGEND = Rule(
    RuleId("legend"),
    "error",
    "A Rush Duel deck has too many Legend cards.",
    "It may have one Legend Monster, one Spell and one Trap; before 2023, one Legend in all. More may be sided.",
    passes=[Example(_TWO, "rush", "2023-01-01")],
    fails=[Example(_TWO, "rush", "2022-12-31"), Example("main: [Blue-Eyes White Dragon, Dark Magician]", "rush")],
    check=check,
    applies=lambda rules: rules.format.game.legends_by_type_from is not None,
)
