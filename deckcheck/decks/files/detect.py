"""Tells a file's format from its content."""

import re

from deckcheck.cards.index import CardIndex
from deckcheck.decks.deck import SECTIONS
from deckcheck.decks.files.ydk import MARKER
from deckcheck.support.errors import DeckError

DETAIL_KEYS = ("player", "player-id", "country", "event", "notes")
YAML_KEYS = ("name", "format", "date", *SECTIONS, "groups", "siding", *DETAIL_KEYS)
TOP_LEVEL_KEY = r"""(?m)^["']?([\w-]{1,40})["']?[ \t]*:(?=\s|$)"""


def detect(text: str, path: str, cards: CardIndex) -> str:
    """The name of the module that reads `text`. The extension only settles a tie between YAML and text."""
    if text.startswith(("#created", "#main\n")) and "#main\n" in text and ":\n" not in text and ": [" not in text:
        return "ydk"
    opening = text.lstrip()[:2000]
    if not opening:
        raise DeckError("The file is empty.", 1)
    if opening.startswith("{\\rtf"):
        raise DeckError("This is a Rich Text file. Save it as plain text.", 1)
    if opening.startswith("%PDF"):
        raise DeckError("This is a PDF. Save the deck as YDK or as plain text.", 1)
    if re.match(r"<[?!a-zA-Z]", opening):
        if re.search(r"(?i)<(!doctype html|html|head|body)\b", opening):
            raise DeckError("This is a web page, not a deck. The download may have failed.", 1)
        return "duelingbook"
    if _is_yaml(text, opening, path):
        return "yaml_deck"
    if re.search(r"(?im)^(?![ \t]*#).{0,200}ydke://", text):
        return "ydke"
    if re.search(MARKER, text) and _is_mostly_passcodes(text):
        return "ydk"
    from deckcheck.decks.files import omega, spreadsheet

    if omega.looks_like(text):
        return "omega"
    return "spreadsheet" if spreadsheet.find_layout(text, cards) else "text"


def _is_mostly_passcodes(text: str) -> bool:
    """Markdown lists have "# Main Deck" headings too."""
    lines = len(re.findall(r"(?m)^[ \t]*[^\s#!$]", text))
    return 2 * len(re.findall(r"(?m)^[ \t]*\d{4}", text)) >= lines or "!side" in text.lower()


def _is_yaml(text: str, opening: str, path: str) -> bool:
    if opening.startswith("{"):
        return True
    keys = re.findall(TOP_LEVEL_KEY, text)
    if not keys:
        # A deck pasted from a page may be indented as a whole.
        return re.search(r"(?m)^[ \t]+main:", text) is not None and not re.search(r"(?m)^[^\s#-]", text)
    loose_lines = len(re.findall(r"(?m)^[^\s#%.-]", text)) - len(keys)
    nested_lines = len(re.findall(r"\n[ \t\u00a0-]", text))
    if loose_lines > nested_lines:
        return False
    if path.lower().endswith((".yaml", ".yml")):
        return True
    return any(key in YAML_KEYS or key == "deck" or (key.lower() in SECTIONS and not loose_lines) for key in keys)
