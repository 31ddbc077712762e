"""ydke:// links: three runs of base64, each holding little-endian passcodes and ending in "!"."""

import base64
import re
import struct
from urllib.parse import unquote

from deckcheck.cards.index import CardIndex
from deckcheck.decks.deck import SECTIONS, Collector, Deck
from deckcheck.decks.files.passcodes import passcodes_of
from deckcheck.support.errors import DeckError

LINK = r"(?i)ydke://"
_MOST_OTHER_LINES = 20


def read(text: str, path: str, cards: CardIndex) -> Deck:
    before, link, *more = re.split(LINK, text, maxsplit=2)
    line = before.count("\n") + 1
    if more:
        raise DeckError("A second ydke:// link starts here. Keep one deck in a file.", line + link.count("\n"))
    *parts, after = unquote(link).split("!", 3)
    if len(parts) < len(SECTIONS):
        raise DeckError('The ydke:// link is cut off: it must have three parts that each end in "!".', line)
    _refuse_other_cards(before, after, line, cards)
    deck = Collector()
    for section, part in zip(SECTIONS, parts, strict=True):
        for passcode in _unpack(part, section, line):
            deck.add(section, passcode, line)
    return deck.deck(path, "ydke", name=after.partition("\n")[0].strip(" \t!`>\"')") or None)


def write(deck: Deck, cards: CardIndex) -> str:
    parts = (struct.pack(f"<{len(codes)}I", *codes) for codes in passcodes_of(deck, cards))
    return "ydke://" + "".join(f"{base64.b64encode(part).decode()}!" for part in parts) + "\n"


def _unpack(part: str, section: str, line: int) -> tuple[int, ...]:
    compact = "".join(part.split()).rstrip("=").replace("-", "+").replace("_", "/")
    try:
        data = base64.b64decode(compact + "=" * (-len(compact) % 4), validate=True)
        return struct.unpack(f"<{len(data) // 4}I", data)
    except (ValueError, struct.error) as error:
        raise DeckError(f"The {section.title()} Deck part of the ydke:// link is damaged.", line) from error


def _refuse_other_cards(before: str, after: str, line: int, cards: CardIndex) -> None:
    """A title or a name may stand beside the link, but cards there would be left out of the deck."""
    title = before.split("\n")[:-1]
    rest = after.split("\n")[1:]
    others = [other.strip() for other in title + rest if other.strip()]
    entries = (cards.entries[other] for other in others)
    if len(others) > _MOST_OTHER_LINES or any(
        entry.known and (len(others) > 1 or entry.count_span or other.isdecimal())
        for other, entry in zip(others, entries, strict=True)
    ):
        raise DeckError("The file has both a ydke:// link and other lines of cards. Keep one or the other.", line)
