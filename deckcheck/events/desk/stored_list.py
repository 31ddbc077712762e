"""A deck list as an event keeps it: as it was read when it came in, so that no later reader changes its cards."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Self

from pydantic import PlainSerializer, PlainValidator

from deckcheck.cards.card import SECTIONS, CardRef, Section
from deckcheck.cards.unsure import read_name
from deckcheck.decks.deck import Deck, Mention
from deckcheck.decks.doubts import Doubt
from deckcheck.decks.notes import SkippedText
from deckcheck.rules.finding import Finding, RuleId
from deckcheck.rules.reader_notes import rule_of
from deckcheck.rules.syntax import Unreadable
from deckcheck.support.errors import DeckError
from deckcheck.support.message_data import as_data, from_data

Said = Annotated[str, PlainValidator(from_data), PlainSerializer(as_data)]
"""Text that is stored with how it was put together, so that each reader gets it in their own language."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Remark:
    """A warning of the reader's."""

    rule: str
    message: Said
    lines: tuple[int, ...]

    def finding(self) -> Finding:
        return Finding(RuleId(self.rule), self.message, lines=self.lines, severity="warning")


@dataclass(frozen=True, kw_only=True, slots=True)
class Failure:
    """Why a file could not be read."""

    cause: Said
    line: int | None = None
    wants_list: bool = False

    def error(self) -> DeckError:
        error = DeckError(self.cause, self.line)
        return error.asking_for_list() if self.wants_list else error


@dataclass(frozen=True, kw_only=True, slots=True)
class StoredList:
    cards: Mapping[Section, list[CardRef]] = field(default_factory=dict)
    lines: Mapping[Section, list[int]] = field(default_factory=dict)
    heading_lines: Mapping[str, int] = field(default_factory=dict)
    line_offset: int = 0
    skill: Mention | None = None
    unsorted: tuple[CardRef, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    remarks: tuple[Remark, ...] = ()
    failure: Failure | None = None
    name: str | None = None
    text: str = ""
    """What it was read from, if that is a text which holds no other list."""
    file_format: str = ""
    receipt: str | None = None
    banlist: str | None = None
    """The name of the ban list that it was first judged by."""
    faults: tuple[str, ...] = ()
    """The errors that it had then."""

    @classmethod
    def of(cls, deck: Deck, text: str) -> Self:
        """The deck without its groups, hands and siding plans, which are no part of a list."""
        remarks = (
            Remark(rule=rule.id, message=str(note), lines=note.lines if isinstance(note, SkippedText) else (note.line,))
            for note in deck.notes
            if (rule := rule_of(note))
        )
        return cls(
            cards={section: list(deck.section(section)) for section in SECTIONS},
            lines={section: list(lines) for section, lines in deck.lines.items()},
            heading_lines={key: line for key, line in deck.heading_lines.items() if key in SECTIONS},
            line_offset=deck.line_offset,
            skill=deck.skill,
            unsorted=tuple(deck.unsorted),
            doubts=tuple(note for note in deck.notes if isinstance(note, Doubt)),
            remarks=tuple(remarks),
            name=deck.name,
            text=text,
            file_format=deck.file_format,
        )

    @classmethod
    def unreadable(cls, finding: Finding, line_offset: int) -> Self:
        facts = finding.facts if isinstance(finding.facts, Unreadable) else Unreadable(finding.words, False)
        failure = Failure(cause=facts.cause, line=next(iter(finding.lines), None), wants_list=facts.wants_list)
        return cls(failure=failure, line_offset=line_offset)

    def deck(self) -> Deck:
        main, extra, side = (_refs(self.cards.get(section, ())) for section in SECTIONS)
        return Deck(
            main, extra, side, self.lines, self.heading_lines, self.doubts, file_format=self.file_format,
            name=self.name, source=self.text, unsorted=_refs(self.unsorted), line_offset=self.line_offset,
            skill=self.skill,
        )  # fmt: skip

    def is_same_as(self, other: "StoredList") -> bool:
        """Whether it is the same list, whenever each was judged."""
        return replace(self, receipt=other.receipt, banlist=other.banlist, faults=other.faults) == other


def _refs(stored: Sequence[CardRef]) -> list[CardRef]:
    return [read_name(ref) if isinstance(ref, str) else ref for ref in stored]
