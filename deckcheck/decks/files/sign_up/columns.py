"""Finds the header of a table of players, and what each column holds, by the headers and by the content."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from deckcheck.cards.index import CardIndex
from deckcheck.cards.names import bare, fold
from deckcheck.decks.files import omega
from deckcheck.decks.files.headings import parse_heading
from deckcheck.decks.files.other_files import is_mostly_cards
from deckcheck.decks.files.share_links import has_deck_address
from deckcheck.decks.files.sign_up.rows import TableRow
from deckcheck.support.errors import DeckError
from deckcheck.support.wording import listing, quoted

ROLES = ("name", "first-name", "last-name", "id", "email", "time", "deck", "extra", "side", "deck-name")
PERSON_ROLES = ("name", "first-name", "last-name", "id", "email")
MOST_COLUMNS = 200
_TYPES = ("monsters", "spells", "traps")
_SAMPLE = 60
_OPENING_ROWS = 12
_NOT_THE_PLAYER = r"deck|archetyp|team|store|shop|parent|guardian|event|tournament|judge|emergency|file|card name"


def _is_id(cell: str) -> bool:
    return re.fullmatch(r"\d{5,12}(\.0)?", re.sub(r"[ -]", "", cell)) is not None


def _is_email(cell: str) -> bool:
    return len(cell) < 300 and re.fullmatch(r"[^@\s]+@[^@\s]+\.\w+", cell) is not None


def _is_time(cell: str) -> bool:
    return len(cell) < 60 and re.search(r"\d[-/.]\d\d?[-/.]\d|\d:\d\d", cell) is not None


def _is_name(cell: str) -> bool:
    return len(cell) < 120 and "://" not in cell and not _is_email(cell) and any(map(str.isalpha, cell))


def _is_list(cell: str) -> bool:
    return not (cell.isdecimal() and len(cell) < 3)


class _Sign(NamedTuple):
    """A header that shows a role. If there is a `fits`, that share of the column's cells must pass it."""

    role: str
    header: str
    unless: str = "^$"
    fits: Callable[[str], bool] | None = None
    share: float = 0.5
    is_sure: bool = True
    """Whether such words show a header row, and could not as well be a player's name."""


_SUBMITTED = r"time ?stamp|submi(tted|ssion)|zeitstempel|horodat|temporal|carimbo|cronolog|タイムス"
_FIRST_NAME = r"\b(first|given) ?(\w+ ){0,2}names?|^(name )?first$|forename|vorname|prenom|voornaam|^imie$|^名$"
_LAST_NAME = r"\b(last|family) ?names?|^(name )?last$|surname|nachname|apellido|cognome|sobrenome|nazwisko|^姓$"
_FULL_NAME = r"(full|real|legal|player ?s?|duelist|your) ?name|first (and )?last"
_NAME = r"\b(names?|nom|nombre|nome)\b|氏名|名前|^(player|duelist|participant|entrant|spieler|joueur|jugador)s?$"
_KONAMI_ID = r"cossy|kcgn|(konami|card ?game|player|duelist|tcg|neuron)\b.*\b(id|number|no)\b|(konami|player|game)id"
_OTHER_ID = r"discord|challonge|respon|submi|order|user|team|deck|^card id$"
_OF_A_SIZE = r"main|count|total|size|number|many"
# The surest come first. A column takes the first role that it shows, and a role the first column.
_SIGNS = (
    _Sign("email", r"e ?mail|correo|courriel|メール", r"parent|guardian", _is_email),
    _Sign("edited", r"updated?|modified|edited", fits=_is_time),
    _Sign("time", _SUBMITTED, fits=_is_time),
    _Sign("time", r"completion|created|regist|signed|received|\bsent\b", fits=_is_time),
    _Sign("time", r"\b(time|date|datum|fecha|data)\b", r"birth|dob|event|tournament|nacim|geburt", _is_time),
    _Sign("first-name", _FIRST_NAME, rf"{_NOT_THE_PLAYER}|last|sur|fam|nach|\bnom\b"),
    _Sign("last-name", _LAST_NAME, rf"{_NOT_THE_PLAYER}|first|given|initial|nombre|\bnome|vor"),
    _Sign("name", _FULL_NAME, _NOT_THE_PLAYER, _is_name),
    _Sign("id", _KONAMI_ID, r"name|phone|^player (number|no)$"),
    _Sign("id", r"\bid\b|konami|\bkde\b", _OTHER_ID, _is_id, share=0.1),
    _Sign("name", _NAME, rf"{_NOT_THE_PLAYER}|user|nick|discord|display", _is_name),
    _Sign("name", r"name|nick|discord|handle|participant|player|who\b", _NOT_THE_PLAYER, _is_name, is_sure=False),
    _Sign("deck-name", r"deck ?(name|title|type)|archetyp|name of (your |the )?deck"),
    _Sign("extra", r"^(paste |your |the )*extra( ?deck|$)", _OF_A_SIZE, _is_list),
    _Sign("side", r"^(paste |your |the )*side( ?(deck|board)|$)", _OF_A_SIZE, _is_list),
)
_LIST_HEADER = r"deck ?list|ydk|deck (link|url|code|file)|(paste|upload|attach|submit|link to).*(deck|list)"


