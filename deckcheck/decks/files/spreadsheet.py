"""CSV from a spreadsheet, with or without a header row."""

import csv
import io
import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from deckcheck.cards.card import SECTIONS, CardRef, Section
from deckcheck.cards.index import CardIndex
from deckcheck.cards.names import bare
from deckcheck.decks.deck import MOST_CARDS, MOST_DECKS, TOO_MANY_CARDS, TOO_MANY_DECKS, Deck
from deckcheck.decks.files.collector import Collector
from deckcheck.decks.files.file_format import DeckFile, FileFormat
from deckcheck.decks.files.headings import parse_heading
from deckcheck.decks.files.passcodes import agreed_entry
from deckcheck.decks.files.titles import may_be_short_name
from deckcheck.decks.notes import UnreadText
from deckcheck.support.errors import DeckError
from deckcheck.support.wording import quoted

_DELIMITERS = ",;\t|"
_OPENING_LINES = 30
_COLUMN_WORDS = {
    "name": "name card cardname cards karte kartenname nom carte nome nombre carta カード名",
    "passcode": "passcode password id cardid code",
    "copies": "quantity qty count copies amount number anzahl menge quantite quantita cantidad quantidade 枚数",
    "section": "section deck zone location board part",
    "player": "player playername duelist spieler joueur giocatore jugador jogador deckname",
}
_QUANTITY = r"(?i)\b(?:qty|quantity|count|copies|amount)\b"
_ROLES = {word: role for role, words in _COLUMN_WORDS.items() for word in words.split()}
_SECTION_OF: dict[str, Section] = {
    **{name: name for name in SECTIONS},
    "monsters": "main",
    "spells": "main",
    "traps": "main",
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
            is_by_section = "main" in roles and set(roles) <= set(SECTIONS)
            if len(roles) > 1 and (
                {"name", "passcode"}.intersection(roles) or is_by_section or set(roles) >= set(SECTIONS)
            ):
                return Layout(delimiter, number)
    for delimiter, rows in tables.items():
        # A list of names such as "Nibiru, the Primal Being" has commas too, but not between a card and more.
        split_rows = sum(len(cells) > 1 and any(_is_card(cell, cards) for cell in cells) for cells in rows)
        whole_lines = sum(cards.entries[line.strip()].known for line in lines if delimiter not in line)
        whole_lines += sum(_is_one_entry(line, cards) for line in lines if delimiter in line)
        if split_rows > whole_lines and not any(_has_several_cards(cells, cards) for cells in rows):
            header = (n for n, cells in enumerate(rows, 1) if any(_role(cell) == "name" for cell in cells))
            return Layout(delimiter, next(header, 0))
    return None


def read(file: DeckFile) -> list[Deck]:
    """A deck for each player, if a column names several."""
    text, cards = file.text, file.cards
    layout = find_layout(text, cards)
    assert layout is not None
    swallowed: dict[int, list[str]] = {}
    rows = list(_rows(text, layout.delimiter, swallowed))
    header = next((cells for number, cells in rows if number == layout.header_line), [])
    above = [(number, cells) for number, cells in rows if number < layout.header_line]
    for number, cells in above:
        if len(set(cells) - {""}) > 1 and any(cards.by_name[cell] for cell in cells if cell):
            raise DeckError("This row names a card, but stands above the header row.", number)
    body = [(number, cells) for number, cells in rows if number > layout.header_line and cells != header]
    columns = _columns(header, body, layout.header_line or 1, cards)
    _refuse_stray_cards(header, body, columns, cards)
    decks: list[Deck] = []
    for player, own in _rows_by_player(body, columns.get("player")).items():
        deck = Collector(cards)
        _collect(own, header, columns, deck)
        others = [(number, cell) for number, cells in above for cell in cells] if not decks else []
        for number, cell in (*others, *((layout.header_line, cell) for cell in header if not _role(cell))):
            deck.leave(cell, number, "title")
        for start in (number for number, _ in ([*above, (layout.header_line, header)] if not decks else []) + own):
            for number, line in enumerate(swallowed.get(start, ()), start + 1):
                deck.leave(line, number)
        deck.leave_other_lines((number, cell) for number, cells in own for cell in cells)
        decks.append(deck.deck(file, "csv", details={"player": player} if player else {}))
    refs = [ref for deck in decks for ref in deck.everything()]
    if 3 * sum(cards.by_ref[ref] is not None for ref in refs) < max(1, len(refs)) and not _are_short_names(refs, cards):
        cause = "This table is not a deck: it has no column in which most rows name a card."
        raise DeckError(cause, layout.header_line or 1)
    return decks


def _are_short_names(refs: list[CardRef], cards: CardIndex) -> bool:
    sample = [cards.entries[ref] for ref in dict.fromkeys(refs) if isinstance(ref, str)][:12]
    return len(sample) > 5 and all(may_be_short_name(entry, cards) for entry in sample[1:-1])


def _refuse_stray_cards(header: list[str], body: list[Row], columns: dict[str, int], cards: CardIndex) -> None:
    """A column that has a title of its own, such as Notes, may name cards, unless the title is that of a section."""
    titled = (
        at for at, title in enumerate(header) if title and (_role(title) or not re.search(r"(?i)side|extra", title))
    )
    taken = {*columns.values(), *titled}
    for number, cells in body:
        beside = (cell for at, cell in enumerate(cells) if at not in taken and not cell.isdecimal())
        if stray := next((cell for cell in beside if _is_card(cell, cards) and not _section(cell)), None):
            raise DeckError(f"{quoted(stray)} is a card, but stands outside the column of names.", number)


def _rows_by_player(body: list[Row], column: int | None) -> dict[str, list[Row]]:
    """A row without a player belongs to the one above."""
    players: dict[str, list[Row]] = {}
    named = [cells[column] if column is not None and column < len(cells) else "" for _, cells in body]
    player = next(filter(None, named), "")
    for row, name in zip(body, named, strict=True):
        player = name or player
        players.setdefault(player, []).append(row)
    if len(players) > MOST_DECKS:
        raise DeckError(TOO_MANY_DECKS)
    return players


def _cells(cells: list[str]) -> list[str]:
    """Without padding, or the ="..." that keeps leading zeros in Excel."""
    return [re.sub(r'^="(.*)"$', r"\1", " ".join(cell.split())) for cell in cells]


def _is_one_entry(line: str, cards: CardIndex) -> bool:
    """Whether it is a counted card, whose delimiter is part of its name or of a remark."""
    entry = cards.entries[line.strip(" -*•")]
    return entry.known and entry.count_style == "before" and re.match(r"\W*\w+[,;\t|]", line) is None


def _has_several_cards(cells: list[str], cards: CardIndex) -> bool:
    """Such a row belongs to a typed list."""
    entries = (cards.entries[cell] for cell in cells if not cell.isdecimal() and not _section(cell))
    return len({entry.ref for entry in entries if entry.known or entry.count_style == "before"}) > 1


def _rows(text: str, delimiter: str, swallowed: dict[int, list[str]]) -> Iterator[Row]:
    """The later lines of a cell with several go to `swallowed` by row, since a stray quote makes such cells."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    number = 1
    try:
        for count, cells in enumerate(reader):
            if any("\n" in cell and delimiter in cell for cell in cells) and reader.line_num > number + 1:
                raise DeckError("A quotation mark opens here and swallows the rows below it.", number)
            swallowed[number] = [line for cell in cells for line in cell.split("\n")[1:]]
            if "".join(cells := _cells(cells)).strip("-: ") and not cells[0].startswith(("sep=", "# ")):
                yield number, cells
            if count > 2 * MOST_CARDS:
                raise DeckError(TOO_MANY_CARDS, number)
            number = reader.line_num + 1
    except csv.Error as error:
        raise DeckError(f"The CSV is broken: {error}.", number) from error


def _role(cell: str) -> str | None:
    if cell == "#":
        return "copies"
    heading = parse_heading(re.sub(_QUANTITY, "", cell[:100]))
    named = heading and (heading.section or heading.kind)
    return _ROLES.get(bare(cell[:40])) or (named if named in SECTIONS else None)


def _is_card(cell: str, cards: CardIndex) -> bool:
    return len(cell) > 1 and cards.entries[cell].known


def _count(cell: str) -> int | None:
    match = re.fullmatch(r"[x×+]?\s?(\d{1,9})(?:[.,]00?)?\s?[x×]?", cell)
    return int(match[1]) if match else None


def _section(cell: str) -> Section | Literal["total"] | None:
    heading = parse_heading(cell)
    return _SECTION_OF.get(heading.section or heading.kind, "total") if heading else None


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
            if bare(cell) != "deck" or "player" in map(_role, header):
                continue
            role = "player"  # The column holds each deck's name.
        if role in columns and role in SECTIONS and not {"name", "passcode"}.intersection(map(_role, header)):
            continue
        if role in columns:
            both = f"{quoted(header[columns[role]])} and {quoted(cell)}"
            raise DeckError(f"The columns {both} could both be the {role}. Keep one table of cards.", line)
        if role:
            columns[role] = at
    of_sections = {at for at, cell in enumerate(header) if _role(cell) in SECTIONS}
    guesses = {
        "section": lambda cell: _section(cell) is not None,
        "name": lambda cell: not cell.isdecimal() and _is_card(cell, cards),
        "passcode": lambda cell: cell.isdecimal() and _is_card(cell, cards),
        "copies": lambda cell: (_count(cell) or 99) < 10,
    }
    for role, fits in guesses.items():
        free = [at for at in range(len(values)) if at not in columns.values() and at not in of_sections]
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


def _collect(body: list[Row], header: list[str], columns: dict[str, int], deck: Collector) -> None:
    cards = deck.cards
    section: Section | None = None
    has_card_column = "name" in columns or "passcode" in columns
    for number, cells in body:
        row = {role: cells[at] for role, at in columns.items() if at < len(cells) and cells[at]}
        if not has_card_column:
            _add_cells(cells, header, number, deck)
            continue
        named = row.get("name") or row.get("passcode")
        label = _section(next(cell for cell in cells if cell))
        if label:
            for cell in cells:
                deck.leave("" if _section(cell) or cell == named else cell, number)
        if label == "total" and not _is_card(named or "", cards):
            continue
        lacks_only_name = not named and "section" in row and "copies" in row
        if (
            label and label != "total" and not lacks_only_name and (not named or _section(named))
        ):  # A heading in a row of its own.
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
        ref = _add_row(row, columns, section, number, deck)
        for at, cell in enumerate(cells):
            if at not in columns.values() and not _section(cell):
                _leave_cell(cell, header[at] if at < len(header) else "", ref, number, deck)


def _leave_cell(cell: str, title: str, ref: CardRef, line: int, deck: Collector) -> None:
    """Under a title such as Level or Archetype, a number or a card's name is no entry."""
    if cell and re.search(rf"{_QUANTITY}|side|extra", title) and _count(cell):
        deck.notes.append(UnreadText(line, f"{title}: {cell}"))
    elif not cell.isdecimal() or len(cell) > 6:
        is_about_card = re.search(r"(?i)archetype|set|series|type|text|effect|desc|price|id\b|code", title)
        if not is_about_card:
            deck.leave(cell, line, "remark" if re.fullmatch(r"[x×+]\d|\dx", cell) else "note", ref)


def _add_cells(cells: list[str], header: list[str], line: int, deck: Collector) -> None:
    """A row of a table that has columns of entries for each section."""
    for at, cell in enumerate(cells):
        role = _role(header[at]) if at < len(header) else None
        place = next((section for section in SECTIONS if section == role), None)
        if place and cell:
            deck.add_entry(place, deck.cards.entries[cell], line)
        elif role != "player":
            deck.leave(cell, line, "remark")


def _add_row(
    row: dict[str, str], columns: dict[str, int], section: Section | None, line: int, deck: Collector
) -> CardRef:
    name, cards = row.get("name", ""), deck.cards
    entry = agreed_entry(re.sub(r"^'|[.,]0$", "", row.get("passcode", "")), name, line, cards)
    counts: dict[Section | None, str] = {place: row[place] for place in SECTIONS if place in row}
    if not counts and "copies" in columns and "copies" not in row and entry.copies == 1:
        raise DeckError(f"The quantity of {quoted(cards.label(entry.ref))} is missing.", line)
    # Beside a column for the Main Deck, a quantity is the total. Without one, it is the Main Deck's.
    quantities = list(counts.items())
    if not counts or ("copies" in row and "main" not in columns):
        quantities.insert(0, (section, row.get("copies", "1")))
    for place, cell in quantities:
        count = _count(cell)
        if count is None or (count != 1 and entry.copies != 1):
            raise DeckError(f"{quoted(cell)} is not a clear quantity for {quoted(name or str(entry.ref))}.", line)
        deck.add_entry(place, entry, line, count)
    return entry.ref


CSV = FileFormat("csv", lambda file: find_layout(file.text, file.cards) is not None, read)
