"""What shows the role of a column: the words of its header, and what its cells look like."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from deckcheck.cards.index import CardIndex
from deckcheck.cards.names import fold
from deckcheck.decks.files import omega, ygopro_code
from deckcheck.decks.files.card_lines import is_mostly_cards
from deckcheck.decks.files.share_links import has_deck_address
from deckcheck.intake.sign_up.timestamps import is_time
from deckcheck.intake.uploads import links_in

NOT_THE_PLAYER = (
    r"deck|archetyp|team|store|shop|parent|guardian|event|tournament|judge|emergency|file|card name"
    "|デッキ|チーム|덱|팀|卡组|牌組|队名|隊名|equip|mazo"
)


def is_id(cell: str) -> bool:
    return re.fullmatch(r"\d{5,12}(\.0)?", re.sub(r"[ -]", "", cell)) is not None


def is_email(cell: str) -> bool:
    return len(cell) < 300 and re.fullmatch(r"[^@\s]+@[^@\s]+\.\w+", cell) is not None


def is_web_address(cell: str) -> bool:
    return re.match(r"(?i)https?://\S+$", cell) is not None


def is_name(cell: str) -> bool:
    return len(cell) < 120 and "://" not in cell and not is_email(cell) and any(map(str.isalpha, cell))


def is_list(cell: str) -> bool:
    return not (cell.isdecimal() and len(cell) < 3)


class Sign(NamedTuple):
    """A header that shows a role. If there is a `fits`, that share of the column's cells must pass it."""

    role: str
    header: str
    unless: str = "^$"
    fits: Callable[[str], bool] | None = None
    share: float = 0.5
    is_sure: bool = True
    """Whether such words show a header row, and could not as well be a player's name."""


_SUBMITTED = (
    r"time ?stamp|submi(tted|ssion)|zeitstempel|horodat|temporal|carimbo|cronolog|タイムス|타임스|[时時][间間]戳"
)
_COMPLETED = r"complet|created|regist|signed|received|\bsent\b|fertigst|heure de fin|finaliza|conclus|完[了成]|완료"
_FIRST_NAME = r"\b(first|given) ?(\w+ ){0,2}names?|^(name )?first$|forename|vorname|prenom|voornaam|^imie$|^名$"
_LAST_NAME = r"\b(last|family) ?names?|^(name )?last$|surname|nachname|apellido|cognome|sobrenome|nazwisko|^姓$"
_FULL_NAME = r"(full|real|legal|player ?s?|duelist|your) ?name|first (and )?last"
_NAME = (
    r"\b(names?|nom|nombre|nome)\b|氏名|名前|姓名|이름|성명"
    r"|^(player|duelist|participant|entrant|spieler|joueur|jugador)s?$"
)
_KONAMI_ID = (
    r"cossy|kcgn|(konami|card ?game|player|duelist|tcg|neuron)\b.*\b(id|number|no)\b|(konami|player|game)id"
    "|ゲーム ?id|게임 ?id"
)
_TEAM = (
    r"\bteam( s)? ?name|name of (your |the )?team|^(your |which |what )?team( optional| if any)?$|^(which|what) team\b"
    r"|^(nom(bre|e)? (de l |del |da |della |de ))?(equip[eoa]|squadra)$"
    r"|^mannschaft(sname)?$|^(チーム名?|팀 ?(명|이름)?|[队隊]名)$"
)
_OTHER_ID = r"discord|challonge|respon|submi|order|user|team|deck|^card id$"
_OF_A_NUMBER = r"\b(id|number|no|code)\b"
_OF_A_SIZE = r"main|count|total|size|number|many"
# The surest come first. A column takes the first role that it shows, and a role the first column.
SIGNS = (
    # Google Forms calls the address that it has verified Username.
    Sign("email", r"^username$", fits=is_email),
    Sign("email", r"e ?mail|correo|courriel|メール|이메일|[邮郵][件箱]", r"parent|guardian", is_email),
    Sign("edited", r"updated?|modified|edited", fits=is_time),
    Sign("time", _SUBMITTED, _OF_A_NUMBER, is_time),
    Sign("time", _COMPLETED, _OF_A_NUMBER, is_time),
    Sign("time", r"\b(time|date|datum|fecha|data)\b", r"birth|dob|event|tournament|nacim|geburt", is_time),
    Sign("team", _TEAM, r"deck|captain|leader|member|player"),
    Sign("first-name", _FIRST_NAME, rf"{NOT_THE_PLAYER}|last|sur|fam|nach|\bnom\b"),
    Sign("last-name", _LAST_NAME, rf"{NOT_THE_PLAYER}|first|given|initial|nombre|\bnome|vor"),
    Sign("name", _FULL_NAME, NOT_THE_PLAYER, is_name),
    Sign("id", _KONAMI_ID, r"name|phone|^player (number|no)$"),
    Sign("id", r"\bid\b|konami|\bkde\b", _OTHER_ID, is_id, share=0.1),
    Sign("name", _NAME, rf"{NOT_THE_PLAYER}|user|nick|discord|display", is_name),
    Sign("name", r"name|nick|discord|handle|participant|player|who\b", NOT_THE_PLAYER, is_name, is_sure=False),
    Sign("deck-name", r"deck ?(name|title|type)|archetyp|name of (your |the )?deck"),
    Sign("extra", r"^(paste |your |the |player )*extra( ?deck|$)", _OF_A_SIZE, is_list),
    Sign("side", r"^(paste |your |the |player )*side( ?(deck|board)|$)", _OF_A_SIZE, is_list),
)
LIST_HEADER = r"deck ?list|ydk|deck (link|url|code|file)|(paste|upload|attach|submit|link to).*(deck|list)"


def title_of(header: str) -> str:
    """A header as the signs know it: folded words."""
    return " ".join(re.findall(r"[^\W_]+", fold(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", header[:300]))))


def mostly(test: Callable[[str], object], cells: Sequence[str], share: float = 0.5) -> bool:
    return sum(bool(test(cell)) for cell in cells) >= share * len(cells) > 0


def is_titled_as(sign: Sign, title: str) -> bool:
    return bool(re.search(sign.header, title)) and not re.search(sign.unless, title)


def shows(sign: Sign, title: str, cells: Sequence[str]) -> bool:
    return is_titled_as(sign, title) and (sign.fits is None or mostly(sign.fits, cells, sign.share))


def asks_for_deck(title: str, cells: Sequence[str]) -> bool:
    """A column called just Deck may hold archetypes, as it does in standings."""
    has_address = any(is_web_address(cell) or links_in(cell) for cell in cells)
    if has_address and re.search(r"deck|list", title):
        return True
    is_answer = mostly(lambda cell: re.match(r"(?i)(yes|no|y|n|true|false|x|ok|i .*)$", cell), cells)
    return re.search(LIST_HEADER, title) is not None and not is_answer


def holds_deck(cell: str, cards: CardIndex) -> bool:
    if "://" in cell and (re.search(r"(?i)ydke://", cell) or has_deck_address(cell)):
        return True
    if len(cell) < 20:
        return False
    if re.search(r"(?i)#main\s+\d|<deck\b|\"main\"\s*:", cell) or (len(cell) > 60 and omega.is_code(cell)):
        return True
    if ygopro_code.is_code(cell, cards):
        return True
    lines = cell if "\n" in cell else re.sub(r"[,;] *| (?=[1-3]x? )", "\n", cell[:2000])
    return lines.count("\n") >= (2 if "\n" in cell else 5) and is_mostly_cards(lines[:600], cards)
