"""The headings of typed deck lists, in the languages of the cards."""

import re
from typing import NamedTuple

from deckcheck.cards.names import bare, fold

_WORDS = {
    "main": "main, main deck, mainboard, deck, deck list, hauptdeck, deck principal, deck principale, "
    "mazo principal, メイン, メインデッキ, 메인 덱, 主卡组, 主牌組, 主卡組",
    "extra": "extra, extra deck, deck extra, fusion deck, deck adicional, エクストラ, エクストラデッキ, EXデッキ, "
    "엑스트라 덱, 额外, 额外卡组, 額外牌組, 額外卡組",
    "side": "side, side deck, sideboard, deck side, deck auxiliar, deck lateral, サイド, サイドデッキ, "
    "사이드 덱, 副卡组, 副牌組, 副卡組, 备牌, 備牌",
    "monsters": "monster, monsters, normal monsters, effect monsters, ritual monsters, pendulum monsters, "
    "monsterkarten, monstre, monstres, mostri, monstruos, monstros, モンスター, モンスターカード, 몬스터, 怪兽, 怪獸",
    "spells-or-traps": "spell, spells, magic, trap, traps, spells and traps, spells traps, spell trap, zauber, "
    "zauberkarten, fallen, fallenkarten, magie, magies, pieges, trappole, magicas, magias, trampas, "
    "armadilhas, 魔法, 魔法カード, 罠, 罠カード, 마법, 함정, 陷阱",
    "extra-monsters": "fusion, fusions, fusion monsters, synchro, synchros, synchro monsters, xyz, "
    "xyz monsters, link, links, link monsters",
    "total": "total, grand total, main deck total, total main deck, sum, summe, gesamt",
}
_KINDS = {bare(word): kind for kind, words in _WORDS.items() for word in words.split(", ")}
_ASCII_WORD = re.compile("[A-Za-z]{3}")
_FILLER = r"\bx(?=\d)|\d+x?|\bcards?\b|\bkarten\b|\bcartes\b|\bcartas\b|枚|张|張|장"


class Heading(NamedTuple):
    kind: str
    """A section; or monsters, spells-or-traps, extra-monsters or total."""
    stated: int | None


def parse_heading(line: str) -> Heading | None:
    if len(line) > 120 or (line.isascii() and not _ASCII_WORD.search(line)):
        return None
    folded = fold(line)
    kind = _KINDS.get(bare(re.sub(_FILLER, "", folded)))
    if kind is None:
        return None
    number = re.search(r"\d+", folded)
    return Heading(kind, int(number[0]) if number else None)
