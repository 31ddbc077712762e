"""A deck page of Konami's card database, Neuron, as a browser saves it."""

import re
from typing import TYPE_CHECKING

from deckcheck.cards.card import Section
from deckcheck.cards.entries import Entry
from deckcheck.cards.index import CardIndex
from deckcheck.decks.deck import Deck
from deckcheck.decks.files.collector import Collector
from deckcheck.decks.files.file_format import DeckFile, FileFormat
from deckcheck.decks.files.passcodes import agreed_entry
from deckcheck.decks.notes import WrongHeadingCount
from deckcheck.support.errors import DeckError
from deckcheck.support.messages import say
from deckcheck.support.wording import quoted

if TYPE_CHECKING:
    from bs4 import Tag

_TABLES: dict[str, Section] = {
    "monster_list": "main",
    "spell_list": "main",
    "trap_list": "main",
    "extra_list": "extra",
    "side_list": "side",
}
_TOTALS: dict[str, Section] = {"num_total_m": "main", "num_total_e": "extra", "num_total_s": "side"}


def is_deck_page(text: str) -> bool:
    return "_list" in text and re.search(r"<table[^<>]{0,200}\b(?:monster|spell|trap)_list\b", text) is not None


def read(file: DeckFile) -> list[Deck]:
    from bs4 import BeautifulSoup
    from bs4.filter import SoupStrainer

    page = BeautifulSoup(file.text, "html.parser", parse_only=SoupStrainer(id=[*_TABLES, *_TOTALS, "broad_title"]))
    deck = Collector(file.cards, file.limits)
    for table in page.find_all("table", id=list(_TABLES)):
        section = _TABLES[str(table["id"])]
        deck.heading_lines.setdefault(section, table.sourceline or 1)
        for row in table.find_all("tr"):
            _add_row(row, section, deck)
    if not deck.heading_lines:
        raise DeckError(say("This deck page cannot be read. Save it again as HTML, not as a single-file archive."), 1)
    for total in page.find_all(id=list(_TOTALS)):
        _compare(total, _TOTALS[str(total["id"])], deck)
    title = page.select_one("#broad_title h1")
    return [deck.deck(file, "neuron", name=next(title.stripped_strings, None) if title else None)]


def _add_row(row: "Tag", section: Section, deck: Collector) -> None:
    """The tables are padded with rows that hold only their number."""
    name, count = row.select_one("td.card_name span"), row.select_one("td.num")
    if name is None:
        for cell in row.select("td:not(.row_num)"):
            deck.add_uncounted_text(cell.get_text(" ", strip=True), cell.sourceline or 1, "stray")
        return
    line, text = name.sourceline or 1, name.get_text(strip=True)
    if count is None or not re.fullmatch(r"[0-9]{1,4}", copies := count.get_text(strip=True)):
        raise DeckError(say("The row of %(text)s has no count. The page may be cut off.", text=quoted(text)), line)
    link = row.select_one("input.link_value")
    deck.add_entry(section, _entry(str(link.get("value")) if link else "", text, line, deck.cards), line, int(copies))


def _entry(link: str, name: str, line: int, cards: CardIndex) -> Entry:
    """The link holds Konami's own number for the card."""
    number = re.search(r"\bcid=([1-9][0-9]{0,8})\b", link)
    card = cards.by_key[int(number[1])] if number else None
    return agreed_entry(str(card.passcode or "") if card else "", name, line, cards)


def _compare(total: "Tag", section: Section, deck: Collector) -> None:
    text, line, found = total.get_text(" ", strip=True), total.sourceline or 1, len(deck.refs[section])
    stated = re.search(r"\b[0-9]{1,4}$", text)
    if stated and int(stated[0]) > found:
        raise DeckError(
            say("The page says %(text)s, but lists %(found)s. It may be cut off.", text=quoted(text), found=found), line
        )
    if stated and int(stated[0]) < found:
        deck.notes.append(WrongHeadingCount(line, text, found))


NEURON = FileFormat("neuron", lambda file: is_deck_page(file.text), read)
