"""The forms under which names are compared."""

import re
import unicodedata

ENGLISH, TRANSLATED, READING, NOT_A_DECK_CARD = range(4)
"""The ranks of a name. Where names collide, the lowest rank wins."""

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
