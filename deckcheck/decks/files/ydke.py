"""ydke:// links: three runs of base64, each holding little-endian passcodes and ending in "!"."""

import base64
import re
import struct
from urllib.parse import unquote

from deckcheck.cards.card import SECTIONS
from deckcheck.cards.index import CardIndex
from deckcheck.decks.deck import MOST_DECKS, Deck
from deckcheck.decks.files.collector import Collector
from deckcheck.decks.files.file_format import DeckFile, FileFormat
from deckcheck.decks.files.passcodes import passcodes_of
from deckcheck.support.errors import DeckError

LINK = r"(?i)ydke://"
_MOST_OTHER_LINES = 20


def recognises(file: DeckFile) -> bool:
    return "ydke://" in file.text.lower() and re.search(r"(?im)^(?![ \t]*#).{0,200}ydke://", file.text) is not None


def read(file: DeckFile) -> list[Deck | DeckError]:
    """A deck for each link."""
    before, *links = re.split(LINK, file.text)
    if len(links) > MOST_DECKS:
        raise DeckError(f"The file is over the limit of {MOST_DECKS:,} decks.")
    decks: list[Deck | DeckError] = []
    line = before.count("\n") + 1
    for link in links:
        try:
            decks.append(_read_link(file, before if not decks else "", link, line))
        except DeckError as error:
            if len(links) == 1:
                raise
            decks.append(error)
        line += link.count("\n")
    return decks


def _read_link(file: DeckFile, before: str, link: str, line: int) -> Deck:
    *parts, after = unquote(link).split("!", 3)
    if len(parts) < len(SECTIONS):
        raise DeckError('The ydke:// link is cut off: it must have three parts that each end in "!".', line)
    _refuse_other_cards(before, after, line, file.cards)
    deck = Collector()
    for section, part in zip(SECTIONS, parts, strict=True):
        for passcode in _unpack(part, section, line):
            deck.add(section, passcode, line)
    return deck.deck(file, "ydke", name=after.partition("\n")[0].strip(" \t!`>\"')") or None)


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


YDKE = FileFormat("ydke", recognises, read, write=write, extensions=(".ydke",), holds_names=False)
