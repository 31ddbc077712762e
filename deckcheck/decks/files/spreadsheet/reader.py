"""Reads the rows of a table into decks."""

import csv
import io
import re
from collections.abc import Iterator
from functools import partial
from itertools import groupby

from deckcheck.cards.card import SECTIONS, CardRef, Section
from deckcheck.cards.index import CardIndex
from deckcheck.decks.deck import MOST_DECKS, SECTION_NAMED, TOO_MANY_DECKS, Deck
from deckcheck.decks.doubts import Addition, Doubt, Reading
from deckcheck.decks.files.collector import Collector
from deckcheck.decks.files.file_format import DeckFile, FileFormat
from deckcheck.decks.files.passcodes import agreed_entry
from deckcheck.decks.files.sentences import is_sentence
from deckcheck.decks.files.side_start import Layout
from deckcheck.decks.files.spreadsheet.cells import QUANTITY, Row, count_of, is_card, role_of, section_of, tidied
from deckcheck.decks.files.spreadsheet.layout import find_columns, find_layout
from deckcheck.decks.files.spreadsheet.side_by_side import stacked
from deckcheck.decks.files.titles import may_be_short_name
from deckcheck.decks.notes import UnreadText
from deckcheck.support.errors import DeckError
from deckcheck.support.messages import say
from deckcheck.support.wording import quoted

_TITLE_OF_FACTS = (
    r"(?i)archetype|set|series|type|text|effect|desc|price|id\b|code|number|rarity|condition|edition|printing|language"
)


def read(file: DeckFile) -> list[Deck | DeckError]:
    """A deck for each player, if a column names several."""
    text, cards = file.text, file.cards
    layout = find_layout(text, cards)
    assert layout is not None
    swallowed: dict[int, list[str]] = {}
    rows = list(_rows(text, layout.delimiter, swallowed))
    rows = stacked(rows) if layout.is_side_by_side else rows
    header = next((cells for number, cells in rows if number == layout.header_line), [])
    above = [(number, cells) for number, cells in rows if number < layout.header_line]
    for number, cells in above:
        if len(set(cells) - {""}) > 1 and any(cards.by_name[cell] for cell in cells if cell):
            raise DeckError(say("This row names a card, but stands above the header row."), number)
    body = [(number, cells) for number, cells in rows if number > layout.header_line and cells != header]
    around = _text_around(body, cards)
    body = [row for row in body if row[0] not in around]
    columns = find_columns(header, body, layout.header_line or 1, cards)
    decks: list[Deck | DeckError] = []
    players = _rows_by_player(body, columns)
    # Another player's rows, and the later lines of a cell, do not part a deck into blocks.
    rows_of_cards = {number for number, cells in body if len(players) > 1 and any(is_card(c, cards) for c in cells)}
    rows_of_cards.update(start + at for start, lines in swallowed.items() for at in range(1, len(lines) + 1))
    for details, own in players:
        deck = Collector(cards, file.limits)
        try:
            _refuse_stray_cards(header, own, columns, cards)
            _collect(own, header, columns, deck)
        except DeckError as error:
            if len(players) == 1:
                raise
            decks.append(error.of_player(details))
            continue
        others = [*((number, cell) for number, cells in above for cell in cells), *around.items()] if not decks else []
        for number, cell in (*others, *((layout.header_line, cell) for cell in header if not role_of(cell))):
            deck.add_uncounted_text(cell, number, "sentence" if is_sentence(cell, cards) else "title")
        for start in (number for number, _ in ([*above, (layout.header_line, header)] if not decks else []) + own):
            for number, line in enumerate(swallowed.get(start, ()), start + 1):
                deck.add_uncounted_text(line, number)
        deck.add_uncounted_lines((number, cell) for number, cells in own for cell in cells)
        has_sections = not columns.keys().isdisjoint(SECTIONS) or all(_cell(row, columns.get("section")) for row in own)
        lines = Layout(file.lines, has_sections, rows_of_cards, _labels(own, header, columns))
        decks.append(deck.deck(file, "csv", None if layout.is_side_by_side else lines, details=details))
    refs = [ref for deck in decks if isinstance(deck, Deck) for ref in deck.everything()]
    if not refs and decks and isinstance(decks[0], DeckError):
        raise decks[0]
    if 3 * sum(cards.by_ref[ref] is not None for ref in refs) < max(1, len(refs)) and not _are_short_names(refs, cards):
        cause = say("This table is not a deck: it has no column in which most rows name a card.")
        raise DeckError(cause, layout.header_line or 1)
    return decks


