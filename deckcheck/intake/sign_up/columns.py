"""Finds the header of a table of players, and what each column holds, by the headers and by the content."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from deckcheck.cards.index import CardIndex
from deckcheck.cards.names import bare
from deckcheck.decks.files.headings import parse_heading
from deckcheck.intake.sign_up.rows import TableRow
from deckcheck.intake.sign_up.signs import (
    LIST_HEADER,
    NOT_THE_PLAYER,
    SIGNS,
    asks_for_deck,
    holds_deck,
    is_email,
    is_id,
    is_list,
    is_name,
    mostly,
    shows,
    title_of,
)
from deckcheck.intake.sign_up.teams import Seat, find_seats
from deckcheck.intake.sign_up.timestamps import has_hour
from deckcheck.intake.uploads import links_in
from deckcheck.support.errors import DeckError
from deckcheck.support.messages import say, sentences, term
from deckcheck.support.wording import listing, quoted

ROLES = ("name", "first-name", "last-name", "id", "email", "time", "deck", "extra", "side", "deck-name", "team")
PERSON_ROLES = ("name", "first-name", "last-name", "id", "email")
MOST_COLUMNS = 200
_TYPES = ("monsters", "spells", "traps")
_OF_WHOLE_ROW = ("time", "edited", "email", "team")
_SAMPLE = 60
_OPENING_ROWS = 12
_OTHER_HEADERS = "^deck$|username|nickname|discord"


class Columns(NamedTuple):
    header: TableRow | None
    roles: Mapping[str, int]
    decks: Sequence[int]
    """The columns that hold whole decks, or Main Decks. The first is the usual one."""
    is_titled: bool = False
    """Whether any header is one that we know."""
    by_type: Mapping[int, str] = {}
    """The columns that each hold a part of the Main Deck, such as its Spells, with that heading."""
    seats: Sequence[Seat] = ()
    """The columns of each player, if a row holds a team. `roles` and `decks` are then those of no one player."""

    @property
    def per_player(self) -> Sequence[Seat]:
        return self.seats or [Seat(roles=self.roles, decks=self.decks)]

    def body(self, rows: Sequence[TableRow]) -> list[TableRow]:
        header = self.header
        return [row for row in rows if not header or (row.number > header.number and row.cells != header.cells)]


def find_columns(rows: Sequence[TableRow], named: Mapping[str, str], cards: CardIndex) -> Columns:
    """What each column holds. `named` gives the header or the letter of a role's column, and outranks the rest."""
    header = _header(rows[:_OPENING_ROWS], named, cards)
    titles = [title_of(cell) for cell in header.cells[:MOST_COLUMNS]] if header else []
    body = Columns(header, {}, ()).body(rows[: _SAMPLE + _OPENING_ROWS])
    width = min(MOST_COLUMNS, max((len(row.cells) for row in rows[:_SAMPLE]), default=0))
    titles += [""] * (width - len(titles))
    values = [[cell for row in body if (cell := row.cell(at))] for at in range(len(titles))]
    roles = {role: at for role, title in named.items() if (at := _place(title, header, len(titles))) is not None}
    with_decks = {at: sum(holds_deck(cell, cards) for cell in cells) for at, cells in enumerate(values)}
    # A deck that was pasted into the wrong box does not make that a column of decks.
    fullest = max(with_decks, key=lambda at: (with_decks[at], "deck" in titles[at]), default=0)
    of_decks = {at for at, count in with_decks.items() if count and (at == fullest or 2 * count > len(values[at]))}
    kinds = {at: _heading_kind(header.cell(at)) for at in range(len(titles))} if header else {}
    for at, kind in kinds.items():
        if kind in ("extra", "side") and at not in roles.values() and mostly(is_list, values[at]):
            roles.setdefault(kind, at)
    for sign in SIGNS:
        for at, title in enumerate(titles):
            is_free = sign.role not in roles and at not in roles.values()
            may_take = is_free and (sign.role in ("extra", "side") or at not in of_decks)
            # Beside first and last names, a handle is not the player's name.
            if (
                may_take
                and not (sign.role == "name" and {"first-name", "last-name"} <= roles.keys())
                and shows(sign, title, values[at])
            ):
                roles[sign.role] = at
    is_titled = bool(roles)
    free = [at for at in range(len(titles)) if at not in roles.values()]
    decks = sorted((at for at in free if with_decks[at]), key=lambda at: -with_decks[at])
    decks += [at for at in free if at not in decks and asks_for_deck(titles[at], values[at])]
    if not decks and "time" in roles:  # The only files that a form asks for are the decks, whatever it calls them.
        decks = [at for at in free if mostly(links_in, values[at])]
    decks = [roles.pop("deck")] if "deck" in roles else decks
    by_type = {at: kinds[at] for at in free if kinds.get(at) in _TYPES and mostly(is_list, values[at])}
    by_type = by_type if any(with_decks[at] for at in by_type) and "deck" not in named else {}
    asked_for = {at for at in decks if at in of_decks or "deck" in named or asks_for_deck(titles[at], values[at])}
    _add_by_content(roles, [at for at in free if at not in (*asked_for, *by_type)], titles, values)
    decks = [at for at in decks if at not in roles.values()]
    if named.keys().isdisjoint(("deck", "name")) and (seats := find_seats(titles, values, of_decks | asked_for)):
        seated = {at for seat in seats for at in seat.places}
        shared = {role: at for role, at in roles.items() if role in _OF_WHOLE_ROW and at not in seated}
        return Columns(header, shared, [at for at in decks if at not in seated], True, seats=seats)
    return Columns(header, roles, decks, is_titled, by_type)


