"""Gives each row of a sign-up sheet its own entry, even a row with no deck."""

import re
from collections.abc import Sequence
from itertools import islice

from deckcheck.decks.deck import MOST_DECKS, TOO_MANY_DECKS
from deckcheck.decks.files.spreadsheet.cells import is_card
from deckcheck.decks.teams import row_team
from deckcheck.intake.incoming import Found, IncomingFile, found_at, numbered
from deckcheck.intake.sign_up.columns import PERSON_ROLES, ROLES, Columns, find_columns, refuse_missing
from deckcheck.intake.sign_up.details import details_of
from deckcheck.intake.sign_up.row_entries import entries_of_player, entries_of_team
from deckcheck.intake.sign_up.rows import TableRow, csv_rows, delimiter_of
from deckcheck.intake.sign_up.signs import holds_deck
from deckcheck.support.errors import DeckError, InputError
from deckcheck.support.messages import say

_OPENING_LETTERS = 300_000
_HEADING = r"(?im)^(main|monsters?)( deck)? *(:|\(|$)"
_SIGN_OF_DECKS = r"[,;\t|] *\"|://|#main|(?i:deck)|[\w-]{30}"
_OTHER_OPENINGS = ("{", "[", "<", "::", "#main", "#created")


def sign_up_columns(rows: Sequence[TableRow], file: IncomingFile) -> Columns | None:
    """What each column holds. None if the table is no sign-up sheet."""
    columns = find_columns(rows, _named(file), file.cards)
    body = columns.body(rows[:100])
    places = [*columns.decks, *(at for seat in columns.seats for at in seat.decks)]
    if not places or not body or (not columns.seats and columns.roles.keys().isdisjoint((*PERSON_ROLES, "team"))):
        return None
    with_decks = [row for row in body if any(holds_deck(row.cell(at), file.cards) for at in places)]
    if columns.header is None:
        # Beside a single link, a number that is a passcode is no ID.
        keys = [row.cell(columns.roles.get(role)) for row in with_decks for role in ("id", "email")]
        is_table = len(with_decks) > 1 or any(key and not is_card(key, file.cards) for key in keys)
        return columns if is_table and len(with_decks[0].cells) > 1 else None
    # A table with a card in each row may have a column for the list's name or address.
    with_cards = sum(any(not cell.isdecimal() and is_card(cell, file.cards) for cell in row.cells[:50]) for row in body)
    is_of_cards = len(body) > 5 and 5 * with_cards > 4 * len(body)
    return columns if with_decks or (columns.is_titled and not is_of_cards) else None


def entries_of(
    rows: Sequence[TableRow], columns: Columns, file: IncomingFile, prefix: str = "", delimiter: str = ""
) -> list[Found]:
    """The entries of every row, labelled with `prefix` and the row's number. `delimiter` is that of a CSV file."""
    width = max(len(row.cells) for row in rows[:100])
    refuse_missing(columns, _named(file), width)
    found: list[Found] = []
    for row in columns.body(rows):
        origin = file.origin.part(f"{prefix}{row.number}")
        if delimiter and _swallows_rows(row, delimiter, width):
            first_line = row._replace(cells=[cell.partition("\n")[0][:120] for cell in row.cells])
            details, _ = details_of(first_line, columns.roles, file.cards)
            cause = say(
                "A quotation mark on line %(line)s is not closed, so the rows below it were not read. Remove it.",
                line=row.line,
            )
            found.append(found_at(origin, DeckError(cause).of_player(details)))
        elif columns.seats:
            team = row_team(origin.label or "", origin.file_path)
            found += numbered(origin, list(entries_of_team(row, columns, file.cards, team)))
        else:
            found += numbered(origin, list(entries_of_player(row, columns, file.cards)))
        if len(found) > MOST_DECKS:
            raise DeckError(TOO_MANY_DECKS)
    return found


def _named(file: IncomingFile) -> dict[str, str]:
    return {role: title for role, title in (file.options.columns or {}).items() if role in ROLES}


def _swallows_rows(row: TableRow, delimiter: str, width: int) -> bool:
    """Whether a later line of a cell is itself a row, with a link, an address or an ID between delimiters."""
    mark = re.escape(delimiter)
    cell_of_row = rf"{mark}\"?(ydke://|https?://|[^@\s{mark}]+@\w|\d{{9,10}}{mark})"
    later = (line for cell in row.cells if delimiter in cell for line in cell.split("\n")[1:])
    return any(line.count(delimiter) >= width - 1 and re.search(cell_of_row, line[:2000]) for line in later)


def _opening(file: IncomingFile) -> str:
    """Empty unless the file opens as such a table does, which spares other files the search for columns."""
    try:
        text = file.whole_text()[:_OPENING_LETTERS]
    except InputError:
        return ""
    start = text[:3000].lstrip()
    above_cells = "\n".join(start.partition('"')[0].split("\n")[:12])
    if start.startswith(_OTHER_OPENINGS) or re.search(_HEADING, above_cells) or not re.search(r"[,;\t|]", start):
        return ""
    return text if file.options.columns or re.search(_SIGN_OF_DECKS, text) else ""


def recognises(file: IncomingFile) -> bool:
    if not (text := _opening(file)):
        return False
    try:
        rows = list(islice(csv_rows(text, delimiter_of(text)), 100))
    except DeckError:
        return False
    return sign_up_columns(rows, file) is not None


def read(file: IncomingFile) -> list[Found]:
    text = file.whole_text()
    delimiter = delimiter_of(text)
    rows = list(csv_rows(text, delimiter))
    columns = sign_up_columns(rows, file)
    found = entries_of(rows, columns, file, delimiter=delimiter) if columns else []
    if not found:
        raise DeckError(say("This sign-up sheet has no players."))
    return found
