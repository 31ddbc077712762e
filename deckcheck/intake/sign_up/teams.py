"""Finds each player's columns in a table whose rows are teams."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from typing import NamedTuple

from deckcheck.intake.sign_up.signs import SIGNS, is_titled_as, shows

_PERSON = (
    r"\b(?:team ?)?(?:player|member|mate|partner|duell?ist|participant|seat|p)\b"
    r"|\b(?:spieler|joueur|jugador|giocatore|jogador)\b|選手|选手|玩家|プレイヤー|メンバー|선수"
)
_NUMBER = r"\b(?:[1-9]|[a-f])\b"
_RANK = r"\b(?:team )?(?:captain|leader|substitute|sub|alternate)\b|先鋒|次鋒|中堅|副将|大将"
_NUMBER_WORDS = (("one", "first"), ("two", "second"), ("three", "third"), ("four", "fourth"), ("five", "fifth"))
_KNOWN_BY = ("first-name", "name", "last-name", "id", "handle")
"""The first of these that is asked for several times tells how many players there are."""
_OWN_ROLES = ("name", "first-name", "last-name", "id", "email", "deck-name", "extra", "side")


@dataclass(frozen=True, kw_only=True)
class Seat:
    """The columns of one player."""

    roles: Mapping[str, int]
    decks: Sequence[int]

    @property
    def places(self) -> set[int]:
        return {*self.roles.values(), *self.decks}


class _Column(NamedTuple):
    at: int
    mark: str
    """What tells the player in the header, such as the 2 of "Player 2 name"."""
    title: str
    """The header without it."""


def find_seats(titles: Sequence[str], values: Sequence[Sequence[str]], of_decks: Set[int]) -> list[Seat]:
    """The columns of each player. Empty unless the headers ask for several."""
    by_role = defaultdict(list)
    for at, title in enumerate(titles):
        column = _Column(at, *_mark_and_rest(title))
        by_role[_role_of(column, values[at], at in of_decks)].append(column)
    players = next(filter(None, (_players(by_role[role], by_role["deck"], values) for role in _KNOWN_BY)), [])
    if len(by_role["name"]) < 2 and not by_role["last-name"]:
        by_role["name"] = by_role["handle"] or by_role["name"]
    shared_out = {role: _share_out(by_role[role], players) for role in (*_OWN_ROLES, "deck")} if players else {}
    return [
        Seat(
            roles={role: shared_out[role][player][0] for role in _OWN_ROLES if shared_out[role][player]},
            decks=shared_out["deck"][player],
        )
        for player in players
    ]


def _mark_and_rest(title: str) -> tuple[str, str]:
    spaced = " ".join(re.findall(r"\d+|[^\d\s]+", title))
    for number, (word, ordinal) in enumerate(_NUMBER_WORDS, 1):
        spaced = re.sub(
            rf"\b(?:{ordinal}|{number} [snrt][tdh]) ({_PERSON})|({_PERSON}) {word}\b", rf"\1\2 {number}", spaced
        )
    found = re.search(rf"(?:{_PERSON}) (?:no )?({_NUMBER})", spaced) or re.search(
        rf"({_RANK}|\b[1-9]\b|\b[a-f]$)", spaced
    )
    if not found and not re.search(r"\b(team ?mate|partner)\b", spaced):
        return "", title
    rest = re.sub(rf"{_PERSON}|{_RANK}|{_NUMBER}|\bs\b", " ", spaced)
    return found[1].removeprefix("team ") if found else "partner", " ".join(["player", *rest.split()])


def _role_of(column: _Column, cells: Sequence[str], holds_decks: bool) -> str:
    """A column that nobody has filled in goes by its header alone."""
    for sign in SIGNS:
        may_take = sign.role in ("extra", "side") or (sign.role in _OWN_ROLES and not holds_decks)
        if may_take and (shows(sign, column.title, cells) if cells else is_titled_as(sign, column.title)):
            if sign.is_sure:
                return sign.role
            if re.fullmatch(r"(player )?(nick ?name|user ?name|discord( \w+)?|handle)", column.title):
                return "handle"
    return "deck" if holds_decks or (column.mark and re.search(r"(deck|list|デッキ|リスト)$", column.title)) else ""


def _players(columns: list[_Column], decks: list[_Column], values: Sequence[Sequence[str]]) -> list[_Column]:
    """Of the columns of one role, one for each player of a team. Empty if they are all about one player."""
    marked = list({column.mark: column for column in reversed(columns) if column.mark}.values())[::-1]
    unmarked = [column for column in columns if not column.mark and values[column.at]]
    if marked and unmarked and len(marked) + 1 == len(decks) and any(deck.mark for deck in decks):
        return sorted([unmarked[-1], *marked])
    if len(marked) > 1:
        return marked
    alike = [column for column in columns if column.title == columns[-1].title]
    return alike if 1 < len(alike) <= len(decks) else []


def _share_out(columns: list[_Column], players: list[_Column]) -> defaultdict[_Column, list[int]]:
    """Each player's columns of one role. One that may be anybody's is given to nobody."""
    by_mark = {player.mark: player for player in players if player.mark}
    owners = [by_mark.get(column.mark) for column in columns]
    before = [max((player for player in players if player.at <= column.at), default=None) for column in columns]
    if set(owners) != set(players) and len(columns) == len(players):
        owners = list(players)
    elif not any(owners) and set(before) >= set(players):
        owners = before
    own = defaultdict(list)
    for column, owner in zip(columns, owners, strict=True):
        if owner:
            own[owner].append(column.at)
    return own
