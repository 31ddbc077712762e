"""The file can be read as a deck."""

from typing import NamedTuple

from deckcheck.decks.spans import Span
from deckcheck.rules.finding import Finding, RuleId
from deckcheck.rules.rule import Example, Rule
from deckcheck.support.errors import DeckError
from deckcheck.support.messages import say, sentences

USABLE_LISTS = say("a YDK file, a ydke:// link, a typed list, or Konami's form filled in on a computer")


class Unreadable(NamedTuple):
    cause: str
    wants_list: bool

    def __str__(self) -> str:
        return sentences(self.cause, self.wants_list and say("Ask for %(usable_lists)s.", usable_lists=USABLE_LISTS))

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
