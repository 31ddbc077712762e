"""Reads every worksheet of a workbook: as a sign-up sheet, or else as a CSV file or a typed list would be read."""

import csv
import io
import re
from collections.abc import Sequence
from typing import NamedTuple

from deckcheck.cards.card import Section
from deckcheck.cards.index import CardIndex
from deckcheck.decks.deck import MOST_DECKS, SECTION_NAMED, TOO_MANY_DECKS, Deck
from deckcheck.decks.files.card_lines import holds_some_cards
from deckcheck.decks.files.headings import parse_heading
from deckcheck.intake.incoming import Found, IncomingFile, ReadText, found_at, numbered
from deckcheck.intake.sign_up.reader import entries_of, sign_up_columns
from deckcheck.intake.sign_up.rows import MOST_ROWS, TableRow, tidied
from deckcheck.intake.sign_up.signs import is_web_address
from deckcheck.support.errors import DeckError, NotADeck
from deckcheck.support.messages import say
from deckcheck.support.wording import quoted

MOST_SHEETS = 500


class Worksheet(NamedTuple):
    number: int
    name: str
    rows: list[TableRow]


def is_workbook(data: bytes) -> bool:
    """Whether it is in one of the two containers that Office files come in."""
    return data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0"))


def read_worksheets(data: bytes, cards: CardIndex) -> list[Worksheet]:
    """Those that are not empty."""
    from deckcheck.intake.workbook.extraction import worksheets
    from deckcheck.support.contained import run_contained

    sheets = []
    for number, sheet in enumerate(run_contained(worksheets, data, MOST_ROWS, MOST_SHEETS), 1):
        if "text" in sheet:
            if holds_some_cards(sheet["text"], cards):
                raise DeckError(say("Of word processors' files, only .docx is read.")).asking_for_list()
            raise NotADeck(say("This document holds no list of cards as text.")).asking_for_list()
        if rows := [TableRow(at, list(map(tidied, cells))) for at, cells in sheet["rows"]]:
            sheets.append(Worksheet(number, sheet["name"], rows))
    return sheets


def read(file: IncomingFile, read_text: ReadText) -> Sequence[Found]:
    """The first sign-up sheet's rows are FILE#ROW. Any other worksheet is FILE#sheet2, and its rows FILE#sheet2.ROW."""
    sheets = read_worksheets(file.data, file.cards)
    found: list[Found] = []
    by_section: dict[Section, Deck] = {}
    has_rows = False
    for sheet in sheets:
        origin, section = file.origin.part(f"sheet{sheet.number}"), _section_of(sheet)
        try:
            if columns := sign_up_columns(sheet.rows, file):
                found += entries_of(sheet.rows, columns, file, f"sheet{sheet.number}." if has_rows else "")
                has_rows = True
                continue
            decks = _as_worksheets(read_text(_text_of(sheet), file), sheet, is_titled=len(sheets) > 1)
        except DeckError as error:
            if len(sheets) == 1:
                raise
            may_hold_entries = (section and len(sheet.rows) > 1) or any(map(_has_address_beside_name, sheet.rows))
            kind = NotADeck if isinstance(error, NotADeck) and not may_hold_entries else DeckError
            cause = say("Worksheet %(name)s: %(fault)s", name=quoted(sheet.name), fault=error.cause)
            found.append(found_at(origin, kind(cause, error.line)))
            continue
        if section and section not in by_section and len(decks) == 1 and isinstance(decks[0], Deck):
            by_section[section] = found_at(origin, decks[0])
            continue
        found += numbered(file.origin if len(sheets) == 1 else origin, decks)
        if len(found) > MOST_DECKS:
            raise DeckError(TOO_MANY_DECKS)
    found = _with_sections_joined(found, by_section)
    decks_found = [each for each in found if not isinstance(each, NotADeck)]
    if not decks_found:
        raise NotADeck(
            say("No worksheet holds a deck, or a column of decks. If one does, name it with --column deck=HEADER.")
        )
    if len(decks_found) == 1 and not has_rows:
        return [found_at(file.origin, each) if each is decks_found[0] else each for each in found]
    return found


def _has_address_beside_name(row: TableRow) -> bool:
    return sum(map(bool, row.cells)) > 1 and any(map(is_web_address, row.cells))


def _section_of(sheet: Worksheet) -> Section | None:
    heading = parse_heading(sheet.name)
    return SECTION_NAMED.get(heading.kind) if heading else None


def _text_of(sheet: Worksheet) -> str:
    """Blank rows are kept, so that a finding's line is its row."""
    cells = {row.number: row.cells for row in sheet.rows}
    rows = [cells.get(number, []) for number in range(1, sheet.rows[-1].number + 1)]
    if all(sum(map(bool, row)) <= 1 for row in rows):
        return "\n".join(map("".join, rows))
    out = io.StringIO()
    csv.writer(out, delimiter="\t", lineterminator="\n").writerows(rows)
    return out.getvalue()


def _as_worksheets(decks: list[Deck | DeckError], sheet: Worksheet, is_titled: bool) -> list[Deck | DeckError]:
    name = sheet.name if is_titled and not (_section_of(sheet) or re.fullmatch(r"Sheet ?\d*", sheet.name)) else None
    return [d._replace(file_format="workbook", name=name or d.name) if isinstance(d, Deck) else d for d in decks]


def _with_sections_joined(found: list[Found], by_section: dict[Section, Deck]) -> list[Found]:
    """Worksheets called Main, Extra and Side are one deck. Without a Main, the only other deck is its Main Deck."""
    decks = [each for each in found if isinstance(each, Deck)]
    main = by_section.get("main") or (decks[0] if len(decks) == 1 else None)
    parts = {section: deck for section, deck in by_section.items() if section != "main"}
    if main is None or not by_section:
        return [*found, *parts.values()]
    placed = [*main.placed()] + [(ref, to, line) for to, deck in parts.items() for ref, _, line in deck.placed()]
    notes = [note for deck in (main, *parts.values()) for note in deck.notes]
    joined = main.with_placed(placed)._replace(source="", notes=notes)
    return [joined, *(each for each in found if each is not main)]
