"""Changing a file in place: its lines, the small edits that a change is made of, and what a patcher offers."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple, Protocol

from deckcheck.cards.card import CardRef, Section
from deckcheck.decks.deck import Deck
from deckcheck.support.decoding import LINE_END


class CountChange(NamedTuple):
    section: Section
    ref: CardRef
    delta: int
    """Copies to add, or to remove if negative."""


class TextEdit(NamedTuple):
    """Replaces the text between two offsets."""

    start: int
    end: int
    new: str


class Step(NamedTuple):
    """A change that takes one edit, and the edits that may make it, best first."""

    change: CountChange
    options: Sequence[TextEdit]


class Patcher(Protocol):
    def steps(self, change: CountChange, name: str) -> Iterable[Step]:
        """`name` is how to write the card. Copies to remove may be on several lines, and take a step for each."""

    def tidy(self, before: Deck) -> Iterable[TextEdit]:
        """What else has to follow the changes since `before`, such as the counts in headings."""


def applied(text: str, edits: Iterable[TextEdit]) -> str:
    """The edits must not overlap. Insertions at one place keep their order."""
    pieces, position = [], 0
    for start, end, new in sorted(edits, key=lambda edit: edit[:2]):
        pieces += [text[position:start], new]
        position = end
    return "".join([*pieces, text[position:]])


class Lines:
    """A text's lines, numbered from 1, and edits that keep their endings."""

    def __init__(self, text: str) -> None:
        parts = re.split(f"({LINE_END})", text)
        self._lines = list(zip(parts[::2], [*parts[1::2], ""], strict=True))
        if self._lines[-1] == ("", ""):
            self._lines.pop()
        self._starts = [0, *accumulate(len(line) + len(ending) for line, ending in self._lines)]
        self._ending = parts[1] if len(parts) > 1 else "\n"

    def __len__(self) -> int:
        return len(self._lines)

    def __getitem__(self, number: int) -> str:
        return self._lines[number - 1][0]

    def within(self, number: int, start: int, end: int, new: str) -> TextEdit:
        """Replaces the text between two columns of a line."""
        return TextEdit(self._starts[number - 1] + start, self._starts[number - 1] + end, new)

    def replaced(self, number: int, *new: str) -> TextEdit:
        """Replaces one line by any number of others."""
        old_ending = self._lines[number - 1][1]
        lines = (old_ending or self._ending).join(new) + old_ending if new else ""
        return TextEdit(self._starts[number - 1], self._starts[number], lines)

    def inserted(self, after: int, *new: str) -> TextEdit:
        position, ending = self._starts[after], self._lines[after - 1][1] if after else self._ending
        lines = "".join(line + ending if ending else self._ending + line for line in new)
        return TextEdit(position, position, lines)

    def without(self, number: int, comment: str) -> TextEdit:
        """Takes out a line's entry and keeps its comment."""
        if not comment:
            return self.replaced(number)
        return self.replaced(number, indent_of(self[number]) + (comment if comment[0] == "#" else f"# {comment}"))

    def recounted(self, number: int, start: int, end: int, copies: int, wanted: int) -> Iterator[TextEdit]:
        """Ways in which the entry between two columns might be given another count."""
        line = self[number]
        for digits in re.finditer(r"\d+", line[start:end]):
            if len(digits[0]) < 6 and int(digits[0]) == copies:
                yield self.within(number, start + digits.start(), start + digits.end(), str(wanted))
        if copies == 1:
            for at in (start + 1, start) if line[start] in "'\"" else (start,):
                yield self.within(number, at, at, f"{wanted} ")


def indent_of(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def lead_of(line: str) -> str:
    """The indentation and the bullet."""
    bullet = re.match(r"\s*[-*•·]\s+", line)
    return bullet[0] if bullet else indent_of(line)
