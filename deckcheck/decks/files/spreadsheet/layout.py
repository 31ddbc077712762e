"""Finds a table's delimiter and header, and what each column holds."""

import csv
import re
from typing import NamedTuple

from deckcheck.cards.card import SECTIONS
from deckcheck.cards.index import CardIndex
from deckcheck.cards.names import bare
from deckcheck.decks.files.spreadsheet.cells import Row, count_of, is_card, role_of, section_of, tidied
from deckcheck.decks.files.spreadsheet.side_by_side import headings_side_by_side
from deckcheck.decks.files.typed_list.layout import has_tallies
from deckcheck.support.errors import DeckError
from deckcheck.support.messages import say, term
from deckcheck.support.wording import listing, quoted

_DELIMITERS = ",;\t|"
_OPENING_LINES = 30


class TableLayout(NamedTuple):
    delimiter: str
    header_line: int
    """0 if there is no header."""
    is_side_by_side: bool = False


def find_layout(text: str, cards: CardIndex) -> TableLayout | None:
    lines = text[:20_000].split("\n")[:_OPENING_LINES]
    if has_tallies(lines):
        return None
    tables = {}
    for delimiter in _DELIMITERS:
        if any(delimiter in line for line in lines):
            tables[delimiter] = [tidied(next(csv.reader([line], delimiter=delimiter), [])) for line in lines]
    for delimiter, rows in tables.items():
        for number, cells in enumerate(rows, 1):
            if headings_side_by_side(cells) and any(_has_several_cards(row, cards) for row in rows[number:]):
                return TableLayout(delimiter, 0, is_side_by_side=True)
            roles = [role_of(cell) for cell in cells if role_of(cell)]
            is_by_section = "main" in roles and set(roles) <= set(SECTIONS)
            if len(roles) > 1 and (
                {"name", "passcode"}.intersection(roles) or is_by_section or set(roles) >= set(SECTIONS)
            ):
                return TableLayout(delimiter, number)
    for delimiter, rows in tables.items():
        # A list of names such as "Nibiru, the Primal Being" has commas too, but not between a card and more.
        split_rows = sum(len(cells) > 1 and any(is_card(cell, cards) for cell in cells) for cells in rows)
        whole_lines = sum(cards.entries[line.strip(" \t-*•・")].known for line in lines if delimiter not in line)
        whole_lines += sum(_is_one_entry(line, cards) for line in lines if delimiter in line)
        if split_rows > whole_lines and not any(_has_several_cards(cells, cards) for cells in rows):
            header = (n for n, cells in enumerate(rows, 1) if any(role_of(cell) == "name" for cell in cells))
            return TableLayout(delimiter, next(header, 0))
    return None


def _is_one_entry(line: str, cards: CardIndex) -> bool:
    """Whether it is a counted card, whose delimiter is part of its name or of a remark."""
    entry = cards.entries[line.strip(" -*•")]
    is_remarked = re.match(r"\s*[:(\[]|\s+[-–—]", entry.remark) and not re.search(r"[,;\t|]\s*\d+\W*$", line)
    return (
        entry.known and bool(entry.count_style == "before" or is_remarked) and re.match(r"\W*\w+[,;\t|]", line) is None
    )


def _has_several_cards(cells: list[str], cards: CardIndex) -> bool:
    """Such a row belongs to a typed list."""
    entries = (cards.entries[cell] for cell in cells if not cell.isdecimal() and not section_of(cell))
    return len({entry.ref for entry in entries if entry.known or entry.count_style == "before"}) > 1


def find_columns(header: list[str], body: list[Row], line: int, cards: CardIndex) -> dict[str, int]:
    """Each role's column: by its header or, failing that, by what it holds."""
    sample = [cells for _, cells in body[:100]]
    values = [
        [cells[at] for cells in sample if at < len(cells) and cells[at]]
        for at in range(min(50, max(map(len, sample), default=0)))
    ]
    columns: dict[str, int] = {}
    for at, cell in enumerate(header):
        role = role_of(cell)
        if role == "name" and _holds_players(at, header, values, cards):
            role = "player"
        if (
            role == "passcode"
            and "player" in columns
            and at < len(values)
            and bare(cell) == "id"
            and not any(is_card(value, cards) for value in values[at])
        ):
            role = "player-id"
        if role == "section" and at < len(values) and not any(map(section_of, values[at])):
            if bare(cell) != "deck" or "player" in map(role_of, header):
                continue
            role = "player"  # The column holds each deck's name.
        if role in columns and role in SECTIONS and not {"name", "passcode"}.intersection(map(role_of, header)):
            continue
        if role in columns:
            both = listing([quoted(header[columns[role]]), quoted(cell)])
            raise DeckError(
                say(
                    "The columns %(both)s could both be the %(role)s. Keep one table of cards.",
                    both=both,
                    role=term(role),
                ),
                line,
            )
        if role:
            columns[role] = at
    of_sections = {at for at, cell in enumerate(header) if role_of(cell) in SECTIONS}
    guesses = {
        "section": lambda cell: section_of(cell) is not None,
        "name": lambda cell: not cell.isdecimal() and is_card(cell, cards),
        "passcode": lambda cell: cell.isdecimal() and is_card(cell, cards),
        "copies": lambda cell: (count_of(cell) or 99) < 10,
    }
    for role, fits in guesses.items():
        free = [at for at in range(len(values)) if at not in columns.values() and at not in of_sections]
        fitting = [at for at in free if 2 * sum(map(fits, values[at])) > len(values[at])]
        if role == "copies":  # A collection's count may well be 0.
            fitting = sorted({*fitting, *(at for at in free if _counts_owned(header, at, values[at]))})
        if role == "section":  # A column of card types says less than one that names the Side Deck.
            fitting = [at for at in fitting if set(SECTIONS) & set(map(role_of, values[at]))]
        if role not in columns and len(fitting) == 1 and not (role == "copies" and _is_level(header, fitting[0])):
            columns[role] = fitting[0]
        elif len(fitting) > 1 and role not in columns:
            raise DeckError(
                say("Several columns could be the %(role)s. Add a header: Section, Name, Quantity.", role=term(role)),
                line,
            )
    return columns


def _holds_players(at: int, header: list[str], values: list[list[str]], cards: CardIndex) -> bool:
    """Beside a column called Card, one called Name may be the player's."""
    has_other = sum(role_of(cell) == "name" for cell in header) > 1
    return (
        has_other
        and bare(header[at]) == "name"
        and at < len(values)
        and not any(is_card(value, cards) for value in values[at])
    )


def _counts_owned(header: list[str], at: int, values: list[str]) -> bool:
    is_titled = at < len(header) and re.search(r"(?i)\b(?:have|own|owned|stock)\b", header[at]) is not None
    return is_titled and any(count_of(value) is not None for value in values)


def _is_level(header: list[str], at: int) -> bool:
    return at < len(header) and bare(header[at]) in ("level", "rank", "price", "points")
