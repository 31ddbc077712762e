"""fusion-spell, materials, tuner: the Extra Deck can be Summoned.

Passes: Gaia the Dragon Champion with its two materials and Polymerization. Fails: the same without one
of the three; a Synchro Monster with no Tuner; a Rank 7 with one Level 7 monster.
"""

import re
from collections.abc import Iterator

from deckcheck.cards import traits
from deckcheck.cards.card import Card, split
from deckcheck.rules.advice.context import AdviceContext
from deckcheck.rules.finding import Finding
from deckcheck.support.wording import listing, plural

_XYZ_NEEDS = re.compile(r"(\d)xL(\d+)")


def check(kit: AdviceContext) -> Iterator[Finding]:
    fusions, synchros, xyzs = (_needing_materials(kit, word) for word in ("Fusion", "Synchro", "Xyz"))
    if fusions and not kit.can(traits.FUSION_SUMMONS, besides=fusions):
        message = f"Nothing in the deck can Fusion Summon {_named(fusions)}. Add Polymerization or a card like it."
        yield kit.advice("fusion-spell", message, fusions)
    for card in synchros if kit.can(traits.REPLACES_MATERIAL) else fusions + synchros:
        if missing := [name for name in dict.fromkeys(split(card.materials)) if name not in kit.names]:
            yield kit.advice("materials", f"{card.name} needs {listing(missing)}, which the deck lacks.", [card])
    yield from _check_xyz_levels(kit, xyzs)
    yield from _check_tuners(kit, synchros)


def _needing_materials(kit: AdviceContext, word: str) -> list[Card]:
    """The monsters of one type that only the rulebook's Summon can bring out."""
    ordinary = [card for card in kit.cards if card.extra_type == word and not card.has(traits.OWN_WAY)]
    return [card for card in ordinary if not kit.can(traits.USES_EXTRA_DECK, besides=[card])]


def _levels_are_fixed(kit: AdviceContext, card: Card) -> bool:
    return not kit.can(traits.CHANGES_LEVEL, traits.MAKES_MONSTERS, besides=[card])


def _with_levels(kit: AdviceContext) -> list[Card]:
    return [card for card in kit.monsters if card.extra_type not in ("Xyz", "Link")]


def _check_xyz_levels(kit: AdviceContext, xyzs: list[Card]) -> Iterator[Finding]:
    for card in xyzs:
        if (needs := _XYZ_NEEDS.search(card.materials)) and _levels_are_fixed(kit, card):
            held = sum(monster.level == int(needs[2]) for monster in _with_levels(kit))
            if held < int(needs[1]):
                message = f"{card.name} needs {needs[1]} Level {needs[2]} monsters, but the deck has {held}."
                yield kit.advice("materials", message, [card])


def _check_tuners(kit: AdviceContext, synchros: list[Card]) -> Iterator[Finding]:
    if not synchros or kit.can(traits.MAKES_TUNER, besides=synchros):
        return
    if not any("Tuner" in card.types and card.extra_type != "Synchro" for card in kit.monsters):
        yield kit.advice("tuner", f"The deck has no Tuner to Synchro Summon {_named(synchros)}.", synchros)
        return
    for synchro in (card for card in synchros if _levels_are_fixed(kit, card)):
        others = [card for card in _with_levels(kit) if card != synchro]
        tuners = {card.level or 0 for card in others if "Tuner" in card.types}
        sums: set[int] = set()
        for level in (card.level or 0 for card in others if "Tuner" not in card.types):
            sums |= {level, *(total + level for total in sums if total < 12)}
        # Some Synchro Monsters take two Tuners.
        tuners |= {first + second for first in tuners for second in tuners} if (synchro.level or 0) > 9 else set()
        if not any((synchro.level or 0) - tuner in sums for tuner in tuners):
            message = f"{synchro.name} is Level {synchro.level}, and no Tuner and non-Tuners here add up to that."
            yield kit.advice("tuner", message, [synchro])


def _named(cards: list[Card]) -> str:
    names = [card.name for card in cards]
    return listing(names if len(names) <= 3 else [*names[:2], plural(len(names) - 2, "other")], "or")