class Columns(NamedTuple):
    header: TableRow | None
    roles: Mapping[str, int]
    decks: Sequence[int]
    """The columns that hold whole decks, or Main Decks. The first is the usual one."""
    is_titled: bool = False
    """Whether any header is one that we know."""
    by_type: Mapping[int, str] = {}
    """The columns that each hold a part of the Main Deck, such as its Spells, with that heading."""

    def body(self, rows: Sequence[TableRow]) -> list[TableRow]:
        header = self.header
        return [row for row in rows if not header or (row.number > header.number and row.cells != header.cells)]


def holds_deck(cell: str, cards: CardIndex) -> bool:
    if "://" in cell and (re.search(r"(?i)ydke://", cell) or has_deck_address(cell)):
        return True
    if len(cell) < 20:
        return False
    if re.search(r"(?i)#main\s+\d|<deck\b|\"main\"\s*:", cell) or (len(cell) > 60 and omega.is_code(cell)):
        return True
    lines = cell if "\n" in cell else re.sub(r"[,;] *| (?=[1-3]x? )", "\n", cell[:2000])
    return lines.count("\n") >= (2 if "\n" in cell else 5) and is_mostly_cards(lines[:600], cards)


def find_columns(rows: Sequence[TableRow], named: Mapping[str, str], cards: CardIndex) -> Columns:
    """`named` gives the header or the letter of a role's column, and outranks what is found."""
    header = _header(rows[:_OPENING_ROWS], named, cards)
    titles = [_words(cell) for cell in header.cells[:MOST_COLUMNS]] if header else []
    body = Columns(header, {}, ()).body(rows[: _SAMPLE + _OPENING_ROWS])
    width = min(MOST_COLUMNS, max((len(row.cells) for row in rows[:_SAMPLE]), default=0))
    titles += [""] * (width - len(titles))
    values = [[cell for row in body if (cell := row.cell(at))] for at in range(len(titles))]
    roles = {role: at for role, title in named.items() if (at := _place(title, header, len(titles))) is not None}
    with_decks = {at: sum(holds_deck(cell, cards) for cell in cells) for at, cells in enumerate(values)}
    kinds = {at: _heading_kind(header.cell(at)) for at in range(len(titles))} if header else {}
    for at, kind in kinds.items():
        if kind in ("extra", "side") and at not in roles.values() and _mostly(_is_list, values[at]):
            roles.setdefault(kind, at)
    for sign in _SIGNS:
        for at, title in enumerate(titles):
            is_free = sign.role not in roles and at not in roles.values()
            may_take = is_free and (sign.role in ("extra", "side") or not with_decks[at])
            # Beside first and last names, a handle is not the player's name.
            if (
                may_take
                and not (sign.role == "name" and {"first-name", "last-name"} <= roles.keys())
                and _shows(sign, title, values[at])
            ):
                roles[sign.role] = at
    is_titled = bool(roles)
    free = [at for at in range(len(titles)) if at not in roles.values()]
    decks = sorted((at for at in free if with_decks[at]), key=lambda at: -with_decks[at])
    decks += [at for at in free if at not in decks and _asks_for_deck(titles[at], values[at])]
    decks = [roles.pop("deck")] if "deck" in roles else decks
    by_type = {at: kinds[at] for at in free if kinds.get(at) in _TYPES and _mostly(_is_list, values[at])}
    by_type = by_type if any(with_decks[at] for at in by_type) and "deck" not in named else {}
    _add_by_content(roles, [at for at in free if at not in (*decks, *by_type)], titles, values)
    return Columns(header, roles, decks, is_titled, by_type)


def refuse_missing(columns: Columns, named: Mapping[str, str], width: int) -> None:
    for role, title in named.items():
        if _place(title, columns.header, width) is None:
            known = [quoted(cell, 40) for cell in columns.header.cells[:30] if cell] if columns.header else []
            choices = f"The headers are {listing(known)}." if known else "The table has no header, so give a letter."
            raise DeckError(f"There is no column {quoted(title)} for the {role}. {choices}")


