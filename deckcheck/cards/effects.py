"""What a card does, as far as the importer can tell from its text."""

from dataclasses import dataclass
from typing import Literal, Self, cast

from deckcheck.cards.card import split

EFFECT_COLUMNS = ("roles", "finds", "reach", "mentions", "needs")
_ANY_CARD = "*"
Terms = tuple[str, ...]
"""Filters that must all hold, such as `level:<=4`. One with "-" before it must not."""
Reach = Literal["", "exact", "rough", "unclear"]
"""How well it is known what a card finds. `rough` may take in too many cards, and `unclear` may leave some out."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Effects:
    roles: tuple[str, ...] = ()
    finds: tuple[Terms, ...] = ()
    """The kinds of card that it can add, Summon or Set from the Deck."""
    reach: Reach = ""
    mentions: tuple[str, ...] = ()
    """The cards and series that its text names."""
    needs: tuple[Terms, ...] = ()
    """The kinds of card of which a Spell or a Trap is paid with one, or a monster is made from all."""

    def to_row(self) -> tuple[str, ...]:
        """As the tables hold it."""
        return "|".join(self.roles), _joined(self.finds), self.reach, "|".join(self.mentions), _joined(self.needs)

    @classmethod
    def from_row(cls, roles: str, finds: str, reach: str, mentions: str, needs: str) -> Self:
        return cls(
            roles=tuple(split(roles)), finds=_kinds(finds), reach=cast(Reach, reach), mentions=tuple(split(mentions)),
            needs=_kinds(needs),
        )  # fmt: skip


def _joined(kinds: tuple[Terms, ...]) -> str:
    return "||".join("|".join(terms) or _ANY_CARD for terms in kinds)


def _kinds(joined: str) -> tuple[Terms, ...]:
    return tuple(() if terms == _ANY_CARD else tuple(split(terms)) for terms in joined.split("||") if terms)
