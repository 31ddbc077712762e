"""ydke:// links: three runs of base64, each holding little-endian passcodes and ending in "!"."""

import re
import struct
from urllib.parse import unquote

from deckcheck.cards.card import SECTIONS, Section
from deckcheck.cards.index import CardIndex
from deckcheck.cards.terms import DECK_NAMES
from deckcheck.decks.deck import MOST_DECKS, TOO_MANY_DECKS, Deck
from deckcheck.decks.files.collector import Collector
from deckcheck.decks.files.file_format import DeckFile, FileFormat
from deckcheck.decks.files.passcodes import passcodes_of
from deckcheck.decks.files.share_links import from_base64, has_deck_address, with_ydke_links, ydke_link
from deckcheck.support.errors import DeckError
from deckcheck.support.messages import say

LINK = r"(?i)ydke://"
_MOST_OTHER_LINES = 20


def recognises(file: DeckFile) -> bool:
    if "://" not in file.text:
        return False
    text = re.sub(r"(?m)^[ \t]*#.*", "", file.text)
    return re.search(r"(?im)^.{0,200}ydke://", text) is not None or has_deck_address(text)


def _is_one_link(data: bytes) -> bool:
    return len(data) < 2000 and re.fullmatch(rb"ydke://[A-Za-z0-9+/=!]+\s*", data) is not None


def read(file: DeckFile) -> list[Deck | DeckError]:
    """A deck for each link."""
    before, *links = re.split(LINK, with_ydke_links(file.text))
    if len(links) > MOST_DECKS:
        raise DeckError(TOO_MANY_DECKS)
    decks: list[Deck | DeckError] = []
    line = before.count("\n") + 1
    for at, link in enumerate(links, 1):
        own = link if at == len(links) else _without_next_title(link)
        try:
            decks.append(_read_link(file, before, own, line))
        except DeckError as error:
            if len(links) == 1:
                raise
            decks.append(error)
        line, before = line + link.count("\n"), link[len(own) :]
    return decks


def _without_next_title(link: str) -> str:
    """The last line of text above the next link, or beside it, is that link's title."""
    own, _, last = link.rstrip().rpartition("\n")
    return own if own.count("!") >= len(SECTIONS) and last else link


def _read_link(file: DeckFile, before: str, link: str, line: int) -> Deck:
    *parts, after = unquote(link).split("!", 3)
    if len(parts) < len(SECTIONS):
        raise DeckError(say('The ydke:// link is cut off: it must have three parts that each end in "!".'), line)
    _refuse_other_cards(before, after, line, file.cards)
    deck = Collector(file.cards, file.limits)
    for section, part in zip(SECTIONS, parts, strict=True):
        deck.add_line(section, _unpack(part, section, line), line)
    last_line = line + "".join(parts).count("\n")
    for number, text in (
        *enumerate(before.split("\n"), line - before.count("\n")),
        *enumerate(after.split("\n"), last_line),
    ):
        if text and (not text.lstrip().startswith(("#", "//")) or re.match(r"(?i)\W*(side|extra)\b", text)):
            deck.add_uncounted_text(text, number, "title" if number <= last_line else "text")
    return deck.deck(file, "ydke", name=after.partition("\n")[0].strip(" \t!`>\"')") or None)


def write(deck: Deck, cards: CardIndex) -> str:
    return ydke_link(passcodes_of(deck, cards)) + "\n"


def _unpack(part: str, section: Section, line: int) -> tuple[int, ...]:
    try:
        data = from_base64("".join(part.split()))
        return struct.unpack(f"<{len(data) // 4}I", data)
    except (ValueError, struct.error) as error:
        raise DeckError(
            say("The %(deck)s part of the ydke:// link is damaged.", deck=DECK_NAMES[section]), line
        ) from error


def _refuse_other_cards(before: str, after: str, line: int, cards: CardIndex) -> None:
    """A title or a name may stand beside the link, but cards there would be left out of the deck."""
    title = before.split("\n")[:-1]
    rest = after.split("\n")[1:]
    others = [other.strip() for other in title + rest if other.strip()]
    entries = (cards.entries[other] for other in others)
    if len(others) > _MOST_OTHER_LINES or any(
        entry.known and (len(others) > 1 or entry.count_style or other.isdecimal())
        for other, entry in zip(others, entries, strict=True)
    ):
        raise DeckError(say("The file has both a ydke:// link and other lines of cards. Keep one or the other."), line)


YDKE = FileFormat("ydke", recognises, read, _is_one_link, write=write, extensions=(".ydke",), holds_names=False)
