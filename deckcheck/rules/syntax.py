"""The file can be read as a deck."""

from typing import NamedTuple

from deckcheck.decks.spans import Span
from deckcheck.rules.finding import Finding, RuleId
from deckcheck.rules.rule import Example, Rule
from deckcheck.support.errors import DeckError

USABLE_LISTS = "a YDK file, a ydke:// link, a typed list, or Konami's form filled in on a computer"


class Unreadable(NamedTuple):
    cause: str
    wants_list: bool

    def __str__(self) -> str:
        return f"{self.cause} Ask for {USABLE_LISTS}." if self.wants_list else self.cause

    @property
    def notice(self) -> str:
        return self.cause


def unreadable(error: DeckError) -> Finding:
    """The text may not even decode, so the span is the start of the line."""
    finding = SYNTAX.finding(Unreadable(error.cause, error.wants_list))
    return finding._replace(lines=(error.line,), spans=(Span(error.line, 1, 1),)) if error.line else finding


SYNTAX = Rule(
    RuleId("syntax"),
    "error",
    "The file cannot be read as a deck.",
    "The deck's status is `unreadable`, and no other rule is checked.",
    passes=[Example("side: [Sangan]")],
    fails=[Example("main: [Sangan]\nsied: [Fissure]")],
)
