"""From a file, bytes or text to a Deck."""

import re
from collections.abc import Callable
from functools import cache
from importlib import import_module
from itertools import islice

from deckcheck.cards.index import CardIndex
from deckcheck.decks.deck import MOST_BYTES, MOST_CARDS, MOST_LINES, Deck
from deckcheck.decks.files.detect import detect
from deckcheck.support.decoding import Decoded, decode, with_newlines
from deckcheck.support.errors import DeckError, InputError, os_cause
from deckcheck.support.files import read_at_most

TOO_LARGE = "The file is over the limit of 1 MiB."


def is_link(path: str) -> bool:
    return path[:7].lower() == "ydke://"


def read_file(path: str) -> bytes:
    try:
        return read_at_most(path, MOST_BYTES)
    except OSError as error:
        raise DeckError(f"Cannot read the file: {os_cause(error)}.", path=path) from error
    except ValueError as error:
        raise DeckError(f"Cannot read the file: {error}.", path=path) from error


def decode_deck(data: bytes, path: str, cards: CardIndex) -> Decoded:
    if len(data) > MOST_BYTES:
        raise DeckError(TOO_LARGE, path=path)
    if data.startswith(b"PK\3\4"):
        cause = "This is a zip archive or an Office file. Save the deck as YDK, plain text or CSV."
        raise DeckError(cause, path=path)
    try:
        return decode(data, lambda text: _names_recognised(text, cards))
    except InputError as error:
        raise DeckError(error.cause, error.line, path) from error


def deck_from_bytes(data: bytes, path: str, cards: CardIndex) -> Deck:
    return deck_from_text(decode_deck(data, path, cards).text, path, cards)


def deck_from_text(text: str, path: str, cards: CardIndex) -> Deck:
    try:
        if len(text) > MOST_BYTES:
            raise DeckError(TOO_LARGE)
        # DOS ends a file with Ctrl-Z, and joined files have a byte-order mark in the middle.
        text = with_newlines(text).rstrip("\x1a").replace("\ufeff", "")
        if not text.isascii():
            text = text.encode(errors="replace").decode()
        if "```" in text:  # The fences of a deck copied from a chat.
            text = re.sub(r"(?m)^```(?:ya?ml|ydk|te?xt|csv|xml)?[ \t]*$", "", text)
        if len(text) > MOST_LINES and _filled_lines(text) > MOST_LINES:
            raise DeckError(f"The file has over {MOST_LINES:,} lines. The limit is {MOST_CARDS:,} cards.")
        return _reader(detect(text, path, cards))(text, path, cards)
    except InputError as error:
        raise DeckError(error.cause, error.line, path) from error


def _filled_lines(text: str) -> int:
    return sum(line[0] != "#" for line in text.split("\n") if line)


@cache
def _reader(module: str) -> Callable[[str, str, CardIndex], Deck]:
    """Imported on first use, so that a YDK file does not pay for YAML."""
    read: Callable[[str, str, CardIndex], Deck] = import_module(f"deckcheck.decks.files.{module}").read
    return read


def _names_recognised(text: str, cards: CardIndex) -> int:
    lines = (line for line in with_newlines(text).split("\n") if not line.isascii())
    parts = (part for line in islice(lines, 40) for part in (line, *re.split(r"[;,\t<>]|: ", line)[:8]))
    return sum(cards.entries[part.strip(" -")].known for part in parts if not part.isascii())
