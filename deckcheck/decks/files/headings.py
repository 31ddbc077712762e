"""The headings of typed deck lists, in the languages of the cards."""

import re
from functools import lru_cache
from typing import NamedTuple

from deckcheck.cards.card import SECTIONS
from deckcheck.cards.names import bare, fold

_SPELLS = (
    "spell, spells, magic, magics, zauber, zauberkarten, zauberkarte, magie, magies, magia, magias, magica, magicas, "
    "hechizos, 魔法, 마법"
)
_TRAPS = (
    "trap, traps, falle, fallen, fallenkarte, fallenkarten, piege, pieges, trappola, trappole, trampa, trampas, "
    "armadilha, armadilhas, 罠, トラップ, 함정, 陷阱"
)
_WORDS = {
    "main": "main, md, main deck, mainboard, deck, deck list, hauptdeck, deck principal, deck principale, principal, "
    "mazo principal, baralho principal, メイン, メインデッキ, 메인, 메인 덱, 主卡组, 主牌組, 主卡組",
    "extra": "extra, ed, extra deck, deck extra, fusion deck, deck adicional, mazo extra, extra deck monsters, "
    "エクストラ, エクストラデッキ, EX, EXデッキ, 엑스트라, 엑스트라 덱, 额外, 額外, 额外卡组, 額外牌組, 額外卡組",
    "side": "side, sd, sb, siding, board, reserve, reserva, riserva, "
    "side deck, sideboard, deck side, mazzo laterale, baralho auxiliar, seitendeck, deck de réserve, "
    "deck auxiliar, deck lateral, mazo lateral, banquillo, サイド, "
    "サイドデッキ, 사이드, 사이드 덱, 副卡组, 副牌組, 副卡組, 备牌, 備牌",
    "monsters": "monster, monsters, normal monster, normal monsters, effect monster, effect monsters, ritual monster, "
    "ritual monsters, pendulum monster, pendulum monsters, tuner monsters, tuners, monsterkarte, monsterkarten, "
    "monstre, monstres, mostro, mostri, monstruo, monstruos, monstro, monstros, モンスター, 몬스터, 怪兽, 怪獸",
    "spells": f"{_SPELLS}, field spells, normal spells, quick-play spells, equip spells, continuous spells",
    "traps": f"{_TRAPS}, normal traps, counter traps, continuous traps",
    "extra-monsters": "fusion, fusions, fusion monster, fusion monsters, synchro, synchros, synchro monster, "
    "synchro monsters, xyz, xyzs, xyz monster, xyz monsters, link, links, link monster, link monsters, "
    "融合, シンクロ, エクシーズ, リンク, 融合モンスター, シンクロモンスター, エクシーズモンスター, リンクモンスター",
    "total": "total, grand total, main deck total, total main deck, total in deck, total in main deck, "
    "total in extra deck, total in side deck, sum, summe, gesamt, totale, 合計, デッキ枚数",
}
_KINDS = {bare(word): kind for kind, words in _WORDS.items() for word in words.split(", ")}
_KINDS |= {
    bare(spells + link + traps): "spells-or-traps"
    for spells in _SPELLS.split(", ")
    for link in ("", "and", "und", "et", "e", "y")
    for traps in _TRAPS.split(", ")
}
_FILLER = r"\bx(?=\d)|\d+x?|\b(?:cards?|karten?|cartes?|cartas?)\b(?: de\b)?|カード|카드|枚|张|張|장|(?<=[兽獸法阱])卡"
_ROLES = (
    r"(?i)\W*(?:(?:the |non[ -]?|[\w-]+ )?(?:engines?|package)|hand ?traps?|starters?|extenders?|bricks?|staples?"
    r"|(?:board ?)?breakers?|floodgates?|core|searchers?|boss(?:es| monsters?)|garnets?|back ?row|removal"
    r"|draw(?: power)?|consistency|disruptions?|interruptions?|normal summons?|手札誘発|汎用|(?P<vague>techs?|others?)"
    r"|normals?|effects?|flips?|rituals?|(?:non[ -]?)?tributes?|quick-?plays?|continuous|equips?|fields?|counters?"
    r"|通常|効果|儀式|最?上級|下級|チューナー|速攻|永続|装備|フィールド|カウンター)(?: cards|カード)?[\W\dx枚]*"
)
_TYPE_ENDINGS = {
    "Monster": r"monsters|monster cards|tributes|モンスター",
    "Spell": r"spells|(?:spell|magic) cards|魔法",
    "Trap": r"traps|trap cards|(?<!の)罠",
}
PERHAPS_SIDE = r"(?i)\bgoing\b|\bg(?:ames? ?)?[23]\b|\bvs\b|against|match-?up|post|swap|back-?up"
_SIDE_IN_WORDS = (
    r"(?i)\W*(?:(?:my|the|start of|begin|here is|in)(?: the| my)? )?"
    r"(?:side(?![ -]*(?:in|out|notes?|effects?|these|this|it)\b)(?:board|deck)?"
    r"|sied|sdie|isde|sid|siide|sidde|s[./]d)\b"
)


class Heading(NamedTuple):
    kind: str
    """A section; or monsters, spells, traps, spells-or-traps, extra-monsters, total, or own for the player's own."""
    stated: int | None
    section: str | None = None
    """The section named beside a type, as in "Main Deck Spells"."""


@lru_cache(4096)
def parse_heading(line: str) -> Heading | None:
    if (
        len(line) > 120
        or re.search(r"\d{5}|^\W{0,2}[\^↑=] ?\w[\w ]*$", line)  # The signs of a caption or a key.
        or (line.isascii() and not re.search(r"[A-Za-z]{3}|^\W*(?:EX|[MES]D|SB)\b", line))
    ):
        return None
    folded = fold(line)
    words, number = re.sub(_FILLER, "", folded), re.search(r"\d+", folded)
    stated = int(number[0]) if number and not re.fullmatch(r"\W*deck #?\d\W*", folded) else None
    words = re.sub(r"^\W*(?:my|the) (?=main|extra|side)|(?<=side)(?: deck)? (?:vs|against)\b[^:]*", "", words)
    words = re.sub(r"(?<=deck) (?:includes|contains|consists of|is|so far)\b", "", words)
    if kind := _KINDS.get(bare(words)):
        return Heading(kind, stated)
    both = re.fullmatch(r"\W*(main|extra|side)(?: ?deck)?\b(.+)", words)
    kind = _KINDS.get(bare(both[2])) if both else None
    return Heading(kind, stated, both[1]) if both and kind and kind not in SECTIONS else None


def names_side(text: str) -> bool:
    """Whether text that was not read as a heading gives the Side Deck's name all the same, perhaps misspelt."""
    heading = parse_heading(text)
    return "side" in (heading.kind, heading.section) if heading else re.match(_SIDE_IN_WORDS, text) is not None


def is_role(text: str) -> bool:
    """Whether it names a part that cards play in a deck, such as Hand Traps."""
    return re.fullmatch(_ROLES, text[:100]) is not None


def is_vague_role(text: str) -> bool:
    """Whether it is a role that a player might also call a Side Deck by."""
    role = re.fullmatch(_ROLES, text[:100])
    return bool(role and role["vague"])


def type_named(text: str) -> str | None:
    """The kind of card that a player's own heading ends in, as "Tribute Monsters (4)" does."""
    ending = r"(?:カード|編|系)?[\W\dx枚]*(?:cards\W*)?$"
    return next(
        (kind for kind, words in _TYPE_ENDINGS.items() if re.search(f"(?i)(?:{words}){ending}", text[:100])), None
    )
