"""Which of some cards a script's words mean."""

import re
from collections.abc import Iterator, Sequence

from deckcheck.cards.names import bare, words_of
from deckcheck.support.errors import InputError
from deckcheck.support.wording import listing, quoted

_QUOTES = "\"'“”"
_MOST_WORDS = 80


class NoSuchName(InputError):
    def __init__(self, typed: str) -> None:
        super().__init__(f"No card here is called {quoted(typed.strip(_QUOTES))}.")
        self.typed = typed


def places_of(typed: str, names: Sequence[str], *, exactly: bool = False) -> list[int]:
    """Those of the one card that is meant, whose copies are told apart as `Name @2`."""
    numbered = re.fullmatch(r"(.*\S)\s+@(\d{1,3})", typed.strip())
    text = numbered[1] if numbered else typed.strip()
    fitting = [name for name in dict.fromkeys(names) if name == text] or _fitting(text, names, exactly)
    if len(fitting) > 1:
        raise InputError(f"{quoted(text)} fits {listing(fitting[:5])}. Write more of the name.")
    places = [at for at, name in enumerate(names) if name in fitting]
    if not (places := places[int(numbered[2]) - 1 :][:1] if numbered else places):
        raise NoSuchName(text)
    return places


def several(typed: str, names: Sequence[str]) -> list[list[int]]:
    """For each card of a list, its places. Names may hold commas and "and", so whole names are tried first."""
    words = re.sub(r",(?=\S)", ", ", typed).split()[:_MOST_WORDS]
    found, start = [], 0
    while start < len(words):
        if words[start].lower() in ("and", "+", ",", "&"):
            start += 1
            continue
        copies, start, places = _next_card(words, start, names)
        found += [places] * copies
    return found


def _next_card(words: list[str], start: int, names: Sequence[str]) -> tuple[int, int, list[int]]:
    """Its copies, where it ends, and its places."""
    count = re.fullmatch(r"([1-9])x?", words[start]) if start + 1 < len(words) else None
    trouble = None
    for exactly in (True, False):
        for copies, first in [(1, start)] + ([(int(count[1]), start + 1)] if count else []):
            for end in _ends(words, first, exactly):
                try:
                    return copies, end, places_of(" ".join(words[first:end]).rstrip(","), names, exactly=exactly)
                except InputError as error:
                    trouble = (
                        error if not exactly and (trouble is None or not isinstance(error, NoSuchName)) else trouble
                    )
    raise trouble or NoSuchName(words[start])


def _ends(words: list[str], start: int, exactly: bool) -> Iterator[int]:
    """The longest first. A short name stops at a separator."""
    stops = (at for at in range(start + 1, len(words)) if words[at - 1].endswith(",") or words[at] in ("and", "+"))
    last = len(words) if exactly else next(stops, len(words))
    return (
        end
        for end in range(last, start, -1)
        if not words[end:][:1] or not words[end].startswith("@") or not words[end][1:2].isdecimal()
    )


def _fitting(text: str, names: Sequence[str], exactly: bool) -> list[str]:
    distinct, wanted, typed = list(dict.fromkeys(names)), bare(text), words_of(text)
    whole = [name for name in distinct if wanted and bare(name) == wanted]
    if whole or exactly or not typed:
        return whole
    return [name for name in distinct if _begins_words(typed, words_of(name)) or _is_initials(wanted, words_of(name))]


def _begins_words(typed: Sequence[str], words: Sequence[str]) -> bool:
    rest = iter(words)
    return all(any(word.startswith(part) for word in rest) for part in typed)


def _is_initials(wanted: str, words: Sequence[str]) -> bool:
    return len(wanted) > 2 and wanted == "".join(word[0] for word in words)