def refuse_missing(columns: Columns, named: Mapping[str, str], width: int) -> None:
    for role, title in named.items():
        if _place(title, columns.header, width) is None:
            known = [quoted(cell, 40) for cell in columns.header.cells[:30] if cell] if columns.header else []
            choices = (
                say("The headers are %(known)s.", known=listing(known))
                if known
                else say("The table has no header, so give a letter.")
            )
            cause = say("There is no column %(title)s for the %(role)s.", title=quoted(title), role=term(role))
            raise DeckError(sentences(cause, choices))


def _heading_kind(header: str) -> str:
    heading = parse_heading(re.split(r"[(（\n]", header)[0])
    return heading.kind if heading else ""


def _header(rows: Sequence[TableRow], named: Mapping[str, str], cards: CardIndex) -> TableRow | None:
    """Of the rows above the first player, the one with most headers that mean something."""
    wanted = {bare(title) for title in named.values()}

    def headers_in(row: TableRow) -> int:
        titles = [title_of(cell) for cell in row.cells[:MOST_COLUMNS] if cell]
        patterns = (LIST_HEADER, _OTHER_HEADERS, *(sign.header for sign in SIGNS if sign.is_sure))
        # "Player 1" may be a player. "Name 1" beside "Name 2" is a header.
        has_team = {"name 1", "name 2"} <= set(titles)
        return sum(
            bare(title) in wanted
            or ((has_team or not title[-1:].isdigit()) and any(re.search(each, title) for each in patterns))
            for title in titles
        )

    above = []
    for row in rows:
        cells = row.cells[:MOST_COLUMNS]
        if sum(map(bool, cells)) > 1 and any(is_id(c) or is_email(c) or holds_deck(c, cards) for c in cells):
            break
        if not any(holds_deck(cell, cards) for cell in cells):
            above.append(row)
    # A title above the header has fewer cells. A row with as many is a player.
    widths = [sum(map(bool, row.cells)) for row in above]
    wider = (row for at, row in enumerate(above) if widths[at] > max(widths[:at], default=0))
    best = max(wider, key=headers_in, default=None)
    if best is None or not headers_in(best):
        # Headers in another language are still no player.
        is_full = len(above) == 1 < len(rows) and all(map(is_name, above[0].cells)) and len(above[0].cells) > 1
        return above[0] if is_full else None
    return best


def _place(title: str, header: TableRow | None, width: int) -> int | None:
    """A column by its header, by its letter, or by a part of its header."""
    titles, wanted = [bare(cell[:300]) for cell in header.cells] if header else [], bare(title)
    if wanted and wanted in titles:
        return titles.index(wanted)
    if re.fullmatch("[a-z]{1,2}", wanted):
        at = sum((ord(letter) - ord("a") + 1) * 26**power for power, letter in enumerate(reversed(wanted))) - 1
        return at if at < width else None
    holding = [at for at, each in enumerate(titles) if wanted and wanted in each]
    return holding[0] if len(holding) == 1 else None


def _add_by_content(roles: dict[str, int], free: list[int], titles: list[str], values: list[list[str]]) -> None:
    """Finds, by their cells, columns for the roles that no header showed."""
    tests: dict[str, Callable[[str], object]] = {
        "email": is_email,
        "id": lambda cell: re.fullmatch(r"\d{8,10}", cell),
        "time": has_hour,
        "name": lambda cell: is_name(cell) and "\n" not in cell and len(cell.split()) < 6,
    }
    others = rf"{NOT_THE_PLAYER}|phone|mobil|\btel|whatsapp|discord|order|birth|note|comment|country|status"
    for role, test in tests.items():
        if role not in roles and not (role == "name" and roles.keys() & {"first-name", "last-name"}):
            fitting = (at for at in free if at not in roles.values() and not re.search(others, titles[at]))
            varied = (at for at in fitting if 2 * len(set(values[at])) > len(values[at]))
            if (found := next((at for at in varied if mostly(test, values[at])), None)) is not None:
                roles[role] = found
                halves = [values[at] for at in (found, found + 1) if at in free and not re.search(others, titles[at])]
                if role == "name" and len(halves) == 2 and all(mostly(str.isalpha, half) for half in halves):
                    roles["last-name"] = found + 1
