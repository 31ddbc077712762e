"""The deck has the materials for its Extra Deck monsters."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckcheck.cards import traits
from deckcheck.cards.card import split, xyz_needs
from deckcheck.rules.advice.context import AdviceContext
from deckcheck.rules.context import RuleContext
from deckcheck.rules.finding import Finding, RuleId
from deckcheck.rules.rule import Example, Rule
from deckcheck.support.messages import CardName, say
from deckcheck.support.wording import card_names, listing


class MissingMaterials(NamedTuple):
    monster: str
    missing: Sequence[str]

    def __str__(self) -> str:
        return say(
            "%(card)s needs %(missing)s, which the deck lacks.",
            card=CardName(self.monster),
            missing=listing(card_names(self.missing)),
        )


class TooFewOfLevel(NamedTuple):
    monster: str
    needed: int
    level: int
    held: int

    def __str__(self) -> str:
        return say(
            "%(card)s needs %(needed)s Level %(level)s monsters, but the deck has %(held)s.",
            card=CardName(self.monster),
            needed=self.needed,
            level=self.level,
            held=self.held,
        )


def check(context: RuleContext) -> Iterator[Finding]:
    deck = AdviceContext(context)
    fusions = [] if deck.can(traits.REPLACES_MATERIAL) else deck.needing_materials("Fusion")
    for card in fusions + deck.needing_materials("Synchro"):
        if missing := [name for name in dict.fromkeys(split(card.materials)) if name not in deck.names]:
            yield deck.advice(MATERIALS, MissingMaterials(card.name, missing), [card])
    by_level = Counter(monster.level for monster in deck.with_levels)
    for card in deck.needing_materials("Xyz"):
        if (needs := xyz_needs(card)) and deck.levels_are_fixed(card):
            needed, level = needs
            if (held := by_level[level]) < needed:
                yield deck.advice(MATERIALS, TooFewOfLevel(card.name, needed, level, held), [card])


MATERIALS = Rule(
    RuleId("materials"),
    "advice",
    "The deck lacks the materials for an Extra Deck monster.",
    "A named material is missing, or an Xyz Monster lacks monsters of its Level.",
    passes=[Example("main: [2 Dark Magician]\nextra: ['Number 11: Big Eye']")],
    fails=[
        Example("main: [Dark Magician]\nextra: ['Number 11: Big Eye']"),
        Example("main: [Petit Angel]\nextra: [Fusionist]"),
    ],
    check=check,
)
