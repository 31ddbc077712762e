"""The Spells that dig into the Deck, from data/draw-spells.yaml."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

import yaml

from deckcheck.cards import traits
from deckcheck.cards.card import Card
from deckcheck.cards.filters import number_test

_FILE = Path(__file__).parents[1] / "data/draw-spells.yaml"
_EXTRA_DECK_STEPS = 2


class DrawSpell(NamedTuple):
    name: str
    draws: int = 0
    excavates: int = 0
    """How many cards are looked at, of which one is taken."""
    rest: Literal["shuffled", "bottom"] = "shuffled"
    costs: int = 0
    """How many of `cards` leave the hand first."""
    then_gives_up: int = 0
    """How many of `cards` leave the hand afterwards. Without enough of them, the whole hand does."""
    cards: Sequence[Mapping[str, str]] = ()
    """Descriptions, of which a card must fit one."""
    banishes: int = 0
    """Cards from the top of the Deck, unseen."""
    extra_deck_cards: int = 0
    """What half of the effect takes from the Extra Deck. The whole takes twice that."""
    other_cards_in_hand: int = 0
    once_per_turn: bool = False
    first_action: bool = False
    bans_draws: Literal["", "afterwards", "all-turn"] = ""

    def amounts(self, extra_deck: int) -> list[int]:
        """How many cards it may draw or excavate, the most first."""
        whole = self.draws or self.excavates
        if not self.extra_deck_cards:
            return [whole]
        steps = min(_EXTRA_DECK_STEPS, extra_deck // self.extra_deck_cards)
        return [whole * step // _EXTRA_DECK_STEPS for step in range(steps, 0, -1)]

    @property
    def only_draws(self) -> bool:
        """Whether it takes nothing from the hand, and needs no particular moment."""
        return bool(self.draws) and not (self.cards or self.other_cards_in_hand or self.first_action)

    def rules_out(self, other: "DrawSpell") -> bool:
        """Whether the other can no longer be played once this one has been."""
        is_banned = (self.bans_draws and other.draws) or (self.draws and other.bans_draws == "all-turn")
        return bool(is_banned) or other.first_action or (other.name == self.name and self.once_per_turn)

    def can_use(self, card: Card) -> bool:
        return any(all(_fits(card, *fact) for fact in description.items()) for description in self.cards)


@cache
def draw_spells() -> dict[str, DrawSpell]:
    records = yaml.safe_load(_FILE.read_text(encoding="utf-8"))
    return {
        each["name"]: DrawSpell(**{key.replace("-", "_"): value for key, value in each.items()}) for each in records
    }


def _fits(card: Card, fact: str, value: str) -> bool:
    if fact in ("level", "atk"):
        return number_test(value)(getattr(card, fact))
    is_small = card.kind == "Monster" and (card.level or 0) <= 4 and "Ritual" not in card.types
    return {
        "name": value in card.name,
        "except": value != card.name,
        "attribute": value == card.attribute.lower(),
        "type": set(value.split()) <= {word.lower() for word in (card.kind, *card.types)},
        "normal-summon": is_small and not card.has(traits.NO_NORMAL_SUMMON),
    }[fact]
