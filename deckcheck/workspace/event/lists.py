"""Between a deck and a stored list, and from a stored list to what a page shows of it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from deckcheck.cards.card import SECTIONS
from deckcheck.cards.index import CardIndex
from deckcheck.decks.deck import Deck
from deckcheck.decks.files.listing import entry_lines
from deckcheck.decks.files.table import file_format_named
from deckcheck.events.desk.state import Entry
from deckcheck.events.desk.stored_list import StoredList
from deckcheck.rules.report import Report
from deckcheck.rules.syntax import unreadable
from deckcheck.support.errors import DeckError
from deckcheck.support.language import Language
from deckcheck.workspace.card_lists import report_with_cards

if TYPE_CHECKING:
    from deckcheck.support import event_documents

_LONGEST_TEXT = 32_000


def stored_list_of(read: Deck | DeckError, is_row: bool = False) -> StoredList:
    """The list to store. The text of a file with several players' decks is left out, or each would see them all."""
    if isinstance(read, DeckError):
        return StoredList.unreadable(unreadable(read), read.line_offset)
    file_format = file_format_named(read.file_format)
    is_own = (read.origin.is_whole_file or is_row) and file_format and file_format.patcher
    return StoredList.of(read, read.source if is_own and len(read.source) <= _LONGEST_TEXT else "")


def typed_list(deck: Deck, cards: CardIndex) -> str:
    """A deck as a text list. Every section has its heading, so that nothing is left to guess."""
    skill = [f"Skill: {cards.label(deck.skill.ref)}", ""] if deck.skill else []
    parts = ([f"{section.title()} Deck", *entry_lines(deck.section(section), cards), ""] for section in SECTIONS)
    return "\n".join([*skill, *(line for part in parts for line in part)])


def text_of(stored: StoredList, cards: CardIndex) -> str:
    """A list's text: as it was handed in, or else typed out."""
    return "" if stored.failure else stored.text or typed_list(stored.deck(), cards)


def held_list(entry: Entry, report: Report, cards: CardIndex, language: Language) -> event_documents.HeldList:
    return {
        "entry": entry.number,
        "path": entry.origin.path,
        "deck": text_of(entry.latest.list, cards.writing_in(language.code)),
        "revision": entry.latest.number,
        "receipt": report.receipt,
        "report": report_with_cards(report, cards).to_dict(language),
        "versions": [
            {"revision": number, "time": time.isoformat(), "receipt": stored.receipt, "by_head_judge": bool(reason)}
            for number, time, stored, reason in entry.revisions
        ],
    }