def _cell(row: Row, at: int | None) -> str:
    return row[1][at] if at is not None and at < len(row[1]) else ""


def _labels(rows: list[Row], header: list[str], columns: dict[str, int]) -> dict[tuple[int, int], str]:
    """Where a column of no known role parts the rows in two or three, as one of M and S does."""
    labels: dict[tuple[int, int], str] = {}
    for at in set(range(min(len(header), 50))).difference(columns.values()):
        runs = [(value, next(run)[0]) for value, run in groupby(rows[:200], partial(_cell, at=at))]
        if len(runs) <= 3 and not re.search(_TITLE_OF_FACTS, header[at]):
            labels |= {(line, 0): f"{header[at]}: {value}" for value, line in runs[1:] if runs[0][0]}
    return labels


def _text_around(body: list[Row], cards: CardIndex) -> dict[int, str]:
    """By line, the titles above a table of several columns and the sentences above or below it."""
    rows = [at for at, (_, cells) in enumerate(body) if len(cells) > 1 and any(is_card(cell, cards) for cell in cells)]
    around = {}
    for at in (*range(rows[0]), *range(rows[-1] + 1, len(body)))[:100] if rows else ():
        number, cells = body[at]
        text = ", ".join(filter(None, cells))
        is_title = at < rows[0] and len(cells) == 1 and re.search(r"(?i)\b(?:deck|list|decklist)\b", text)
        if not section_of(text) and not is_card(text, cards) and (is_title or is_sentence(text, cards)):
            around[number] = text
    return around


def _are_short_names(refs: list[CardRef], cards: CardIndex) -> bool:
    sample = [cards.entries[ref] for ref in dict.fromkeys(refs) if isinstance(ref, str)][:12]
    return len(sample) > 5 and all(may_be_short_name(entry, cards) for entry in sample[1:-1])


def _refuse_stray_cards(header: list[str], body: list[Row], columns: dict[str, int], cards: CardIndex) -> None:
    """A column that has a title of its own, such as Notes, may name cards, unless the title is that of a section."""
    titled = (
        at for at, title in enumerate(header) if title and (role_of(title) or not re.search(r"(?i)side|extra", title))
    )
    taken = {*columns.values(), *titled}
    for number, cells in body:
        beside = (cell for at, cell in enumerate(cells) if at not in taken and not cell.isdecimal())
        if stray := next((cell for cell in beside if is_card(cell, cards) and not section_of(cell)), None):
            raise DeckError(
                say("%(stray)s is a card, but stands outside the column of names.", stray=quoted(stray)), number
            )


def _rows_by_player(body: list[Row], columns: dict[str, int]) -> list[tuple[dict[str, str], list[Row]]]:
    """Each player's details and rows. A row without a player belongs to the one above, and IDs tell namesakes apart."""
    keys = ("player", "player-id")
    places = [columns.get(key) for key in keys]
    named = [[_cell(row, at) for at in places] for row in body]
    players: dict[tuple[str, str], list[Row]] = {}
    id_by_name = {name: number for name, number in reversed(named) if number}
    player = next(((name, number) for name, number in named if name or number), ("", ""))
    for row, (name, number) in zip(body, named, strict=True):
        if name or (number and number != player[1]):
            id_by_name[name] = number or id_by_name.get(name, "")
            player = (name, id_by_name[name])
        players.setdefault(player, []).append(row)
    if len(players) > MOST_DECKS:
        raise DeckError(TOO_MANY_DECKS)
    return [
        ({key: value for key, value in zip(keys, who, strict=True) if value}, rows) for who, rows in players.items()
    ]


