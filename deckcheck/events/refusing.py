"""Refuses a file that is no roster, which would otherwise give a player for each of its lines."""

import re
from collections.abc import Sequence

from deckcheck.cards.index import CardIndex
from deckcheck.events.pasted import is_sentence
from deckcheck.events.result import Player
from deckcheck.intake.sign_up.columns import Columns
from deckcheck.intake.sign_up.rows import TableRow
from deckcheck.support.errors import InputError
from deckcheck.support.messages import say
from deckcheck.support.wording import quoted

_OTHER_KINDS = {
    say("a web page or XML"): r"\A\s*<(?:[?!]|\w+[^<>\n]*>[^\n]*\s*<)",
    say("Rich Text"): r"\A\s*\{\\rtf",
    say("a deck"): r"(?im)\A\s*ydke://|^#main\s*$|^(?:main|extra|side)(?: deck)? *(?::|\(\d|$)",
    say("a ban list"): r"(?m)^\d{4,10} +[0-3] +--",
}
_CODE = r"://|^[\w-]+: | = |\w=\S|[{}]|\w\(.*\)|</|^[\w./-]+\.(?:ydk|txt|csv|pdf|json|md|py)$|\S{60}|^\[[\w.-]+\]$"
_LONGEST_NAME = 100
_SAMPLE = 200
_FEWEST_CARDS = 3


def refuse_other_kinds(text: str) -> None:
    for kind, pattern in _OTHER_KINDS.items():
        if re.search(pattern, text[:5000]):
            raise InputError(say("It is %(kind)s, not a list of players.", kind=kind))


def refuse_unless_players(
    players: Sequence[Player], rows: Sequence[TableRow], columns: Columns, cards: CardIndex
) -> None:
    """Raises InputError if many names are cards or no names. A few may be, since people choose their own."""
    sample = players[:_SAMPLE]
    with_cards = [player for player in sample if cards.entries[player.name or player.player_id or ""].known]
    if len(with_cards) >= _FEWEST_CARDS and 2 * len(with_cards) > len(sample):
        raise InputError(say("It lists cards, not players."), with_cards[0].line)
    if columns.is_titled:
        return
    odd = [player for player in sample if not player.player_id and not _may_be_name(player.name or "")]
    if odd and 3 * len(odd) >= len(sample):
        raise InputError(
            say("It is not a list of players: %(name)s is no name.", name=quoted(odd[0].name or "", 40)), odd[0].line
        )
    if columns.roles.keys().isdisjoint(("id", "email")) and _has_header(rows):
        cause = say(
            "No header says that a column holds players. If one does, name it with --column roster-name=HEADER."
        )
        raise InputError(cause, rows[0].line)


def _may_be_name(text: str) -> bool:
    return len(text) <= _LONGEST_NAME and len(text.split()) < 9 and not re.search(_CODE, text) and not is_sentence(text)


def _has_header(rows: Sequence[TableRow]) -> bool:
    """Whether a word stands above a column of numbers."""
    return len(rows) > 1 and any(
        any(map(str.isalpha, title)) and all(re.fullmatch(r"\W?[\d.,:/ -]+", row.cell(at)) for row in rows[1:_SAMPLE])
        for at, title in enumerate(rows[0].cells[:_SAMPLE])
    )
