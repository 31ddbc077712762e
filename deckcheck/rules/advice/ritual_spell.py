"""Every Ritual Monster has a card that can Ritual Summon it."""

from collections.abc import Iterator
from typing import NamedTuple

from deckcheck.cards import traits
from deckcheck.cards.card import Card, names_of, split
from deckcheck.rules.advice.context import AdviceContext
from deckcheck.rules.context import RuleContext
from deckcheck.rules.finding import Finding, RuleId
from deckcheck.rules.rule import Example, Rule
from deckcheck.support.messages import CardName, say


class NoRitualSpell(NamedTuple):
    monster: str
    spell: str | None

    def __str__(self) -> str:
        return say(
            "Nothing in the deck can Ritual Summon %(card)s. Add %(spell)s.",
            card=CardName(self.monster),
            spell=CardName(self.spell) if self.spell else say("a Ritual Spell"),
        )


def check(context: RuleContext) -> Iterator[Finding]:
    deck = AdviceContext(context)
    summoners = deck.with_trait[traits.RITUAL_SUMMONS]
    for monster in () if deck.has_unknown_cards else dict.fromkeys(deck.main_monsters):
        needs_spell = "Ritual" in monster.types and not monster.has(traits.OWN_WAY)
        has_own_spell = bool(monster.materials) and monster.materials in deck.names
        if needs_spell and not (has_own_spell or any(_summons(card, monster) for card in summoners)):
            yield deck.advice(RITUAL_SPELL, NoRitualSpell(monster.name, monster.materials or None), [monster])


def _summons(card: Card, monster: Card) -> bool:
    names = (*names_of(monster), *split(monster.archetypes))
    return not card.summons or any(target in name for target in split(card.summons) for name in names)


RITUAL_SPELL = Rule(
    RuleId("ritual-spell"),
    "advice",
    "Nothing in the deck can Ritual Summon a Ritual Monster.",
    "A monster that can Summon itself needs no Ritual Spell.",
    passes=[Example("main: [Relinquished, Black Illusion Ritual]")],
    fails=[Example("main: [Relinquished, Black Luster Ritual]")],
    check=check,
)
