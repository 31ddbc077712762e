"""Reads a roster: a table of names and IDs, or just a name on each line."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from deckcheck.batch.discovery import read_source
from deckcheck.batch.roster.result import Player
from deckcheck.cards.index import CardIndex
from deckcheck.cards.names import bare
from deckcheck.decks.deck import MOST_BYTES_OF_ENTRIES
from deckcheck.decks.files.file_format import DeckFile
from deckcheck.decks.files.pdf.reader import is_pdf
from deckcheck.decks.files.sign_up.columns import find_columns, player_of, refuse_missing
from deckcheck.decks.files.sign_up.rows import TableRow, csv_rows, delimiter_of
from deckcheck.decks.files.workbook.reader import is_workbook, read_worksheets
from deckcheck.decks.players import plain_id
from deckcheck.support.errors import InputError

_ID_BESIDE_NAME = r"[\s(\[]*(?<!\d)(\d{7,10})(?!\d)[\s)\]]*"


def id_key(player_id: str | None) -> str:
    """Without the leading zeros, which a spreadsheet drops. Empty for "n/a" and the like."""
    key = plain_id(player_id or "").lstrip("0")
    return key if any(map(str.isdecimal, key)) else ""


def read_roster(path: str, cards: CardIndex, columns: Mapping[str, str] | None) -> list[Player]:
    """A player who is listed twice, with the same name and ID, is one player. Without an ID, they may be namesakes."""
    named = {role.removeprefix("roster-"): title for role, title in (columns or {}).items() if "roster-" in role}
    try:
        tables = _tables(read_source(path), cards)
        found = [_players_in(rows, named, cards, needs_header=at > 0) for at, rows in enumerate(tables)]
    except InputError as error:
        raise InputError(f"The roster cannot be read. {error.cause}", error.line, path) from error
    players: dict[tuple[str, str, int], Player] = {}
    for table in found:
        seen: Counter[str] = Counter()
        for player in table:
            name, proof = bare(player.name or ""), id_key(player.player_id) or player.email or ""
            seen[name] += 1
            players.setdefault((name, proof, 0 if proof else seen[name]), player)
    if not players:
        cause = "The roster has no players. If it has, name their column with --column roster-name=HEADER."
        raise InputError(cause, path=path)
    return list(players.values())


def _tables(data: bytes, cards: CardIndex) -> list[list[TableRow]]:
    if len(data) > MOST_BYTES_OF_ENTRIES:
        raise InputError("The file is over the limit of 20 MiB.")
    if is_pdf(data):
        raise InputError("It is a PDF. Export it as CSV or as a workbook.")
    if is_workbook(data):
        sheets = read_worksheets(data, cards)
        return [[row._replace(line=row.number) for row in sheet.rows] for sheet in sheets]
    text = DeckFile(data, "", cards).whole_text()
    return [list(csv_rows(text, delimiter_of(text)))]


def _players_in(
    rows: Sequence[TableRow], named: Mapping[str, str], cards: CardIndex, needs_header: bool
) -> list[Player]:
    columns = find_columns(rows, named, cards)
    if needs_header and (columns.header is None or not columns.roles.keys() & {"name", "last-name", "id"}):
        return []
    if named and not needs_header:
        refuse_missing(columns, named, max((len(row.cells) for row in rows), default=0))
    if columns.header is None and all(cell and bare(cell).isalpha() for row in rows for cell in row.cells):
        # No header and no IDs: a comma parts the names of one player.
        return [Player(", ".join(row.cells), None, line=row.line) for row in rows]
    players = []
    for row in columns.body(rows):
        details = player_of(row, columns.roles)
        name, number = details.get("player"), details.get("player-id")
        name = name and re.sub(r"^\d{1,4}[.)] +", "", name)
        if name and not number and (beside := re.search(_ID_BESIDE_NAME, name)):
            name, number = name.replace(beside[0], " ").strip(" -–:"), beside[1]
        if name or id_key(number) or "email" in details:
            players.append(Player(name, number, details.get("email"), details.get("surname", ""), row.line))
        elif columns.roles and any(map(str.isalpha, "".join(row.cells))) and sum(map(bool, row.cells)) > 2:
            raise InputError("This row has no name and no ID.", row.line)
    return players
