"""Every Synchro Monster has a Tuner, and Levels that add up to its own."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckcheck.cards import traits
from deckcheck.rules.advice.context import AdviceContext, any_of
from deckcheck.rules.context import RuleContext
from deckcheck.rules.finding import Finding, RuleId
from deckcheck.rules.rule import Example, Rule
from deckcheck.support.messages import CardName, say


class NoTuner(NamedTuple):
    monsters: Sequence[str]

    def __str__(self) -> str:
        return say("The deck has no Tuner to Synchro Summon %(monsters)s.", monsters=any_of(self.monsters))


class LevelsDoNotAddUp(NamedTuple):
    monster: str
    level: int

    def __str__(self) -> str:
        return say(
            "%(card)s is Level %(level)s, and no Tuner and non-Tuners here add up to that.",
            card=CardName(self.monster),
            level=self.level,
        )


def check(context: RuleContext) -> Iterator[Finding]:
    deck = AdviceContext(context)
    synchros = deck.needing_materials("Synchro")
    if not synchros or deck.can(traits.MAKES_TUNER, besides=set(synchros)):
        return
    if not any("Tuner" in card.types and card.extra_type != "Synchro" for card in deck.monsters):
        yield deck.advice(TUNER, NoTuner([card.name for card in synchros]), synchros)
        return
    materials = Counter((card.level or 0, "Tuner" in card.types) for card in deck.with_levels)
    for synchro in filter(deck.levels_are_fixed, synchros):
        if not _adds_up(synchro.level or 0, materials):
            yield deck.advice(TUNER, LevelsDoNotAddUp(synchro.name, synchro.level or 0), [synchro])


def _adds_up(level: int, materials: Counter[tuple[int, bool]]) -> bool:
    """`materials` counts the monsters by Level and by whether they are Tuners. One of `level` itself cannot help."""
    tuners = {tuner for tuner, is_tuner in materials if is_tuner and tuner < level}
    sums: set[int] = set()
    for other in (each for (each, is_tuner), n in materials.items() if not is_tuner for _ in range(min(n, level))):
        sums |= {other, *(total + other for total in sums if total < 12)}
    if level > 9:  # Some Synchro Monsters take two Tuners.
        tuners |= {first + second for first in tuners for second in tuners}
    return any(level - tuner in sums for tuner in tuners)


TUNER = Rule(
    RuleId("tuner"),
    "advice",
    "A Synchro Monster has no Tuner, or no Levels that add up.",
    "It is silent if a card in the deck can change Levels or make a Tuner.",
    passes=[Example("main: [Flamvell Guard, Dark Magician]\nextra: [Stardust Dragon]")],
    fails=[Example("main: [Flamvell Guard, Mystical Elf]\nextra: [Stardust Dragon]")],
    check=check,
)
