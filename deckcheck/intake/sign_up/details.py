"""Reads who a row is about from its cells, and finds the cells that do not hold what their column is for."""

import re
from collections.abc import Callable, Mapping

from deckcheck.cards.index import CardIndex
from deckcheck.cards.names import bare
from deckcheck.decks.teams import team_key
from deckcheck.intake.sign_up.rows import TableRow
from deckcheck.intake.sign_up.signs import holds_deck, is_email
from deckcheck.intake.sign_up.timestamps import is_time

_ADDRESS = r"[^\s@<>(),;:]{1,64}@[^\s@<>(),;:]{1,255}\.\w+"
_ROLES = ("name", "first-name", "last-name", "id", "email", "sender", "time", "edited", "team", "deck-name")
_FITS: dict[str, Callable[[str], object]] = {
    **dict.fromkeys(("name", "first-name", "last-name"), lambda cell: not is_email(cell)),
    **dict.fromkeys(("email", "sender"), lambda cell: _address_in(cell) or cell == "anonymous"),
    **dict.fromkeys(("time", "edited"), is_time),
}


def details_of(row: TableRow, roles: Mapping[str, int], cards: CardIndex) -> tuple[dict[str, str], dict[str, int]]:
    """The row's details, under the keys that a Deck has for them; and by role, the columns of its odd cells."""
    cells = {role: row.cell(roles.get(role)) for role in _ROLES}
    misplaced = {role for role, cell in cells.items() if "://" in cell or holds_deck(cell, cards)}
    unfit = {role for role, fits in _FITS.items() if cells[role] and not fits(cells[role])}
    name, first, last, number, email, sender, time, edited, team, _ = (
        "" if role in misplaced else " ".join(cell.split()) for role, cell in cells.items()
    )
    if first and not last and bare(first) not in bare(name):  # Beside "Vorname", "Name" is the last name.
        name, last = "", name
    if last and bare(last) not in bare(name):
        name = f"{first or name} {last}".strip()
    details = {
        "player": name or first,
        "surname": last,
        "player-id": number.removesuffix(".0"),
        "email": _address_in(email) or _address_in(sender),
        "sender": _address_in(sender),
        "team": team if team_key(team) else "",
        "submitted": edited or time,
    }
    odd = {role: roles[role] for role in _ROLES if role in misplaced | unfit}
    return {key: value for key, value in details.items() if value}, odd


def _address_in(cell: str) -> str:
    found = re.search(_ADDRESS, cell[:500])
    return found[0] if found else ""
