"""What an event's desk knows about a list, besides its cards."""

from collections.abc import Sequence
from typing import NamedTuple

from deckcheck.rules.finding import RuleId
from deckcheck.rules.rule import Example, Rule
from deckcheck.support.messages import say, sentences
from deckcheck.support.wording import card_names, listing


class Decided(NamedTuple):
    decision: str
    """A whole sentence."""
    reason: str

    def __str__(self) -> str:
        return sentences(self.notice, say("Reason: %(reason)s", reason=self.reason))

    @property
    def notice(self) -> str:
        """Without the reason, which is written for judges and may speak of other players."""
        return self.decision


class Broken(NamedTuple):
    banlist: str
    cards: Sequence[str]

    def __str__(self) -> str:
        if self.cards:
            change = say("The rules have changed since this list was handed in, and break it, over %(cards)s.")
        else:
            change = say("The rules have changed since this list was handed in, and break it.")
        return sentences(
            change.filled(cards=listing(card_names(self.cards))), say("Now in force: %(list)s.", list=self.banlist)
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
