"""From a file, bytes or text to decks. A file that is named and one that is found in a folder go the same way."""

from collections.abc import Sequence

from deckcheck.cards.index import CardIndex
from deckcheck.decks.deck import Deck
from deckcheck.intake.classify import classify, refusal_of
from deckcheck.intake.incoming import EnclosedText, Found, IncomingFile, found_at
from deckcheck.support.errors import DeckError, InputError, NotADeck
from deckcheck.support.messages import say
from deckcheck.support.origin import Origin


def find_decks(file: IncomingFile) -> Sequence[Found]:
    """Each deck in a file, or why that one cannot be read. If there are several, each has a label.

    Raises NotADeck for a file that is plainly something else, and DeckError for one that may be a broken deck.
    """
    kind = None
    try:
        kind = classify(file)
        found = kind.read(file, _read_text)
    except InputError as error:
        raise found_at(file.origin, refusal_of(file, kind, error)) from error
    if len(found) == 1 and isinstance(found[0], Deck) and found[0].origin is file.origin:
        return found
    return [
        each if each.origin.label else found_at(file.origin.part(at) if len(found) > 1 else file.origin, each)
        for at, each in enumerate(found, 1)
    ]


def decks_in(found: Found, cards: CardIndex) -> list[Deck | DeckError]:
    """The decks of a cell, or else the deck itself."""
    if isinstance(found, EnclosedText):
        from deckcheck.intake.enclosed import read_enclosed

        return read_enclosed(found, cards, read_decks)
    return [found]


def read_decks(file: IncomingFile) -> list[Deck | DeckError]:
    """As `find_decks`, with every cell read, and without the parts that are no decks."""
    return [
        deck for found in find_decks(file) for deck in decks_in(found, file.cards) if not isinstance(deck, NotADeck)
    ]


def read_labelled(file: IncomingFile, label: str) -> list[Deck | DeckError]:
    """The deck with that label, or the decks of that row."""
    found, wanted = find_decks(file), label.lstrip("0")
    if wanted == "1" and found[0].origin.label is None:
        return decks_in(found[0], file.cards)
    row = wanted.partition("-")[0]
    near = (each for each in found if (each.origin.label or "").partition("-")[0] == row)
    decks = [deck for each in near for deck in decks_in(each, file.cards)]
    if fitting := [deck for deck in decks if f"{deck.origin.label}-".startswith(f"{wanted}-")]:
        return fitting
    first, last = found[0].origin.label, found[-1].origin.label
    held = (
        len(found)
        if first in (None, "1")
        else say("%(number)s, from #%(first)s to #%(last)s", number=len(found), first=first, last=last)
    )
    raise DeckError(say("There is no deck %(label)s: the file holds %(held)s.", label=label, held=held), path=file.path)


def one_deck(file: IncomingFile, label: str | None = None) -> Deck:
    """A file's only deck, or the one with that label."""
    deck, *others = read_decks(file) if label is None else read_labelled(file, label)
    if others:
        second = others[0]
        lines = [second.line] if isinstance(second, DeckError) else sorted(line for _, _, line in second.placed())
        cause = say(
            "A second deck starts here. Name one of the %(number)s, as in FILE#%(label)s.",
            number=len(others) + 1,
            label=second.origin.label,
        )
        if file.origin.kind == "memory":
            cause = say("A second deck starts here. Give one of the %(number)s at a time.", number=len(others) + 1)
        raise DeckError(cause, lines[0] + second.line_offset if lines and lines[0] else None, file.path)
    if isinstance(deck, DeckError):
        raise deck
    return deck


def read_deck(content: bytes | str, origin: Origin, cards: CardIndex) -> Deck:
    return one_deck(IncomingFile(content, origin, cards))


def _read_text(text: str, container: IncomingFile) -> list[Deck | DeckError]:
    return read_decks(IncomingFile(text, Origin(), container.cards, limits=container.limits))
