"""Helpers for messages."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from deckcheck.support.messages import CardName, say, sentences, with_commas

_HARMLESS = "\u00a0\u3000\u200c\u200d"
"""Two spaces, and the joiners with which Persian, Indic scripts and emoji are spelt."""


def plural(count: int, noun: str, nouns: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else nouns or noun + 's'}"


def listing(words: Sequence[str], last: Literal["and", "or"] = "and") -> str:
    if len(words) < 2:
        return words[0] if words else ""
    both = say("%(first)s and %(second)s") if last == "and" else say("%(first)s or %(second)s")
    return both.filled(first=with_commas(words[:-1]), second=words[-1])


def some_of(words: Sequence[str], last: Literal["and", "or"] = "and", most: int = 6) -> str:
    """A listing of the first few."""
    if len(words) <= most:
        return listing(words, last)
    more = say("%(items)s and others") if last == "and" else say("%(items)s or others")
    return more.filled(items=with_commas(words[:most]))


def any_one_of(words: Sequence[str]) -> str:
    """With "or" between each two."""
    return listing([any_one_of(words[:-1]), words[-1]], "or") if words[1:] else words[0]


def card_names(names: Iterable[str]) -> list[str]:
    return list(map(CardName, names))


def quoted(text: str, most: int = 80) -> str:
    # Translators: your language's quotation marks.
    return say('"%(text)s"', text=text if len(text) <= most else f"{text[:most]}...")


def aside(text: str, remark: object) -> str:
    return say("%(text)s (%(remark)s)", text=text, remark=remark)


def labelled(label: str, text: object) -> str:
    return say("%(label)s: %(text)s", label=label, text=text)


def did_you_mean(choices: Sequence[str]) -> str:
    """Empty if there are none."""
    return say("Did you mean %(choices)s?", choices=listing(list(map(quoted, choices)), "or")) if choices else ""


def unknown_choice(what: str, word: str, choices: Iterable[str]) -> str:
    """The message for a word that is none of the choices: it names the nearest, then all."""
    from difflib import get_close_matches

    known = list(choices)
    return sentences(
        # Translators: %(what)s is a bare noun, such as "format". A colon may spare you its gender.
        say("Unknown %(what)s %(word)s.", what=what, word=quoted(word)),
        did_you_mean(get_close_matches(word.lower()[:80], known, n=1, cutoff=0.5)),
        say("The choices are: %(choices)s.", choices=", ".join(known)),
    )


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
