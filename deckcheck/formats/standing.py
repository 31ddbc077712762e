"""How a list or a format treats one card."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from deckcheck.cards.terms import STATUS_NAMES
from deckcheck.formats.games.game import UNLIMITED
from deckcheck.support.messages import say, say_count

if TYPE_CHECKING:
    from deckcheck.support import documents


class Standing(NamedTuple):
    """Code reads the fields. Its text is the status that people are shown."""

    kind: Literal["limit", "points", "group", "legend", "not-in-pool"]
    value: int = 0
    """The card's limit, its points, or its group's limit."""
    group: str | None = None

    @property
    def is_free(self) -> bool:
        """Whether nothing restricts the card."""
        return self in (Standing("limit", UNLIMITED), Standing("points", 0))

    def to_dict(self) -> "documents.Standing":
        return {"kind": self.kind, "value": self.value, "free": self.is_free}

    def __str__(self) -> str:
        match self.kind:
            case "limit":
                return STATUS_NAMES[self.value]
            case "points":
                return say_count("%(count)s point", "%(count)s points", self.value)
            case "group":
                return str(self.group)
            case "legend":
                return say("Legend")
            case "not-in-pool":
                return say("Not in pool")


def listed_as(value: int, uses_points: bool, group: str | None = None) -> Standing:
    """The standing that an entry of a list gives."""
    return Standing("group", value, group) if group else Standing("points" if uses_points else "limit", value)
