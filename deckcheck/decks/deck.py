"""The Deck, and the collector that readers fill to make one."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from itertools import compress, repeat
from typing import Any, NamedTuple

from deckcheck.cards.card import CardRef
from deckcheck.support.errors import DeckError
from deckcheck.support.files import MIB

SECTIONS = ("main", "extra", "side")
MOST_BYTES = MIB
MOST_CARDS = 10_000
MOST_LINES = 50_000
TOO_MANY_CARDS = f"The deck is over the limit of {MOST_CARDS:,} cards."


class Note(NamedTuple):
    """Something that a reader noticed, which `check` reports as a warning."""

    rule: str
    message: str
    line: int


class Mention(NamedTuple):
    """A card named in a group or a siding plan."""

    ref: CardRef
    copies: int
    line: int


class Plan(NamedTuple):
    line: int
    outgoing: Sequence[Mention]
    incoming: Sequence[Mention]


class Deck(NamedTuple):
    """Each section holds one passcode per copy; plain lists are what keeps large runs quick."""

    main: Sequence[CardRef] = ()
    extra: Sequence[CardRef] = ()
    side: Sequence[CardRef] = ()
    lines: Mapping[str, Sequence[int]] = {}
    """By section, the line of each copy."""
    heading_lines: Mapping[str, int] = {}
    """The line of each section's heading, and of each top-level YAML key."""
    notes: Sequence[Note] = ()
    path: str = ""
    file_format: str = ""
    name: str | None = None
    format: str | None = None
    date: str | None = None
    details: Mapping[str, str] = {}
    """The player, the event and the like, for the deck sheet."""
    groups: Mapping[str, Sequence[Mention]] = {}
    siding: Mapping[str, Plan] = {}

    def section(self, name: str) -> Sequence[CardRef]:
        return self.main if name == "main" else self.extra if name == "extra" else self.side

    def everything(self) -> list[CardRef]:
        return [*self.main, *self.extra, *self.side]

    def counts(self) -> dict[str, int]:
        return {"main": len(self.main), "extra": len(self.extra), "side": len(self.side)}

    def placed(self, only: Container[CardRef] | None = None) -> Iterator[tuple[CardRef, str, int]]:
        """Every copy, or those in `only`, with its section and line. The line is 0 in a deck from no file."""
        for section in SECTIONS:
            refs, lines = self.section(section), self.lines.get(section, ())
            if len(lines) != len(refs):
                lines = [0] * len(refs)
            copies = zip(refs, repeat(section), lines)
            yield from copies if only is None else compress(copies, map(only.__contains__, refs))


class Collector:
    __slots__ = ("heading_lines", "lines", "notes", "refs", "total")

    def __init__(self) -> None:
        self.refs: dict[str, list[CardRef]] = {"main": [], "extra": [], "side": []}
        self.lines: dict[str, Sequence[int]] = {}
        self.heading_lines: dict[str, int] = {}
        self.notes: list[Note] = []
        self.total = 0

    def add(self, section: str, ref: CardRef, line: int, copies: int = 1) -> None:
        self.add_all(section, [(ref, copies, line)])

    def add_all(self, section: str, mentions: Iterable[tuple[CardRef, int, int]]) -> None:
        """Each is a card, its copies and its line."""
        refs, lines = self.refs[section], self.lines.get(section, ())
        if not isinstance(lines, list):
            lines = self.lines[section] = list(lines)
        for ref, copies, line in mentions:
            self._count(copies, line)
            refs += [ref] * copies
            lines += [line] * copies

    def add_run(self, section: str, refs: Sequence[CardRef], first_line: int) -> None:
        """Cards on consecutive lines. A section that is one run keeps its lines as a range."""
        self._count(len(refs), first_line)
        self.refs[section] += refs
        lines = range(first_line, first_line + len(refs))
        earlier = self.lines.get(section)
        if isinstance(earlier, list):
            earlier += lines
        else:
            self.lines[section] = [*earlier, *lines] if earlier else lines

    def deck(self, path: str, file_format: str, **facts: Any) -> Deck:
        main, extra, side = self.refs.values()
        return Deck(main, extra, side, self.lines, self.heading_lines, self.notes, path, file_format, **facts)

    def _count(self, copies: int, line: int) -> None:
        self.total += copies
        if self.total > MOST_CARDS:
            raise DeckError(TOO_MANY_CARDS, line)
