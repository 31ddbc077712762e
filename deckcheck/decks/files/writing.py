"""From a Deck to text."""

import os

from deckcheck.cards.index import CardIndex
from deckcheck.decks.deck import Deck
from deckcheck.decks.files.file_format import DeckFile, FileFormat
from deckcheck.decks.files.recognising import format_of
from deckcheck.decks.files.table import file_format_named, file_formats
from deckcheck.support.errors import DeckError, InputError
from deckcheck.support.messages import say
from deckcheck.support.origin import Origin
from deckcheck.support.wording import quoted, unknown_choice


def writable_formats() -> list[str]:
    return [file_format.name for file_format in file_formats() if file_format.write]


def format_for_path(path: str) -> FileFormat | None:
    extension = os.path.splitext(path)[1].lower()
    return next((file_format for file_format in file_formats() if extension in file_format.extensions), None)


def writable_format(to: str) -> FileFormat:
    file_format = file_format_named(to)
    if file_format is None or file_format.write is None:
        raise InputError(unknown_choice(say("file format"), to, writable_formats()))
    return file_format


def deck_to_text(deck: Deck, to: str, cards: CardIndex) -> str:
    file_format = writable_format(to)
    assert file_format.write
    if deck.skill and not file_format.holds_names:  # Simulators keep the Skill in the Main Deck.
        deck = deck._replace(main=[deck.skill.ref, *deck.main], lines={}, skill=None)
    written = file_format.write(deck, cards)
    # An unknown name can be anything, even what reads back as a heading or a count.
    unknown = [(ref, line) for ref, _, line in deck.placed() if isinstance(ref, str) and not cards.by_ref[ref]]
    if unknown and _sizes_in(written, cards) != [deck.counts()]:
        cause = say(
            "The unknown names, from %(unknown)s on, would not survive as %(to)s. Correct them.",
            unknown=quoted(unknown[0][0]),
            to=to,
        )
        raise DeckError(cause, unknown[0][1], deck.path)
    return written


def _sizes_in(text: str, cards: CardIndex) -> list[object]:
    file = DeckFile(text, Origin(), cards)
    return [isinstance(deck, Deck) and deck.counts() for deck in format_of(file).read(file)]


def left_behind(deck: Deck, to: str) -> list[str]:
    """What the deck says, besides its cards and name, that the file format has no place for."""
    said = {
        "format": deck.format,
        "date": deck.date,
        "groups": deck.groups,
        "siding": deck.siding,
        "hands": deck.hands,
        **deck.details,
    }
    said.pop("surname", None)  # It only says which words of the player's name to sort by.
    file_format = file_format_named(to)
    return [] if file_format and file_format.holds_settings else [key for key, value in said.items() if value]
