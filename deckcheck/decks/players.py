"""Players' names and IDs."""

import re
import unicodedata
from functools import lru_cache

from deckcheck.cards.names import fold

ID_DIGITS = 10
_MOST_WORDS = 40
_MOST_REMEMBERED = 32_768
# The vowels of Indic scripts and Thai are marks to Unicode, but tell names apart.
_WORD = r"\d+|(?:(?![\d_])[\w\u0900-\u0eff])+"
# Letters whose stroke is no accent to Unicode.
_PLAIN_LETTERS = str.maketrans({"ł": "l", "đ": "d", "ð": "d", "ı": "i", "þ": "th", "ħ": "h", "'": ""})


def words_in(name: str) -> list[str]:
    """Without accents or punctuation. A number is a word of its own, without leading zeros."""
    return list(_words(name[:300]))


@lru_cache(_MOST_REMEMBERED)
def _words(name: str) -> tuple[str, ...]:
    plain = unicodedata.normalize("NFC", fold(name)).translate(_PLAIN_LETTERS)
    return tuple(word.lstrip("0") or "0" for word in re.findall(_WORD, plain)[:_MOST_WORDS])


def name_key(name: str) -> str:
    """The same for a name's words in any order."""
    return " ".join(sorted(_words(name[:300])))


def split_name(name: str, surname: str = "") -> tuple[str, str]:
    """The first names and the last. Unless `surname` or a comma says otherwise, the last is one word."""
    if surname and name.endswith(surname):
        return name.removesuffix(surname).strip(), surname
    if "," in name:
        last, _, first = name.partition(",")
        return first.strip(), last.strip()
    first, _, last = name.rpartition(" ")
    return first, last


def plain_id(player_id: str) -> str:
    """Without the spaces and dashes that group its digits."""
    if player_id.isascii() and player_id.isalnum():
        return player_id
    return re.sub(r"[\s#'\u200c\u200d-]", "", unicodedata.normalize("NFKC", player_id))


def id_key(player_id: str | None) -> str:
    """Without the leading zeros, which a spreadsheet drops. Empty for "n/a" and the like."""
    key = plain_id(player_id or "").lstrip("0")
    return key if key.isdecimal() or any(map(str.isdecimal, key)) else ""


def is_valid_id(player_id: str) -> bool:
    digits = plain_id(player_id)
    return len(digits) == ID_DIGITS and digits.isascii() and digits.isdecimal()


def name_and_id(name: str | None, player_id: str | None) -> str:
    """A player, for a message."""
    return ", ".join(filter(None, (name and name[:120], player_id and f"ID {player_id[:40]}")))
