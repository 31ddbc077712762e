"""Reads a roster: a table of names and IDs, Challonge's participants, or just a name on each line."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from deckcheck.cards.index import CardIndex
from deckcheck.cards.names import bare
from deckcheck.decks.deck import MOST_BYTES_OF_ENTRIES
from deckcheck.decks.files.file_format import DeckFile
from deckcheck.decks.players import id_key
from deckcheck.decks.teams import row_team, team_key
from deckcheck.events.challonge import is_json, participants_in
from deckcheck.events.pasted import without_fences, without_markup
from deckcheck.events.refusing import refuse_other_kinds, refuse_unless_players
from deckcheck.events.result import Player
from deckcheck.intake.pdf.reader import is_pdf
from deckcheck.intake.sign_up.columns import Columns, find_columns, refuse_missing
from deckcheck.intake.sign_up.details import details_of
from deckcheck.intake.sign_up.rows import TableRow, csv_rows, delimiter_of
from deckcheck.intake.workbook.reader import is_workbook, read_worksheets
from deckcheck.support.errors import InputError
from deckcheck.support.messages import say, sentences
from deckcheck.support.origin import Origin

_ID_BESIDE_NAME = r"[\s(\[]*(?<!\d)(\d{7,10})(?!\d)[\s)\]]*"


def read_players(data: bytes, path: str, cards: CardIndex, columns: Mapping[str, str] | None) -> list[Player]:
    named = {role.removeprefix("roster-"): title for role, title in (columns or {}).items() if "roster-" in role}
    try:
        found = _players_by_table(data, named, cards)
    except InputError as error:
        raise unreadable_roster(error, path) from error
    if not any(found):
        cause = say("The roster has no players. If it has, name their column with --column roster-name=HEADER.")
        raise InputError(cause, path=path)
    return each_once(found)


def unreadable_roster(error: InputError, path: str) -> InputError:
    return InputError(sentences(say("The roster cannot be read."), error.cause), error.line, path)


def each_once(found: Sequence[Sequence[Player]]) -> list[Player]:
    """Merges those listed twice with one name and ID. Without an ID, two in one table may be namesakes."""
    players: dict[tuple[str, str, int], Player] = {}
    for table in found:
        seen: Counter[str] = Counter()
        for player in table:
            name, proof = bare(player.name or ""), id_key(player.player_id) or player.email or ""
            above = 0 if proof else seen[name]
            seen[name] += 1
            first = players.setdefault((name, proof, above), player._replace(namesakes_above=above))
            if team_key(player.team) not in ("", team_key(first.team)):
                # Under both names they are in neither team, which the rules on teams then report.
                teams = " / ".join(filter(None, (first.team, player.team)))
                players[name, proof, above] = first._replace(team=teams)
    return list(players.values())


def _players_by_table(data: bytes, named: Mapping[str, str], cards: CardIndex) -> list[list[Player]]:
    if len(data) > MOST_BYTES_OF_ENTRIES:
        raise InputError(say("The file is over the limit of 20 MiB."))
    if is_pdf(data):
        raise InputError(say("It is a PDF. Export it as CSV or as a workbook."))
    if is_workbook(data):
        tables = [[row._replace(line=row.number) for row in sheet.rows] for sheet in read_worksheets(data, cards)]
        return [_players_in(rows, named, cards, at) for at, rows in enumerate(tables)]
    text = DeckFile(data, Origin(), cards).whole_text().replace("\ufeff", "").rstrip("\x1a")
    if is_json(unfenced := without_fences(text)):
        return [[_player(details, line) for line, details in participants_in(unfenced)]]
    refuse_other_kinds(unfenced)
    text = without_markup(text)
    return [_players_in(list(csv_rows(text, delimiter_of(text))), named, cards)]


def _players_in(
    rows: Sequence[TableRow], named: Mapping[str, str], cards: CardIndex, worksheet: int = 0
) -> list[Player]:
    needs_header, table = worksheet > 0, f"the roster's sheet {worksheet + 1}" if worksheet else "the roster"
    columns = find_columns(rows, named, cards)
    if needs_header and (
        columns.header is None or not columns.per_player[0].roles.keys() & {"name", "last-name", "id"}
    ):
        return []
    if named and not needs_header:
        refuse_missing(columns, named, max((len(row.cells) for row in rows), default=0))
    if columns.header is None and all(cell and bare(cell).isalpha() for row in rows for cell in row.cells):
        # No header and no IDs: a comma parts the names of one player, unless the whole roster is one line.
        if len(rows) == 1 and len(rows[0].cells) > 2:
            players = [_player({"player": name}, rows[0].line) for name in rows[0].cells]
        else:
            players = [_player({"player": ", ".join(row.cells)}, row.line) for row in rows]
    else:
        players = [player for row in columns.body(rows) for player in _players_of(row, columns, cards, table)]
    refuse_unless_players(players, rows, columns, cards)
    return players


def _players_of(row: TableRow, columns: Columns, cards: CardIndex, table: str) -> list[Player]:
    shared = {"team": columns.roles["team"]} if "team" in columns.roles else {}
    found = [details_of(row, {**shared, **seat.roles}, cards) for seat in columns.per_player]
    unnamed = {"team": row_team(str(row.number), table)} if columns.seats else {}
    players = (_player(unnamed | details, row.line) for details, _ in found)
    known = [player for player in players if player.name or id_key(player.player_id) or player.email]
    is_filled = any(map(str.isalpha, "".join(row.cells))) and sum(map(bool, row.cells)) > 2
    if not known and ((columns.roles and is_filled) or any(odd for _, odd in found)):
        raise InputError(say("This row has no name and no ID."), row.line)
    return known


def _player(details: Mapping[str, str], line: int) -> Player:
    name, number = details.get("player"), details.get("player-id")
    name = name and re.sub(r"^\d{1,4}[.)] +", "", name)
    if name and not number and (beside := re.search(_ID_BESIDE_NAME, name)):
        name, number = name.replace(beside[0], " ").strip(" -–—:"), beside[1]
    return Player(name, number, details.get("email"), details.get("surname", ""), line, team=details.get("team"))
