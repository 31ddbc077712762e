"""The forms under which names are compared."""

import re
import unicodedata
from collections.abc import Iterator

from deckcheck.support.messages import say

ENGLISH, TRANSLATED, READING, SET_CODE, FORMER, NOT_A_DECK_CARD = range(6)
"""The ranks of a name. Where names collide, the lowest rank wins."""

LANGUAGE_NAMES = {
    "en": say("English"), "de": say("German"), "es": say("Spanish"), "fr": say("French"), "it": say("Italian"),
    "pt": say("Portuguese"), "ja": say("Japanese"), "ko": say("Korean"), "zh-TW": say("Chinese"),
    "zh-CN": say("Chinese"),
}  # fmt: skip
SET_CODE_PATTERN = r"[A-Z0-9]{2,5}-[A-Z]{0,3}[0-9]{2,3}"

_LOOKALIKES = str.maketrans(
    dict.fromkeys("‘’‚‛′´`", "'")
    | dict.fromkeys("“”„‟″«»", '"')
    | dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\u00ad", "")
    | {"ø": "o", "æ": "ae", "œ": "oe"}
)
_ACCENTS = re.compile("[\u0300-\u036f]")
_NOT_LETTERS = re.compile(r"[\W_]+")


def fold(name: str) -> str:
    """Without differences of case, width, accents, spacing, or style of quote and dash."""
    if not name.isascii():
        # Only Latin accents go: the marks that voice kana make different words.
        spelled_out = unicodedata.normalize("NFKD", name.replace("´", "'")).casefold()
        name = unicodedata.normalize("NFC", _ACCENTS.sub("", spelled_out.translate(_LOOKALIKES)))
    return " ".join(name.lower().replace("`", "'").split())


def bare(name: str) -> str:
    """Folded, and without spaces or punctuation."""
    return _NOT_LETTERS.sub("", fold(name))


_AND = r"(?i) (?:and|und|et|e|y|n) "
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue"})
_GREEK = {"alpha": "α", "beta": "β", "gamma": "γ", "delta": "δ", "sigma": "σ", "omega": "ω"}


def respellings(name: str) -> Iterator[str]:
    """What a name may be, if it is none as it stands."""
    if "&" in name and ";" in name:
        from html import unescape

        yield (name := unescape(unescape(name)))
    for word in re.finditer(_AND, name):
        yield f"{name[: word.start()]} & {name[word.end() :]}"
    if "&" in name:
        yield name.replace("&", " and ")
    lower = name.lower()
    for spelt, letter in _GREEK.items():
        if spelt in lower or letter in lower:
            yield lower.replace(spelt, letter) if spelt in lower else lower.replace(letter, f" {spelt} ")
    if code := european_code_in_english(name):
        yield code


def german_as_typed(name: str) -> set[str]:
    """The other ways to write it: with what is abbreviated in print spelt out, and without umlaut keys."""
    ways = {name, name.replace(" w. Drache", " weißer Drache")}
    return (ways | {way.translate(_UMLAUTS) for way in ways}) - {name}


def european_code_in_english(code: str) -> str | None:
    """The European printings are numbered as the English one is. The importer keeps the codes of those that are not."""
    found = re.fullmatch(r"(?i)(\w{2,5})-(?:DE|FR|IT|SP|PT)(\w{3})", code)
    return f"{found[1]}-EN{found[2]}" if found else None


def words_of(name: str) -> list[str]:
    """Bare words. Spaces and dashes part them, and other punctuation does not, so "S:P" is one."""
    return [word for part in re.split(r"[\s\-・☆★=]+", fold(name)) if (word := _NOT_LETTERS.sub("", part))]
