"""What a reader fills to make a Deck."""

from collections.abc import Iterable, Sequence
from typing import Any

from deckcheck.cards.card import CardRef, Section
from deckcheck.decks.deck import MOST_CARDS, TOO_MANY_CARDS, Deck
from deckcheck.decks.files.file_format import DeckFile
from deckcheck.decks.notes import Note
from deckcheck.support.errors import DeckError


def new_deck(file: DeckFile, file_format: str, *cards_lines_and_notes: object) -> Deck:
    """Takes a Deck's first six fields. It is several times quicker than the constructor."""
    return Deck._make((*cards_lines_and_notes, file.path, file_format, None, None, None, {}, {}, {}, file.text))


class Collector:
    __slots__ = ("heading_lines", "lines", "notes", "refs", "total")

    def __init__(self) -> None:
        self.refs: dict[Section, list[CardRef]] = {"main": [], "extra": [], "side": []}
        self.lines: dict[Section, Sequence[int]] = {}
        self.heading_lines: dict[str, int] = {}
        self.notes: list[Note] = []
        self.total = 0

    def add(self, section: Section, ref: CardRef, line: int, copies: int = 1) -> None:
        self.add_all(section, [(ref, copies, line)])

    def add_all(self, section: Section, mentions: Iterable[tuple[CardRef, int, int]]) -> None:
        """Each is a card, its copies and its line."""
        refs, lines = self.refs[section], self.lines.get(section, ())
        if not isinstance(lines, list):
            lines = self.lines[section] = list(lines)
        for ref, copies, line in mentions:
            self._count(copies, line)
            refs += [ref] * copies
            lines += [line] * copies

    def add_run(self, section: Section, refs: Sequence[CardRef], first_line: int) -> None:
        """Cards on consecutive lines. A section that is one run keeps its lines as a range."""
        self._count(len(refs), first_line)
        self.refs[section] += refs
        lines = range(first_line, first_line + len(refs))
        earlier = self.lines.get(section)
        if isinstance(earlier, list):
            earlier += lines
        else:
            self.lines[section] = [*earlier, *lines] if earlier else lines

    def deck(self, file: DeckFile, file_format: str, **facts: Any) -> Deck:
        main, extra, side = self.refs.values()
        deck = new_deck(file, file_format, main, extra, side, self.lines, self.heading_lines, self.notes)
        return deck._replace(**facts) if facts else deck

    def _count(self, copies: int, line: int) -> None:
        self.total += copies
        if self.total > MOST_CARDS:
            raise DeckError(TOO_MANY_CARDS, line)
