"""YGO Omega codes: base64 of raw deflate over two counts and the passcodes, Main and Extra mixed."""

import base64
import re
import struct
import zlib

from deckcheck.decks.deck import Deck
from deckcheck.decks.files.collector import Collector
from deckcheck.decks.files.file_format import DeckFile, FileFormat
from deckcheck.support.errors import DeckError
from deckcheck.support.messages import say

# Two counts of a byte each, the cards, and a cover card.
_LARGEST = 2 + 4 * (255 + 255 + 1)


def is_code(text: str) -> bool:
    lines = text.split()
    if not re.fullmatch(r"[A-Za-z0-9+/]*+={0,2}", "".join(lines)) or lines[0].isdecimal():
        return False
    return len(lines[0]) >= 40 or _unpack(text) is not None


def read(file: DeckFile) -> list[Deck]:
    sections = _unpack(file.text)
    if sections is None:
        raise DeckError(say("This looks like an Omega code, but it is damaged or cut off."), 1)
    deck = Collector(file.cards, file.limits)
    for passcode in sections[0]:
        deck.add(file.cards.home(passcode), passcode, 1)
    for passcode in sections[1]:
        deck.add("side", passcode, 1)
    return [deck.deck(file, "omega")]


def _unpack(text: str) -> tuple[tuple[int, ...], tuple[int, ...]] | None:
    inflater = zlib.decompressobj(-zlib.MAX_WBITS)
    try:
        data = inflater.decompress(base64.b64decode(text.strip() + "=="), _LARGEST + 1)
        passcodes = struct.unpack_from(f"<{data[0] + data[1]}I", data, 2)
    except (ValueError, IndexError, zlib.error, struct.error):
        return None
    if not inflater.eof or inflater.unused_data or len(data) - 2 - 4 * len(passcodes) not in (0, 4):
        return None
    return passcodes[: data[0]], passcodes[data[0] :]


OMEGA = FileFormat("omega", lambda file: is_code(file.text), read)
