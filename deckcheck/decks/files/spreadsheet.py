"""CSV from a spreadsheet, with or without a header row."""

import csv
import io
import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from deckcheck.cards.card import SECTIONS, Section
from deckcheck.cards.index import CardIndex
from deckcheck.cards.names import bare
from deckcheck.decks.deck import MOST_CARDS, TOO_MANY_CARDS, Deck
from deckcheck.decks.files.collector import Collector
from deckcheck.decks.files.file_format import DeckFile, FileFormat
from deckcheck.decks.files.headings import parse_heading
from deckcheck.decks.files.passcodes import agreed_ref
from deckcheck.support.errors import DeckError
from deckcheck.support.wording import quoted

_DELIMITERS = ",;\t|"
_OPENING_LINES = 30
_COLUMN_WORDS = {
    "name": "name card cardname cards karte kartenname nom carte nome nombre carta カード名",
    "passcode": "passcode password id cardid code",
    "copies": "quantity qty count copies amount number anzahl menge quantite quantita cantidad quantidade 枚数",
    "section": "section deck zone location board part",
}
_ROLES = {word: role for role, words in _COLUMN_WORDS.items() for word in words.split()}
_SECTION_OF: dict[str, Section] = {
    **{name: name for name in SECTIONS},
    "monsters": "main",
    "spells-or-traps": "main",
    "extra-monsters": "extra",
}

Row = tuple[int, list[str]]


class Layout(NamedTuple):
    delimiter: str
    header_line: int
    """0 if there is no header."""


def find_layout(text: str, cards: CardIndex) -> Layout | None:
    lines = text[:20_000].split("\n")[:_OPENING_LINES]
    tables = {}
    for delimiter in _DELIMITERS:
        if any(delimiter in line for line in lines):
            tables[delimiter] = [_cells(next(csv.reader([line], delimiter=delimiter), [])) for line in lines]
    for delimiter, rows in tables.items():
        for number, cells in enumerate(rows, 1):
            roles = [_role(cell) for cell in cells if _role(cell)]
            if len(roles) > 1 and ({"name", "passcode"}.intersection(roles) or set(roles) >= set(SECTIONS)):
                return Layout(delimiter, number)
    for delimiter, rows in tables.items():
        # A list of names such as "Nibiru, the Primal Being" has commas too, but not between a card and more.
        split_rows = sum(len(cells) > 1 and any(_is_card(cell, cards) for cell in cells) for cells in rows)
        whole_lines = sum(cards.entries[line.strip()].known for line in lines if delimiter not in line)
        if split_rows > whole_lines:
            header = (n for n, cells in enumerate(rows, 1) if any(_role(cell) == "name" for cell in cells))
            return Layout(delimiter, next(header, 0))
    return None


def read(file: DeckFile) -> list[Deck]:
    text, cards = file.text, file.cards
    layout = find_layout(text, cards)
    assert layout is not None
    rows = list(_rows(text, layout.delimiter))
    header = next((cells for number, cells in rows if number == layout.header_line), [])
    deck = Collector()
    for number, cells in rows:
        if number < layout.header_line and len(set(cells) - {""}) > 1 and any(cards.by_name[c] for c in cells if c):
            raise DeckError("This row names a card, but stands above the header row.", number)
    body = [(number, cells) for number, cells in rows if number > layout.header_line and cells != header]
    columns = _columns(header, body, layout.header_line or 1, cards)
    taken = {*columns.values(), *(at for at, title in enumerate(header) if title)}
    for number, cells in body:
        beside = (cell for at, cell in enumerate(cells) if at not in taken and not cell.isdecimal())
        if stray := next((cell for cell in beside if _is_card(cell, cards) and not _section(cell)), None):
            raise DeckError(f"{quoted(stray)} is a card, but stands outside the column of names.", number)
    _collect(body, columns, deck, cards)
    refs = [ref for section in SECTIONS for ref in deck.refs[section]]
    if 3 * sum(cards.by_ref[ref] is not None for ref in refs) < max(1, len(refs)):
        raise DeckError(
            "This table is not a deck: it has no column in which most rows name a card.", layout.header_line or 1
        )
    return [deck.deck(file, "csv")]


def _cells(cells: list[str]) -> list[str]:
    """Without padding, or the ="..." that keeps leading zeros in Excel."""
    return [re.sub(r'^="(.*)"$', r"\1", " ".join(cell.split())) for cell in cells]


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    number = 1
    try:
        for count, cells in enumerate(reader):
            if any("\n" in cell and delimiter in cell for cell in cells) and reader.line_num > number + 1:
                raise DeckError("A quotation mark opens here and swallows the rows below it.", number)
            if any(cells := _cells(cells)) and not cells[0].startswith(("sep=", "# ")):
                yield number, cells
            if count > 2 * MOST_CARDS:
                raise DeckError(TOO_MANY_CARDS, number)
            number = reader.line_num + 1
    except csv.Error as error:
        raise DeckError(f"The CSV is broken: {error}.", number) from error