def player_of(row: TableRow, roles: Mapping[str, int]) -> dict[str, str]:
    """The row's details, under the keys that a Deck has for them."""
    name, first, last, number, email, time, edited = (
        " ".join(row.cell(roles.get(role)).split()) for role in (*PERSON_ROLES, "time", "edited")
    )
    if first and not last and bare(first) not in bare(name):  # Beside "Vorname", "Name" is the last name.
        name, last = "", name
    if last and bare(last) not in bare(name):
        name = f"{first or name} {last}".strip()
    details = {"player": name or first, "surname": last, "player-id": number.removesuffix(".0"), "email": email}
    return {key: value for key, value in (details | {"submitted": edited or time}).items() if value}


def _heading_kind(header: str) -> str:
    heading = parse_heading(re.split(r"[(（\n]", header)[0])
    return heading.kind if heading else ""


def _words(header: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", fold(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", header[:300]))))


def _mostly(test: Callable[[str], object], cells: Sequence[str], share: float = 0.5) -> bool:
    return sum(bool(test(cell)) for cell in cells) >= share * len(cells) > 0


def _shows(sign: _Sign, title: str, cells: Sequence[str]) -> bool:
    is_titled = re.search(sign.header, title) and not re.search(sign.unless, title)
    return bool(is_titled) and (sign.fits is None or _mostly(sign.fits, cells, sign.share))


def _asks_for_deck(title: str, cells: Sequence[str]) -> bool:
    """A column called just Deck may hold archetypes, as it does in standings."""
    has_address = any(re.match(r"(?i)https?://\S+$", cell) for cell in cells)
    if has_address and re.search(r"deck|list", title):
        return True
    is_answer = _mostly(lambda cell: re.match(r"(?i)(yes|no|y|n|true|false|x|ok|i .*)$", cell), cells)
    return re.search(_LIST_HEADER, title) is not None and not is_answer


def _header(rows: Sequence[TableRow], named: Mapping[str, str], cards: CardIndex) -> TableRow | None:
    """Of the rows above the first player, the one with most headers that mean something."""
    wanted = {bare(title) for title in named.values()}

    def headers_in(row: TableRow) -> int:
        titles = (_words(cell) for cell in row.cells[:MOST_COLUMNS] if cell)
        patterns = (_LIST_HEADER, "^deck$|username|nickname|discord", *(sign.header for sign in _SIGNS if sign.is_sure))
        return sum(
            bare(title) in wanted or (not title[-1:].isdigit() and any(re.search(each, title) for each in patterns))
            for title in titles
        )

    above = []
    for row in rows:
        cells = row.cells[:MOST_COLUMNS]
        if sum(map(bool, cells)) > 1 and any(_is_id(c) or _is_email(c) or holds_deck(c, cards) for c in cells):
            break
        if not any(holds_deck(cell, cards) for cell in cells):
            above.append(row)
    # A title above the header has fewer cells. A row with as many is a player.
    widths = [sum(map(bool, row.cells)) for row in above]
    wider = (row for at, row in enumerate(above) if widths[at] > max(widths[:at], default=0))
    best = max(wider, key=headers_in, default=None)
    if best is None or not headers_in(best):
        # Headers in another language are still no player.
        is_full = len(above) == 1 < len(rows) and all(map(_is_name, above[0].cells)) and len(above[0].cells) > 1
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
    """For the roles that no header showed."""
    tests: dict[str, Callable[[str], object]] = {
        "email": _is_email,
        "id": lambda cell: re.fullmatch(r"\d{8,10}", cell),
        "time": lambda cell: _is_time(cell) and ":" in cell,
        "name": lambda cell: _is_name(cell) and "\n" not in cell and len(cell.split()) < 6,
    }
    others = rf"{_NOT_THE_PLAYER}|phone|mobil|\btel|whatsapp|discord|order|birth|note|comment|country|status"
    for role, test in tests.items():
        if role not in roles and not (role == "name" and roles.keys() & {"first-name", "last-name"}):
            fitting = (at for at in free if at not in roles.values() and not re.search(others, titles[at]))
            varied = (at for at in fitting if 2 * len(set(values[at])) > len(values[at]))
            if (found := next((at for at in varied if _mostly(test, values[at])), None)) is not None:
                roles[role] = found
                halves = [values[at] for at in (found, found + 1) if at in free and not re.search(others, titles[at])]
                if role == "name" and len(halves) == 2 and all(_mostly(str.isalpha, half) for half in halves):
                    roles["last-name"] = found + 1