def _rows(text: str, delimiter: str, swallowed: dict[int, list[str]]) -> Iterator[Row]:
    """The rows that say something. A cell's later lines go to `swallowed` by row, since a stray quote makes them."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    number = 1
    try:
        for cells in reader:
            if any("\n" in cell and delimiter in cell for cell in cells) and reader.line_num > number + 1:
                raise DeckError(say("A quotation mark opens here and swallows the rows below it."), number)
            swallowed[number] = [line for cell in cells for line in cell.split("\n")[1:]]
            if "".join(cells := tidied(cells)).strip("-: ") and not cells[0].startswith(("sep=", "# ")):
                yield number, cells
            number = reader.line_num + 1
    except csv.Error as error:
        raise DeckError(say("The CSV is broken: %(error)s.", error=error), number) from error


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
        label = section_of(next(cell for cell in cells if cell))
        if label:
            for cell in cells:
                deck.add_uncounted_text("" if section_of(cell) or cell == named else cell, number)
        if label == "total" and not is_card(named or "", cards):
            continue
        lacks_only_name = not named and "section" in row and "copies" in row
        is_heading_row = not lacks_only_name and (not named or section_of(named))
        if label and label != "total" and is_heading_row:
            section = label if section != "side" or role_of(named or "") in SECTIONS or not named else section
            continue
        if not named:
            if any(is_card(cell, cards) for cell in cells) or "copies" in row:
                raise DeckError(say("This row has no card in the column of names."), number)
            continue
        if "section" in row:
            stated = section_of(row["section"])
            if stated is None or stated == "total":
                raise DeckError(
                    say("%(section)s is not a section. Use Main, Extra or Side.", section=quoted(row["section"])),
                    number,
                )
            section = stated
        ref = _add_row(row, columns, section, number, deck)
        for at, cell in enumerate(cells):
            if at not in columns.values() and not section_of(cell):
                _note_other_cell(cell, header[at] if at < len(header) else "", ref, number, deck)


def _note_other_cell(cell: str, title: str, ref: CardRef, line: int, deck: Collector) -> None:
    """Notes a cell of no known role. Under a title such as Level or Archetype, a number or a card is no entry."""
    if (count := count_of(cell)) and re.search(rf"{QUANTITY}|side|extra", title) and not re.search("(?i)trade", title):
        section = "side" if "side" in title.lower() else deck.cards.home(ref)
        text, reading = f"{title}: {cell}", Reading((Addition(section, ref, min(count, 99)),))
        deck.notes += [UnreadText(line, text), Doubt(line, "uncounted", text, reading)]
    elif re.search(_TITLE_OF_FACTS, title):
        deck.add_uncounted_text(cell if is_card(cell, deck.cards) and not cell.isdecimal() else "", line, "fact", ref)
    elif re.search(r"[^\W\d]|\d{7}|^\+\d$", cell):
        deck.add_uncounted_text(cell, line, "remark" if re.fullmatch(r"[x×+]\d|\dx", cell) else "note", ref)


def _add_cells(cells: list[str], header: list[str], line: int, deck: Collector) -> None:
    """A row of a table that has columns of entries for each section."""
    for at, cell in enumerate(cells):
        role = role_of(header[at]) if at < len(header) else None
        place = SECTION_NAMED.get(role or "")
        if place and cell:
            deck.add_entry(place, deck.cards.entries[cell], line)
        elif role not in ("player", "player-id"):
            deck.add_uncounted_text(cell, line, "remark")


def _add_row(
    row: dict[str, str], columns: dict[str, int], section: Section | None, line: int, deck: Collector
) -> CardRef:
    name, cards = row.get("name", ""), deck.cards
    entry = agreed_entry(re.sub(r"^'|[.,]0$", "", row.get("passcode", "")), name, line, cards)
    counts: dict[Section | None, str] = {place: row[place] for place in SECTIONS if place in row}
    if not counts and "copies" in columns and "copies" not in row and entry.copies == 1:
        raise DeckError(say("The quantity of %(card)s is missing.", card=quoted(cards.label(entry.ref))), line)
    # Beside a column for the Main Deck, a quantity is the total. Without one, it is the Main Deck's.
    quantities = list(counts.items())
    if not counts or ("copies" in row and "main" not in columns):
        quantities.insert(0, (section, row.get("copies", "1")))
    for place, cell in quantities:
        count = count_of(cell)
        if count is None or (count != 1 and entry.copies != 1):
            raise DeckError(
                say(
                    "%(cell)s is not a clear quantity for %(name)s.",
                    cell=quoted(cell),
                    name=quoted(name or str(entry.ref)),
                ),
                line,
            )
        deck.add_entry(place, entry, line, count)
    return entry.ref


CSV = FileFormat("csv", lambda file: find_layout(file.text, file.cards) is not None, read)
