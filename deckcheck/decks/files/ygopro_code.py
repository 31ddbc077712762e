"""The codes of the npm package ygopro-deck-encode: base64url of one 32-bit number for each card."""

import base64
import re
import struct
from typing import NamedTuple

from deckcheck.cards.card import SECTIONS
from deckcheck.cards.index import CardIndex
from deckcheck.decks.deck import Deck
from deckcheck.decks.files.collector import Collector
from deckcheck.decks.files.file_format import DeckFile, FileFormat
from deckcheck.support.errors import DeckError
from deckcheck.support.messages import say

_LETTERS_SAMPLED = 64


class _Packed(NamedTuple):
    """From the lowest bit: 28 bits, 2 bits, and 2 bits that hold one less than the copies."""

    passcode: int
    section: int
    copies: int


def is_code(text: str, cards: CardIndex) -> bool:
    """Whether it is such a code. One has no marker, so it is told by its first numbers being cards."""
    if not re.fullmatch(r"\s*+[\w-]{6}[\w\s-]*+=*\s*", text, re.ASCII):
        return False
    sample = _unpacked("".join(text[:1000].split())[:_LETTERS_SAMPLED])
    return 2 * sum(cards.by_ref[each.passcode] is not None for each in sample) > len(sample)


def read(file: DeckFile) -> list[Deck]:
    code = "".join(file.text.split()).rstrip("=")
    packed = _unpacked(code)
    sections = [each.section for each in packed]
    if len(code) != -(-len(packed) * 32 // 6) or sections != sorted(sections) or sections[-1] >= len(SECTIONS):
        raise DeckError(say("This looks like a YGOPro deck code, but it is damaged or cut off, or two are joined."), 1)
    deck = Collector(file.cards, file.limits)
    for passcode, section, copies in packed:
        deck.add(SECTIONS[section], passcode, 1, copies)
    return [deck.deck(file, "ygopro-code")]


def _unpacked(code: str) -> list[_Packed]:
    """The cards of a code, without any bits after the last whole number."""
    code = code.rstrip("=")
    data = base64.urlsafe_b64decode(code + "A" * (-len(code) % 4))
    numbers = struct.unpack_from(f"<{len(code) * 6 // 32}I", data)
    return [_Packed(number & 0xFFFFFFF, number >> 28 & 3, (number >> 30) + 1) for number in numbers]


YGOPRO_CODE = FileFormat("ygopro-code", lambda file: is_code(file.text, file.cards), read)
