"""The tests by which `classify` tells files that are plainly not decks from decks that are broken."""

import os
import re

from deckcheck.cards.card import SECTIONS
from deckcheck.decks.deck import MOST_BYTES
from deckcheck.decks.files import neuron, omega, ygopro_code
from deckcheck.decks.files.card_lines import is_mostly_cards
from deckcheck.decks.files.yaml_deck.file_format import TOP_LEVEL_KEY
from deckcheck.decks.files.ydk import MARKER
from deckcheck.intake.incoming import IncomingFile
from deckcheck.support.errors import InputError

_OPENING = 4000
_TEXT_ENDINGS = (".txt", ".yaml", ".yml", ".csv", ".tsv", ".xml")
_DOCUMENT_ENDINGS = (".md", ".rst", ".json", ".html")
_PROJECT_FILES = (
    r"(?i)^(readme|licen[cs]e|changelog|contributing|copying)(\.[a-z_-]+)*$|^notice$"
    r"|\.(toml|conf|py|pyc|js|ts|sh|css|sarif|lock|ini|cfg|log)$|^\.git"
)
_FORMAT_KEYS = {"extends", "forbidden", "limited", "semi-limited", "unlimited", "allow", "only", "pool", "effective"}
_PICTURE = rb"(?s)\xff\xd8\xff|\x89PNG|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|\0...ftyp(?:hei|mif|avif)|BM....\0{4}"
_LIST_NAME = r"(?im)^(?:!(?!\s*(?:main|extra|side))|\$\w)"
_LIST_FILE = r"(?m)^\d{4,10} +(?:-1|[0-3]|\d{1,3} *--|\$\w+ +\d+)\b"
_BAN_LIST_HEADING = r"(?im)^[#*_ ]*(?:ban ?list|banned|forbidden|(?:semi-)?limited)(?: cards| list)?[:*_ \t]*$"


def is_report(file: IncomingFile) -> bool:
    try:
        opening = (
            file.text[:_OPENING] if len(file.data) <= MOST_BYTES else file.data[:_OPENING].decode(errors="replace")
        )
    except InputError:
        return False
    return file.options.is_report is not None and file.options.is_report(opening)


def is_picture(file: IncomingFile) -> bool:
    return re.match(_PICTURE, file.data) is not None


def is_empty(file: IncomingFile) -> bool:
    return not _opening(file)


def is_rich_text(file: IncomingFile) -> bool:
    return _opening(file).startswith("{\\rtf")


def is_web_page(file: IncomingFile) -> bool:
    """Whether it is HTML, other than a deck page."""
    opening = _opening(file)
    is_page = re.match(r"<[?!a-zA-Z]", opening) and re.search(r"(?i)<(!doctype html|html|head|body)\b", opening)
    return bool(is_page) and not neuron.is_deck_page(file.text)


def is_ban_list(file: IncomingFile) -> bool:
    """Whether it is a simulator's ban list."""
    opening = _opening(file)
    has_entries = (
        ("!" in opening or "$" in opening) and re.search(_LIST_NAME, opening) and re.search(_LIST_FILE, opening)
    )
    return bool(has_entries) and not re.search(MARKER, opening)


def is_project_file(path: str) -> bool:
    return re.search(_PROJECT_FILES, os.path.basename(path)) is not None


def is_project_text(file: IncomingFile) -> bool:
    """Whether it is a README or the like that is no list itself. It may show a deck, a link or a league's bans."""
    return is_project_file(file.path) and (_lists_banned_cards(file.text) or not is_mostly_cards(file.text, file.cards))


def is_named_as_text(file: IncomingFile) -> bool:
    return file.path.lower().endswith(_TEXT_ENDINGS)


def may_be_large_deck(file: IncomingFile) -> bool:
    return is_named_as_text(file) or looks_like_deck(file)


def looks_like_deck(file: IncomingFile) -> bool:
    """Whether a file that could not be read has the marks of a deck."""
    try:
        text = file.text[:50_000]
    except InputError:
        return is_named_as_text(file) or file.data.startswith((b"#main", b"#created"))
    if neuron.is_deck_page(file.text) or "MemberDeckDetail" in text or ygopro_code.is_code(text, file.cards):
        return True
    opening = text.lstrip()[:500].lower()
    if not opening or opening.startswith(("<!doctype html", "<html")):
        return is_named_as_text(file)
    if is_rich_text(file) or re.fullmatch(r"https?://\S+\s*", opening):
        return True
    if opening.startswith("<"):
        return re.search(r"(?i)<(deck|main|card)\b", text) is not None and "<testsuite" not in text
    if is_ban_list(file) or _is_format_or_list(text):
        return False
    if file.path.lower().endswith(_DOCUMENT_ENDINGS):
        is_json_deck = re.match(r'\{[^{]*"main"\s*:\s*\[', opening) is not None
        return is_json_deck or (opening[0] != "{" and is_mostly_cards(text, file.cards))
    return _has_deck_markers(text) or is_mostly_cards(text, file.cards)


def _opening(file: IncomingFile) -> str:
    return file.text.lstrip()[:2000]


def _lists_banned_cards(text: str) -> bool:
    return re.search(_BAN_LIST_HEADING, text) is not None and not _has_deck_markers(text)


def _is_format_or_list(text: str) -> bool:
    """A format's `main:` holds sizes, and a deck's holds cards."""
    keys = set(re.findall(TOP_LEVEL_KEY, text))
    sized = re.findall(r"(?m)^(main|extra|side):\s*(?:#.*\s*)?\{?\s*(?:min|max|exactly|extra-monsters):", text)
    sections = {key.lower() for key in keys}.intersection(SECTIONS)
    return bool(sized or keys & (_FORMAT_KEYS | {"points"})) and sections <= set(sized)


def _has_deck_markers(text: str) -> bool:
    headings = r"""(?im)^\{?["']?(main|extra|side)(?: ?deck)?["']?[ \t]*(:|\(|$)|^deck:[ \t]*$|^[^#\n]{0,200}ydke://"""
    return bool(re.search(headings, text) or re.search(MARKER, text)) or omega.is_code(text)
