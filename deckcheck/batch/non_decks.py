"""Tells the files in a folder that are plainly not decks. Whatever might be a broken deck is kept."""

import os
import re

from deckcheck.cards.index import CardIndex
from deckcheck.decks.deck import MOST_BYTES, SECTIONS
from deckcheck.decks.files.detect import TOP_LEVEL_KEY
from deckcheck.decks.files.reading import decode_deck
from deckcheck.decks.files.ydk import MARKER
from deckcheck.support.decoding import with_newlines
from deckcheck.support.errors import DeckError

_DECK_ENDINGS = (".ydk", ".ydke", ".dek", ".deck")
_TEXT_ENDINGS = (".txt", ".yaml", ".yml", ".csv", ".tsv", ".xml")
_OTHER_FILES = (
    r"(?i)^(readme|licen[cs]e|notice|changelog|contributing|copying)(\.[a-z_-]+)*$"
    r"|\.(toml|conf|py|pyc|js|ts|sh|css|sarif|lock|ini|cfg|log)$|^\.git"
)
_FORMAT_KEYS = {"extends", "forbidden", "limited", "semi-limited", "unlimited", "allow", "only", "pool", "effective"}
_LISTED_MAIN_DECK = rb"(?m)^main:\s+- "
_REPORT_HEADER = "path,status,"
_SYSTEM_NAMES = frozenset(
    {"__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini", "__pycache__", "node_modules"}
    | {".git", ".hg", ".svn", ".github", ".venv", ".tox", ".mypy_cache", ".ruff_cache", ".pytest_cache"}
    | {".hypothesis", ".idea", ".vscode"}
)


def is_system_name(name: str) -> bool:
    return name in _SYSTEM_NAMES or name.startswith("._")


def might_be_deck(path: str, data: bytes, cards: CardIndex) -> bool:
    lower = path.lower()
    if lower.endswith(_DECK_ENDINGS):
        return True
    if re.search(_OTHER_FILES, os.path.basename(path)):
        return False
    if lower.endswith((".yaml", ".yml")) and re.search(_LISTED_MAIN_DECK, data):
        return True
    is_text_name = lower.endswith(_TEXT_ENDINGS)
    try:
        text = with_newlines(decode_deck(data[:MOST_BYTES], path, cards).text)[:50_000]
    except DeckError:
        return is_text_name
    opening = text.lstrip()[:500].lower()
    if not opening or opening.startswith(("<!doctype html", "<html")):
        return is_text_name
    if opening.startswith("{\\rtf"):
        return True
    if opening.startswith("<"):
        return re.search(r"(?i)<(deck|main|card)\b", text) is not None and "<testsuite" not in text
    if opening.startswith(_REPORT_HEADER) or _is_format_or_list(text):
        return False
    if lower.endswith((".md", ".rst", ".json", ".html")):
        return bool(re.match(r'\{[^{]*"main"\s*:\s*\[', opening)) or (
            opening[0] != "{" and _is_mostly_cards(text, cards)
        )
    return _has_deck_markers(text) or _is_mostly_cards(text, cards)


def _is_format_or_list(text: str) -> bool:
    """A format's `main:` holds sizes, and a deck's holds cards."""
    keys = {key.lower() for key in re.findall(TOP_LEVEL_KEY, text)}
    sized = re.findall(r"(?m)^(main|extra|side):\s*(?:#.*\s*)?\{?\s*(?:min|max|exactly|extra-monsters):", text)
    return bool(sized or keys & (_FORMAT_KEYS | {"points"})) and keys.intersection(SECTIONS) <= set(sized)


def _has_deck_markers(text: str) -> bool:
    from deckcheck.decks.files import omega

    headings = r"""(?im)^\{?["']?(main|extra|side)(?: ?deck)?["']?[ \t]*(:|\(|$)|^deck:[ \t]*$|^[^#\n]{0,200}ydke://"""
    return bool(re.search(headings, text) or re.search(MARKER, text)) or omega.looks_like(text)


def _is_mostly_cards(text: str, cards: CardIndex) -> bool:
    lines = [line for raw in text.split("\n") if (line := raw.strip(" \t-*•")) and line[0] != "#"][:60]

    def is_entry(line: str) -> bool:
        parts = (part.strip(" \"'[]") for part in (line, *re.split(r"[,;\t|]|: ", line)[:8]))
        is_counted = re.match(r"[1-3]x? [^\W\d].{0,60}(?<!\.)$|\d{7,9}$", line) is not None
        return is_counted or any(len(part) > 2 and cards.entries[part].known for part in parts)

    return 3 * sum(map(is_entry, lines)) >= len(lines) > 0
