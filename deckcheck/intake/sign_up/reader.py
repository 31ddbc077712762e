"""Gives each row of a sign-up sheet its own entry, even a row with no deck."""

import re
from collections.abc import Iterator, Sequence, Set
from itertools import islice

from deckcheck.cards.card import Section
from deckcheck.cards.index import CardIndex
from deckcheck.cards.names import bare
from deckcheck.decks.deck import MOST_DECKS, TOO_MANY_DECKS
from deckcheck.decks.files.headings import parse_heading
from deckcheck.decks.files.spreadsheet.cells import is_card
from deckcheck.decks.files.ydk import MARKERS
from deckcheck.decks.notes import OddCell
from deckcheck.decks.teams import row_team
from deckcheck.intake.incoming import EnclosedText, Found, IncomingFile, found_at, numbered
from deckcheck.intake.sign_up.columns import PERSON_ROLES, ROLES, Columns, find_columns, refuse_missing
from deckcheck.intake.sign_up.details import details_of
from deckcheck.intake.sign_up.rows import TableRow, csv_rows, delimiter_of
from deckcheck.intake.sign_up.signs import holds_deck, is_web_address
from deckcheck.intake.uploads import links_in
from deckcheck.support.errors import DeckError, InputError
from deckcheck.support.messages import say
from deckcheck.support.origin import Origin

_OPENING_LETTERS = 300_000
_HEADING = r"(?im)^(main|monsters?)( deck)? *(:|\(|$)"
_SIGN_OF_DECKS = r"[,;\t|] *\"|://|#main|(?i:deck)|[\w-]{30}"
_NOTHING = r"(?i)\W*(none|no|n/?a|nil|0|empty|no (side|extra)( ?deck)?)?\W*"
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
            found += numbered(origin, list(_entries_of_team(row, columns, file.cards, team)))
        else:
            found += numbered(origin, list(_entries_of_player(row, columns, file.cards)))
        if len(found) > MOST_DECKS:
            raise DeckError(TOO_MANY_DECKS)
    return found


def _named(file: IncomingFile) -> dict[str, str]:
    return {role: title for role, title in (file.options.columns or {}).items() if role in ROLES}


def _entries_of_team(row: TableRow, columns: Columns, cards: CardIndex, team: str) -> Iterator[Found]:
    """Each player's entries, and then the decks that stand in no player's columns. `team` is the default name."""
    seated = {at for seat in columns.seats for at in seat.places}
    loose = {at for at, cell in enumerate(row.cells) if at not in seated and holds_deck(cell, cards)}
    with_lists = {bare(row.cell(seat.roles.get("name"))) for seat in columns.seats if seat.decks}
    for seat in columns.seats:
        # A form may ask for the captain's name, and then for every player's.
        is_repeat = not seat.decks and bare(row.cell(seat.roles.get("name"))) in with_lists - {""}
        if not is_repeat and any(_is_filled(row, at) for at in seat.places):
            sender = {"sender": columns.roles["email"]} if "email" in columns.roles.keys() & seat.roles else {}
            own = columns._replace(roles={**columns.roles, **seat.roles, **sender}, decks=seat.decks)
            yield from _entries_of_player(row, own, cards, (seated | loose) - seat.places, team)
    if loose or any(_is_filled(row, at) for at in columns.decks):
        yield from _entries_of_player(row, columns, cards, seated, team)


def _entries_of_player(
    row: TableRow, columns: Columns, cards: CardIndex, skipped: Set[int] = frozenset(), team: str = ""
) -> Iterator[Found]:
    """An entry, still without its origin, for each deck of one player. `skipped` are the other players' columns."""
    details, odd = details_of(row, columns.roles, cards)
    details = {"team": team, **details} if team else details
    has_player = not details.keys().isdisjoint(("player", "player-id", "email"))
    taken = {*columns.roles.values(), *columns.by_type, *skipped}
    others = [at for at, cell in enumerate(row.cells) if cell and at not in taken]
    # A deck counts in whichever column it was pasted.
    places = [at for at in others if (len(others) == 1 and at in columns.decks) or holds_deck(row.cells[at], cards)]
    places = sorted({*places, *(at for at in others if at in columns.decks and links_in(row.cells[at]))})
    addresses = [at for at in others if at not in places and is_web_address(row.cells[at])]
    places += [at for at in columns.by_type if row.cell(at)][:1]
    given = {row.cells[at] for at in places}
    places += [at for at in odd.values() if row.cell(at) not in given and holds_deck(row.cell(at), cards)]
    places = places or [at for at in (*columns.decks, *addresses) if row.cell(at)][:1]
    if not places:
        if has_player or any(len(cell) > 5 for cell in row.cells):
            error = DeckError(say("The cell for the deck is empty.")).asking_for_list().of_player(details)
            error.line_offset = row.line - 1
            yield error
        return
    beside = [row.cells[at] for at in (*others, *odd.values()) if row.cell(at) not in map(row.cell, places)]
    unread = [row.cells[at] for at in addresses if at in columns.decks and at not in places]
    name = None if "deck-name" in odd else " ".join(row.cell(columns.roles.get("deck-name")).split()) or None
    notes = [OddCell(0, role, row.cell(at)) for role, at in odd.items()]
    if not has_player and not odd:
        notes.append(OddCell(0, "name", ""))
    for at in places:
        offset = row.line - 1 + sum(cell.count("\n") for cell in row.cells[:at])
        if links := links_in(row.cells[at]):
            # An upload is a whole deck, so cards in these cells are not added to it.
            sections = (columns.roles.get(section) for section in ("extra", "side"))
            typed = [line for part in sections if _is_filled(row, part) for line in row.cell(part).splitlines() if line]
            question = columns.header.cell(at) if columns.header else ""
            for link in links:
                yield EnclosedText(Origin(), link, details, offset, beside, name, [*unread, *typed], notes, question)
            continue
        parts = (f"{kind.title()}\n{row.cell(part)}" for part, kind in columns.by_type.items() if _is_filled(row, part))
        main = "\n".join(parts) if at in columns.by_type else _on_lines(row.cells[at])
        text = _with_sections(main, row, columns)
        yield EnclosedText(Origin(), text, details, offset, beside, name, unread, notes)


def _on_lines(cell: str) -> str:
    """A form's one-line box turns the line breaks of a pasted YDK into spaces."""
    if "\n" not in cell and (start := cell.find("#main")) >= 0:
        return "\n".join(filter(None, [cell[:start].strip(), *cell[start:].split()]))
    return cell


def _with_sections(text: str, row: TableRow, columns: Columns) -> str:
    """With the Extra and Side Decks below it, if they have columns of their own."""
    sections: tuple[Section, ...] = ("extra", "side")
    is_ydk = "#main" in text
    if "extra" in columns.roles and not is_ydk and "://" not in text and not _opens_with("main", text):
        text = f"Main Deck\n{text}"
    for section in sections:
        if _is_filled(row, columns.roles.get(section)):
            cell = row.cell(columns.roles[section])
            heading = MARKERS[section] if is_ydk else f"{section.title()} Deck"
            text += f"\n{cell}" if _opens_with(section, cell) else f"\n{heading}\n{cell}"
    return text


def _is_filled(row: TableRow, at: int | None) -> bool:
    return re.fullmatch(_NOTHING, row.cell(at)) is None


def _opens_with(section: Section, text: str) -> bool:
    heading = parse_heading(text.partition("\n")[0])
    return heading is not None and heading.kind == section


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
