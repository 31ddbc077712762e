"""The Deck."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from itertools import compress, repeat
from typing import TYPE_CHECKING, Any, NamedTuple

from deckcheck.cards.card import SECTIONS, CardRef, Section
from deckcheck.decks.notes import Note
from deckcheck.support.files import MIB
from deckcheck.support.messages import Figure, say
from deckcheck.support.origin import Origin
from deckcheck.support.wording import short_repr

MOST_BYTES = MIB
MOST_BYTES_OF_ENTRIES = 20 * MIB
"""For a PDF, a workbook or a sign-up sheet."""
MOST_CARDS = 10_000
MOST_DECKS = 5_000
TOO_MANY_DECKS = say("The file is over the limit of %(limit)s decks.", limit=Figure(f"{MOST_DECKS:,}"))

SECTION_NAMED: Mapping[str, Section] = {section: section for section in SECTIONS}
"""Turns a word from a file into the type `Section`."""

SHEET, ROW, UPLOAD_DOUBT = OF_PAIRING = ("sheet", "row", "upload-doubt")
"""The keys of an uploaded file's details for where its link stands, and for what is not clear about that."""
LANGUAGE = "language"
"""The key of an entry's details for the language that its player reads."""


class Limits(NamedTuple):
    """How large one list of cards may be."""

    holder: str
    bytes: int
    cards: int

    @property
    def too_many_cards(self) -> str:
        return say(
            "The %(holder)s is over the limit of %(cards)s cards.",
            holder=self.holder,
            cards=Figure(f"{self.cards:,}"),
        )


DECK_LIMITS = Limits(say("deck"), MOST_BYTES, MOST_CARDS)
COLLECTION_LIMITS = Limits(say("collection"), MOST_BYTES_OF_ENTRIES, 200_000)


class Mention(NamedTuple):
    """A card named in a group or a siding plan."""

    ref: CardRef
    copies: int
    line: int


class Plan(NamedTuple):
    line: int
    outgoing: Sequence[Mention]
    incoming: Sequence[Mention]


class NamedHand(NamedTuple):
    condition: str
    line: int


_UNSET: Mapping[Any, Any] = {}


class _DeckFields(NamedTuple):
    main: Sequence[CardRef] = ()
    extra: Sequence[CardRef] = ()
    side: Sequence[CardRef] = ()
    lines: Mapping[Section, Sequence[int]] = _UNSET
    """By section, the line of each copy."""
    heading_lines: Mapping[str, int] = _UNSET
    """The line of each section's heading, and of each top-level YAML key."""
    notes: Sequence[Note] = ()
    path: str = ""
    file_format: str = ""
    name: str | None = None
    format: str | None = None
    date: str | None = None
    details: Mapping[str, str] = _UNSET
    """The player, the event and the like, for the deck sheet."""
    groups: Mapping[str, Sequence[Mention]] = _UNSET
    siding: Mapping[str, Plan] = _UNSET
    source: str = ""
    """The text that it was read from, in which findings get their columns."""
    unsorted: Sequence[CardRef] = ()
    """Unknown names that are in the Main Deck only because the file sorts its cards by their type."""
    line_offset: int = 0
    """For a deck in a cell, whose lines count from the cell's first, how many lines of the file stand above it."""
    hands: Mapping[str, NamedHand] = _UNSET
    skill: Mention | None = None
    """A Speed Duel Skill that the file names apart from its sections."""
    origin: Origin = Origin()
    """The parts of `path`."""


class Deck(_DeckFields):
    """Each section holds one passcode per copy; plain lists are what keeps large runs quick."""

    __slots__ = ()

    if not TYPE_CHECKING:  # The signatures are those of the fields.

        def __new__(cls, *values, **named):
            """Gives each deck mappings of its own, where a NamedTuple's defaults would be shared."""
            deck = cls._make([{} if value is _UNSET else value for value in _DeckFields(*values, **named)])
            return (
                deck._replace(path=deck.path)
                if deck.path not in ("", deck.origin.path)
                else deck._replace(origin=deck.origin)
            )

        def _replace(self, **fields):
            """Keeps `path` and `origin` in step."""
            if "origin" in fields:
                fields["path"] = fields["origin"].path
            elif "path" in fields:
                fields["origin"] = Origin.named(str(fields["path"]))
            return super()._replace(**fields)

        def __reduce__(self):
            return self._make, (tuple(self),)

    def __repr__(self) -> str:
        return short_repr(self, "source")

    def section(self, name: Section) -> Sequence[CardRef]:
        return self.main if name == "main" else self.extra if name == "extra" else self.side

    def everything(self) -> list[CardRef]:
        return [*self.main, *self.extra, *self.side]

    def mentions(self) -> list[Mention]:
        """The cards named in groups and siding plans."""
        swaps = (swap for plan in self.siding.values() for swap in (plan.outgoing, plan.incoming))
        return [mention for mentions in (*self.groups.values(), *swaps) for mention in mentions]

    def counts(self) -> dict[Section, int]:
        return {"main": len(self.main), "extra": len(self.extra), "side": len(self.side)}

    def placed(self, only: Container[CardRef] | None = None) -> Iterator[tuple[CardRef, Section, int]]:
        """Every copy, or those in `only`, with its section and line. The line is 0 in a deck from no file."""
        for section in SECTIONS:
            refs, lines = self.section(section), self.lines.get(section, ())
            if len(lines) != len(refs):
                lines = [0] * len(refs)
            copies = zip(refs, repeat(section), lines)
            yield from copies if only is None else compress(copies, map(only.__contains__, refs))

    def with_placed(self, placed: Iterable[tuple[CardRef, Section, int]]) -> "Deck":
        """The deck with these copies in place of its own. They are given as `placed` gives them."""
        refs: dict[Section, list[CardRef]] = {section: [] for section in SECTIONS}
        lines: dict[Section, list[int]] = {section: [] for section in SECTIONS}
        for ref, section, line in placed:
            refs[section].append(ref)
            lines[section].append(line)
        return self._replace(main=refs["main"], extra=refs["extra"], side=refs["side"], lines=lines)
