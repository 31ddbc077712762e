"""A move, and the refusal of one."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from deckcheck.support.errors import DeckcheckError
from deckcheck.support.language import ENGLISH, Language

if TYPE_CHECKING:
    from deckcheck.support import documents


RuleName = Literal[
    "phase", "hand-limit", "zones", "normal-summon", "tributes", "materials", "position", "timing", "spell-speed",
    "attack", "over", "siding", "card",
]  # fmt: skip
NEVER_WAIVED = ("zones", "over", "siding", "card")


class Move(NamedTuple):
    """Cards are given by their pieces' ids."""

    verb: str
    player: int
    card: int | None = None
    others: tuple[int, ...] = ()
    """The materials or the target."""
    numbers: tuple[int, ...] = ()
    word: str = ""
    """A destination, a plan, "wait" or "defense"."""
    is_waived: bool = False
    zone: int = 0
    """Where a monster is to go. With 0 the table chooses."""


class MoveRefused(DeckcheckError):
    """A rule of the game forbids the move. The message says the rule."""

    kind = "refused"

    def __init__(self, rule: RuleName, message: str) -> None:
        super().__init__(rule, message)
        self.rule, self.message = rule, message

    def __str__(self) -> str:
        return self.message

    def to_dict(self, language: Language = ENGLISH) -> "documents.Error":
        return {**super().to_dict(language), "rule": self.rule}
