"""What the playtest table knows of a card's text: its materials, and which rules it bends."""

import json
from typing import Literal, NamedTuple, Self

from deckcheck.cards.card import split
from deckcheck.cards.effects import Terms

PLAYING_COLUMNS = ("allows", "recipes")
Allowance = Literal[
    # When it may be activated.
    "from-hand", "from-hand-to-empty-field", "when-just-set", "mandatory-trigger", "optional-trigger",
    # What its effect Summons, at any time.
    "Normal", "Synchro", "Xyz", "Link",
    # Other ways to Summon.
    "second-normal-summon", "over-one-of-theirs", "over-two-of-theirs",
    "ritual-from-deck", "ritual-from-graveyard", "exact-levels", "counts-atk", "places-monsters",
    # Where the materials of its Summon may be, and where they go.
    "using-deck", "using-extra", "using-graveyard", "using-banished", "using-theirs", "using-their-graveyard",
    "banishes", "shuffles",
    # As a material.
    "material-in-hand", "changes-monsters", "whole-tribute",
]  # fmt: skip


class Part(NamedTuple):
    """Some of a monster's materials: what stands between two plus signs."""

    least: int
    most: int | None
    kinds: tuple[Terms, ...] = ((),)
    """Each material is of one of these."""
    including: tuple[Terms, ...] = ()
    """At least one is of one of these."""
    alike: tuple[str, ...] = ()
    """Such as "same type" or "different name"."""
    is_exact: bool = True
    """False if the card asks something more, which was not understood."""


Recipe = tuple[Part, ...]


class Playing(NamedTuple):
    allows: tuple[str, ...] = ()
    """Each is an Allowance."""
    recipes: tuple[Recipe, ...] = ()
    """The card's line of materials, and then any other way that its text gives."""

    def to_row(self) -> tuple[str, str]:
        """As the tables hold it."""
        return "|".join(self.allows), json.dumps(self.recipes, separators=(",", ":")) if self.recipes else ""

    @classmethod
    def from_row(cls, allows: str, recipes: str) -> Self:
        read = (
            tuple(
                Part(least, most, tuple(map(tuple, kinds)), tuple(map(tuple, including)), tuple(alike), is_exact)
                for least, most, kinds, including, alike, is_exact in recipe
            )
            for recipe in json.loads(recipes or "[]")
        )
        return cls(tuple(split(allows)), tuple(read))
