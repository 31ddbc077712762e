"""Helpers for messages."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

_HARMLESS = "\u00a0\u3000\u200c\u200d"
"""Two spaces, and the joiners with which Persian, Indic scripts and emoji are spelt."""


def plural(count: int, noun: str, nouns: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else nouns or noun + 's'}"


def listing(words: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def some_of(words: Sequence[str], last: str = "and", most: int = 6) -> str:
    """A listing of the first few."""
    return listing([*words[:most], "others"] if len(words) > most else words, last)


def quoted(text: str, most: int = 80) -> str:
    return f'"{text}"' if len(text) <= most else f'"{text[:most]}..."'


def did_you_mean(choices: Sequence[str]) -> str:
    return f" Did you mean {listing([quoted(choice) for choice in choices], 'or')}?" if choices else ""


def unknown_choice(what: str, word: str, choices: Iterable[str]) -> str:
    """The message for a word that is none of the choices: it names the nearest, then all."""
    from difflib import get_close_matches

    known = list(choices)
    nearest = get_close_matches(word.lower()[:80], known, n=1, cutoff=0.5)
    return f"Unknown {what} {quoted(word)}.{did_you_mean(nearest)} The choices are: {', '.join(known)}."


def printable(text: str) -> str:
    """Other people's text, with whatever a terminal or a CI log would obey spelled out."""
    if not text.isprintable():
        text = "".join(char if char.isprintable() or char in _HARMLESS else ascii(char)[1:-1] for char in text)
    # CI runners obey "##[" and "##vso[" anywhere in a line, and "::" at its start.
    if "##" in text:
        text = text.replace("##[", r"#\x23[").replace("##vso[", r"#\x23vso[")
    if "::" in text and text.lstrip().startswith("::"):
        text = text.replace("::", r"\x3a:", 1)
    return text


def as_utf8(text: str) -> bytes:
    """Text as bytes to write. What UTF-8 cannot hold, such as part of an undecodable file name, is spelled out."""
    return text.encode(errors="backslashreplace")


def short_repr(record: NamedTuple, first_hidden: str) -> str:
    """A record's repr without its later fields, so that it prints as it did before it had them."""
    shown = record._fields[: record._fields.index(first_hidden)]
    return f"{type(record).__name__}({', '.join(f'{name}={getattr(record, name)!r}' for name in shown)})"
