"""What is known about the text in an editor."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from deckcheck.cards.card import Card
from deckcheck.decks.spans import Span, whole_line
from deckcheck.formats.ruleset import Ruleset
from deckcheck.rules.finding import Severity
from deckcheck.support.decoding import LINE_END
from deckcheck.support.messages import CardName
from deckcheck.support.yamltree import as_scalar, single_quoted

YAML_ENDINGS = (".yaml", ".yml")


class QuickFix(NamedTuple):
    """One way to settle a problem."""

    label: str
    rewritten: Callable[[], str]
    """Makes the whole new text. Raises InputError if that cannot be done."""


class Problem(NamedTuple):
    spans: Sequence[Span]
    message: str
    rule: str = "syntax"
    severity: Severity = "error"
    choices: Callable[[], Iterable[QuickFix]] = tuple


class Buffer(NamedTuple):
    """A deck, or a format or list file."""

    path: str
    lines: Sequence[str]
    problems: Sequence[Problem] = ()
    cards: Sequence[tuple[Span, Card]] = ()
    rules: Ruleset | None = None
    """None if they cannot be loaded."""

    def card_at(self, line: int, column: int) -> tuple[Span, Card] | None:
        """The card at a place. None in a link, where all the cards have one span."""
        found = [(span, card) for span, card in self.cards if span.line == line and span[1] <= column <= span[2]]
        return found[0] if len(found) == 1 else None

    def passcodes(self) -> Iterator[tuple[Span, Card]]:
        """The cards that are given by a passcode, with no name beside it."""
        for span, card in self.cards:
            line = self.lines[span.line - 1]
            if line[span.column - 1 : span.end_column - 1].isdecimal() and card.name not in line:
                yield span, card


def lines_of(text: str) -> list[str]:
    """A text's lines, as the readers count them."""
    return re.split(LINE_END, text)


def top_level_keys(lines: Sequence[str]) -> list[str]:
    """The unindented keys of a YAML text that need not parse, in order, and with "-" for "_"."""
    return [found[1].replace("_", "-") for line in lines if (found := re.match(r"([\w-]+):", line))]


def line_span(lines: Sequence[str], number: int | None) -> Span:
    """The span of a line. The first stands for the whole file."""
    number = min(number or 1, len(lines))
    return whole_line(number, lines[number - 1])


def span_of(lines: Sequence[str], number: int, name: str) -> Span | None:
    """Where a name stands whole on a line, and not as a part of another."""
    found = re.search(rf"(?<!\w){re.escape(name)}(?=['\"]?\s*(?:[,\]}}#:]|$))", lines[number - 1])
    return found and Span(number, found.start() + 1, found.end() + 1)


def naming(lines: Sequence[str], span: Span, card: Card) -> QuickFix:
    """Writes a card's name over one in a YAML file."""
    line = lines[span.line - 1]
    before, after = line[: span.column - 1], line[span.end_column - 1 :]
    if before[-1:] == after[:1] and after.startswith(("'", '"')):
        before, after = before[:-1], after[1:]
    new = before + yaml_name(card.name, "[" in before) + after
    return QuickFix(CardName(card.name), lambda: "\n".join([*lines[: span.line - 1], new, *lines[span.line :]]))


def yaml_name(name: str, is_in_brackets: bool) -> str:
    return single_quoted(name) if is_in_brackets and re.search(r"[,\[\]{}]", name) else as_scalar(name)
