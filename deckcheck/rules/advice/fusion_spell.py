"""A deck with Fusion Monsters can Fusion Summon."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckcheck.cards import traits
from deckcheck.rules.advice.context import AdviceContext, any_of
from deckcheck.rules.context import RuleContext
from deckcheck.rules.finding import Finding, RuleId
from deckcheck.rules.rule import Example, Rule
from deckcheck.support.messages import say


class NoFusionSpell(NamedTuple):
    monsters: Sequence[str]

    def __str__(self) -> str:
        return say(
            "Nothing in the deck can Fusion Summon %(monsters)s. Add Polymerization or a card like it.",
            monsters=any_of(self.monsters),
        )


def check(context: RuleContext) -> Iterator[Finding]:
    deck = AdviceContext(context)
    fusions = deck.needing_materials("Fusion")
    if fusions and not deck.can(traits.FUSION_SUMMONS, besides=set(fusions)):
        yield deck.advice(FUSION_SPELL, NoFusionSpell([card.name for card in fusions]), fusions)


FUSION_SPELL = Rule(
    RuleId("fusion-spell"),
    "advice",
    "Nothing in the deck can Fusion Summon.",
    "A card that brings monsters out of the Extra Deck in another way is enough.",
    passes=[Example("main: [Polymerization]\nextra: [Fusionist]")],
    fails=[Example("main: [Sangan]\nextra: [Fusionist]")],
    check=check,
)
