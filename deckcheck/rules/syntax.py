"""The file can be read as a deck."""

from deckcheck.decks.spans import Span
from deckcheck.rules.finding import Finding, RuleId
from deckcheck.rules.rule import Example, Rule
from deckcheck.support.errors import InputError


def unreadable(error: InputError) -> Finding:
    """The text may not even decode, so the span is the start of the line."""
    finding = SYNTAX.finding(error.cause)
    return finding._replace(lines=(error.line,), spans=(Span(error.line, 1, 1),)) if error.line else finding


SYNTAX = Rule(
    RuleId("syntax"),
    "error",
    "The file cannot be read as a deck.",
    "The deck's status is `unreadable`, and no other rule is checked.",
    passes=[Example("side: [Sangan]")],
    fails=[Example("main: [Sangan]\nsied: [Fissure]")],
)
