"""What an event's desk knows about a list, besides its cards."""

from collections.abc import Sequence
from typing import NamedTuple

from deckcheck.rules.finding import RuleId
from deckcheck.rules.rule import Example, Rule
from deckcheck.support.wording import listing


class Decided(NamedTuple):
    decision: str
    reason: str

    def __str__(self) -> str:
        return f"{self.notice} Reason: {self.reason}"

    @property
    def notice(self) -> str:
        """Without the reason, which is written for judges and may speak of other players."""
        return f"The head judge ruled that {self.decision.removesuffix('.')}."


class Broken(NamedTuple):
    banlist: str
    cards: Sequence[str]

    def __str__(self) -> str:
        about = f", over {listing(self.cards)}" if self.cards else ""
        return (
            f"The rules have changed since this list was handed in, and break it{about}. Now in force: {self.banlist}."
        )


RULING = Rule(
    RuleId("ruling"),
    "advice",
    "A ruling of the head judge bears on this list.",
    "It is given only at an event's desk, so that no list is changed or cleared in silence.",
    passes=[Example("main: [Sangan]", command="event rule name Sangen Sangan --reason Asked")],
    fails=[Example("main: [Sangen]", command="event rule name Sangen Sangan --reason Asked")],
)
NEW_LIST = Rule(
    RuleId("new-list"),
    "advice",
    "A new ban list has broken a list since it was handed in.",
    "It is given only at an event's desk, beside the new errors. A change of the event's format or day counts too.",
    passes=[Example("main: [Fissure]", date="2005-09-20", command="event set --date 2005-10-20")],
    fails=[Example("main: [Pot of Greed]", date="2005-09-20", command="event set --date 2005-10-20")],
)
DESK_RULES = (RULING, NEW_LIST)