def _role(cell: str) -> str | None:
    if cell == "#":
        return "copies"
    heading = parse_heading(cell)
    return _ROLES.get(bare(cell[:40])) or (heading.kind if heading and heading.kind in SECTIONS else None)


def _is_card(cell: str, cards: CardIndex) -> bool:
    return len(cell) > 1 and cards.entries[cell].known


def _count(cell: str) -> int | None:
    match = re.fullmatch(r"[x×+]?\s?(\d{1,9})(?:[.,]00?)?\s?[x×]?", cell)
    return int(match[1]) if match else None


def _section(cell: str) -> Section | Literal["total"] | None:
    heading = parse_heading(cell)
    return _SECTION_OF.get(heading.kind, "total") if heading else None


def _columns(header: list[str], body: list[Row], line: int, cards: CardIndex) -> dict[str, int]:
    """Each role's column: by its header or, failing that, by what it holds."""
    sample = [cells for _, cells in body[:100]]
    values = [
        [cells[at] for cells in sample if at < len(cells) and cells[at]]
        for at in range(min(50, max(map(len, sample), default=0)))
    ]
    columns: dict[str, int] = {}
    for at, cell in enumerate(header):
        role = _role(cell)
        if role == "section" and at < len(values) and not any(map(_section, values[at])):
            continue  # A "Deck" column may hold the deck's name.
        if role in columns:
            both = f"{quoted(header[columns[role]])} and {quoted(cell)}"
            raise DeckError(f"The columns {both} could both be the {role}. Keep one table of cards.", line)
        if role:
            columns[role] = at
    guesses = {
        "section": lambda cell: _section(cell) is not None,
        "name": lambda cell: not cell.isdecimal() and _is_card(cell, cards),
        "passcode": lambda cell: cell.isdecimal() and _is_card(cell, cards),
        "copies": lambda cell: (_count(cell) or 99) < 10,
    }
    for role, fits in guesses.items():
        free = [at for at in range(len(values)) if at not in columns.values()]
        fitting = [at for at in free if 2 * sum(map(fits, values[at])) > len(values[at])]
        if role == "section":  # A column of card types says less than one that names the Side Deck.
            fitting = [at for at in fitting if set(SECTIONS) & set(map(_role, values[at]))]
        if role not in columns and len(fitting) == 1 and not (role == "copies" and _is_level(header, fitting[0])):
            columns[role] = fitting[0]
        elif len(fitting) > 1 and role not in columns:
            raise DeckError(f"Several columns could be the {role}. Add a header: Section, Name, Quantity.", line)
    return columns


def _is_level(header: list[str], at: int) -> bool:
    return at < len(header) and bare(header[at]) in ("level", "rank", "price", "points")


def _collect(body: list[Row], columns: dict[str, int], deck: Collector, cards: CardIndex) -> None:
    section: Section | None = None
    has_card_column = "name" in columns or "passcode" in columns
    for number, cells in body:
        row = {role: cells[at] for role, at in columns.items() if at < len(cells) and cells[at]}
        if not has_card_column:  # One column of entries for each section.
            for place in (place for place in SECTIONS if place in row):
                entry = cards.entries[row[place]]
                deck.add(place, entry.ref, number, entry.copies)
            continue
        named = row.get("name") or row.get("passcode")
        label = _section(next(cell for cell in cells if cell))
        if label == "total":
            continue
        lacks_only_name = not named and "section" in row and "copies" in row
        if label and not lacks_only_name and (not named or _section(named)):  # A heading in a row of its own.
            section = label if section != "side" or _role(named or "") in SECTIONS or not named else section
            continue
        if not named:
            if any(_is_card(cell, cards) for cell in cells) or "copies" in row:
                raise DeckError("This row has no card in the column of names.", number)
            continue
        if "section" in row:
            stated = _section(row["section"])
            if stated is None or stated == "total":
                raise DeckError(f"{quoted(row['section'])} is not a section. Use Main, Extra or Side.", number)
            section = stated
        _add_row(row, columns, section, number, deck, cards)


def _add_row(
    row: dict[str, str], columns: dict[str, int], section: Section | None, line: int, deck: Collector, cards: CardIndex
) -> None:
    name, copies = row.get("name", ""), 1
    if name and "passcode" not in row:
        copies, ref = cards.entries[name][:2]
    else:
        ref = agreed_ref(re.sub(r"^'|[.,]0$", "", row["passcode"]), name, line, cards)
    counts = {place: row[place] for place in SECTIONS if place in row}
    if not counts:
        if "copies" in columns and "copies" not in row and copies == 1:
            raise DeckError(f"The quantity of {quoted(cards.label(ref))} is missing.", line)
        counts = {section or cards.home(ref): row.get("copies", "1")}
    for place, cell in counts.items():
        count = _count(cell)
        if count is None or (count != 1 and copies != 1):
            raise DeckError(f"{quoted(cell)} is not a clear quantity for {quoted(name or str(ref))}.", line)
        deck.add(place, ref, line, count * copies)


CSV = FileFormat("csv", lambda file: find_layout(file.text, file.cards) is not None, read)
