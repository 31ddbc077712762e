"""Reads an entry as players write it: `3 Name`, `3x Name`, `Name x3`, a bare name, or a passcode."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from deckcheck.cards.card import Card, CardRef
from deckcheck.cards.names import fold

LONGEST_ENTRY = 300

# Left as strings so that a run that meets no names never compiles them.
_COUNTED = (
    r"(?P<count>\d+)\s*[xX×*ｘＸ]\s+(?P<card>\S.*)",
    r"[xX×ｘＸ]?(?P<count>\d+)\s+(?P<card>\S.*)",
    r"(?P<card>.*\S)\s+[xX×*ｘＸ]\s*(?P<count>\d+)",
    r"(?P<card>.*\S)\s*[(\[（]\s*[xX×]?(?P<count>\d+)[xX×]?\s*[)\]）]",
    r"(?P<card>.*\S)\s+(?P<count>\d+)[xX×枚]",
    r"(?P<card>.*\S)\s*[:\t]\s*(?P<count>\d+)",
    r"(?P<card>.*\S)\s*[×ｘ]\s*(?P<count>\d+)",
)
# These are also how some names look, so they hold only if the rest is a card.
_PERHAPS_COUNTED = (r"(?P<count>\d+)[xX×](?P<card>\S.*)", r"(?P<card>.*\S)[xX*](?P<count>\d+)")


class Entry(NamedTuple):
    copies: int
    ref: CardRef
    known: bool
    count_span: tuple[int, int] | None = None
    """Where the count stands in the text, if it is written."""


def parse_entry(text: str, named: Callable[[str], Sequence[Card]], is_passcode: Callable[[int], bool]) -> Entry:
    """`named` gives the cards that a name fits. An entry that fits none or several keeps its text."""
    if len(text) > LONGEST_ENTRY:
        return Entry(1, text, False)

    def single(name: str, copies: int = 1, span: tuple[int, int] | None = None) -> Entry:
        fits = named(name)
        if name.isdecimal() and not (fits and name == fits[0].name):
            return Entry(copies, int(name), is_passcode(int(name)), span)
        return Entry(copies, fits[0].ref if len(fits) == 1 else name, bool(fits), span)

    whole = single(text)
    if text.isdecimal() or any(fold(card.name) == fold(text) for card in named(text)):
        return whole
    fallback = None
    for pattern in _COUNTED + _PERHAPS_COUNTED:
        if match := re.fullmatch(pattern, text):
            entry = single(match["card"], int(match["count"]), match.span("count"))
            if len(match["count"]) > 4 and entry.known and is_passcode(entry.copies):
                # A passcode and then a name, not millions of copies.
                continue
            if entry.known:
                return entry
            if fallback is None and pattern in _COUNTED and len(match["count"]) <= 4:
                fallback = entry
    return whole if whole.known or fallback is None else fallback
