"""ritual-spell: every Ritual Monster has a card that can Ritual Summon it.

Passes: Relinquished with Black Illusion Ritual. Fails: Relinquished with only Black Luster Ritual.
"""

from collections.abc import Iterator

from deckcheck.cards import traits
from deckcheck.cards.card import Card, split
from deckcheck.rules.advice.context import AdviceContext
from deckcheck.rules.finding import Finding


def check(kit: AdviceContext) -> Iterator[Finding]:
    if kit.has_unknown_cards:
        return
    for monster in dict.fromkeys(kit.main_monsters):
        if "Ritual" not in monster.types or monster.has(traits.OWN_WAY):
            continue
        if not any(_summons(card, monster) for card in kit.cards):
            spell = monster.materials or "a Ritual Spell"
            message = f"Nothing in the deck can Ritual Summon {monster.name}. Add {spell}."
            yield kit.advice("ritual-spell", message, [monster])


def _summons(card: Card, monster: Card) -> bool:
    if card.name == monster.materials:
        return True
    if not card.has(traits.RITUAL_SUMMONS):
        return False
    names = (monster.name, monster.treated_as, *split(monster.poses_as), *split(monster.archetypes))
    return not card.summons or any(target in name for target in split(card.summons) for name in names)
