"""A file as lines that keep their endings, and the small rewrites that edits are made of."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from deckcheck.cards.card import CardRef
from deckcheck.support.decoding import LINE_END


class Change(NamedTuple):
    section: str
    ref: CardRef
    delta: int
    """Copies to add, or to remove if negative."""


class Lines:
    """Lines are numbered from 1. Each rewrite returns the whole new text."""

    def __init__(self, text: str) -> None:
        parts = re.split(f"({LINE_END})", text)
        self._lines = list(zip(parts[::2], [*parts[1::2], ""], strict=True))
        if self._lines[-1] == ("", ""):
            self._lines.pop()
        self._ending = parts[1] if len(parts) > 1 else "\n"

    def __len__(self) -> int:
        return len(self._lines)

    def __getitem__(self, number: int) -> str:
        return self._lines[number - 1][0]

    def replaced(self, number: int, *new: str) -> str:
        """With one line replaced by any number of others."""
        old_ending = self._lines[number - 1][1]
        ending = old_ending or self._ending
        before, after = self._lines[: number - 1], self._lines[number:]
        middle = ending.join(new) + old_ending if new else ""
        return "".join(map("".join, before)) + middle + "".join(map("".join, after))

    def inserted(self, after: int, *new: str) -> str:
        if after:
            return self.replaced(after, self[after], *new)
        return self.replaced(1, *new, self[1]) if self._lines else "".join(line + self._ending for line in new)

    def without(self, number: int, comment: str) -> str:
        """With a line's entry gone and its comment kept."""
        if not comment:
            return self.replaced(number)
        return self.replaced(number, indent_of(self[number]) + (comment if comment[0] == "#" else f"# {comment}"))

    def recounted(self, number: int, start: int, end: int, copies: int, wanted: int) -> Iterator[str]:
        """Ways in which the entry between two columns might be given another count."""
        line = self[number]
        for digits in re.finditer(r"\d+", line[start:end]):
            if len(digits[0]) < 6 and int(digits[0]) == copies:
                yield self.replaced(number, f"{line[: start + digits.start()]}{wanted}{line[start + digits.end() :]}")
        if copies == 1:
            for at in (start + 1, start) if line[start] in "'\"" else (start,):
                yield self.replaced(number, f"{line[:at]}{wanted} {line[at:]}")


def indent_of(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def lead_of(line: str) -> str:
    """The indentation and the bullet."""
    bullet = re.match(r"\s*[-*•·]\s+", line)
    return bullet[0] if bullet else indent_of(line)
