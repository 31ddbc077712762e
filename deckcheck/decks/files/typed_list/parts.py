"""Says what each line of a typed list is: a heading, a detail such as the player's name, or entries."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from deckcheck.cards import remarks
from deckcheck.cards.card import SECTIONS
from deckcheck.cards.entries import Entry, with_count_last
from deckcheck.cards.index import CardIndex
from deckcheck.cards.names import bare
from deckcheck.decks.files.comments import split_comment
from deckcheck.decks.files.file_format import DeckFile
from deckcheck.decks.files.headings import Heading, is_role, parse_heading
from deckcheck.decks.files.leftovers import Role
from deckcheck.decks.files.sentences import is_sentence
from deckcheck.decks.files.typed_list.layout import Row, has_counts_last, rows_of
from deckcheck.decks.files.typed_list.several import several_entries
from deckcheck.decks.files.typed_list.wrapping import with_wrapped_rows_joined
from deckcheck.support.errors import DeckError

_DETAIL_LABELS = {
    "name": "name nom nome nombre 名前",
    "deck": "deck deckname decklist decktitle title decktype archetype デッキ名",
    "player": "player playername duelist duelistname fullname pilot author by spieler joueur giocatore jugador jogador",
    "player-id": "id playerid cardgameid konamiid cossyid cossy konamicardgameid",
    "team": "team teamname equipe equipo squadra チーム チーム名",
    "country": "country land pays paese pais",
    "event": "event eventname tournament turnier tournoi torneo torneio",
    "notes": "note notes comment comments description",
    **{key: key for key in ("pool", "points", "date", "format", "table", "email", "discord", "placement")},
    **{key: key for key in ("banlist", "record", "source", "round")},
}
_DETAILS = {label: key for key, labels in _DETAIL_LABELS.items() for label in labels.split()}
_CHAPTER_OR_ADDRESS = r"\(?\d\d?:\d\d\b|(?:https?://\S+|[a-z]+(?::\w+){3,}|\S+\.(?:jpe?g|png|gif)|!\[.*\]\(\S+\))$"
_DECK_TITLE = (
    r"(?i)(?!.*\b(?:side|extra|this|the|my|in|of|for|from|to)\b)"
    r"(?:(?:\S+ ){1,4}(?:deck|list|decklist|build|version|place)|before|after|(?:player|list|version|v) ?\d+):?"
)


class Detail(NamedTuple):
    key: str
    value: str


class Aside(NamedTuple):
    """Text that is no part of the list, but may hold something that should be."""

    role: Role


class Part(NamedTuple):
    number: int
    text: str
    meaning: Heading | Entry | Detail | Aside
    is_set_off: bool = False
    is_whole_line: bool = True
    runs_on: bool = False
    """Whether its line continues a paragraph."""
    further_lines: int = 0

    @property
    def is_card(self) -> bool:
        return isinstance(self.meaning, Entry) and self.meaning.known

    @property
    def is_counted(self) -> bool:
        return isinstance(self.meaning, Entry) and self.meaning.count_style is not None

    @property
    def has_usual_count(self) -> bool:
        """Whether it has a count that a card could have, unlike a year or a heading's total."""
        return isinstance(self.meaning, Entry) and self.is_counted and self.meaning.copies <= 3


def parts_of(file: DeckFile) -> list[Part]:
    cards, rows = file.cards, rows_of(file.lines)
    counts_last = has_counts_last(rows, cards)
    parts: list[Part] = []
    entries_in_a_row = 0
    for row in with_wrapped_rows_joined(rows, cards):
        for part in _parts_of_row(row, cards, counts_last):
            parts.append(part)
            entries_in_a_row = entries_in_a_row + 1 if isinstance(part.meaning, Entry) else 0
        if entries_in_a_row > file.limits.cards + 100:
            raise DeckError(file.limits.too_many_cards, row.number)
    # A comment such as "# Side ideas" matters only if cards follow it.
    above_cards = {part.number for part, below in pairwise(parts) if isinstance(below.meaning, Entry)}
    return [
        part._replace(meaning=Aside("note"))
        if part.meaning == Aside("text") and part.number not in above_cards
        else part
        for part in parts
    ]


_Meanings = Iterator[tuple[str, Heading | Entry | Detail | Aside]]


def _parts_of_row(row: Row, cards: CardIndex, counts_last: bool) -> Iterator[Part]:
    meanings = list(_of_comment(row, cards) if row.is_comment else _of_row(row, cards, counts_last))
    position = 0
    for text, meaning in meanings:
        position = max(position, row.text.find(text, position))
        below = bisect_right(row.wraps, position)
        further = bisect_right(row.wraps, position + len(text)) - below
        yield Part(row.number + below, text, meaning, row.is_set_off, len(meanings) == 1, below > 0, further)
        position += len(text) if row.wraps else 0


def _of_comment(row: Row, cards: CardIndex) -> _Meanings:
    """A Markdown heading looks like a comment."""
    text = row.text.lstrip("#/ ")
    label, rest = _labelled(text)
    if (heading := parse_heading(row.text)) and (not heading.section or "deck" in text.lower()):
        yield row.text, heading
    elif (heading := parse_heading(label)) and heading.kind in SECTIONS and bare(label) not in _DETAILS:
        yield from _after_heading(label, heading, rest, cards, is_comment=True)
    elif re.match(r"(?i)side\b|extra deck", text) and not cards.entries[text].known:
        yield text, Aside("text")
    elif row.text[0] == "#" and re.fullmatch(_DECK_TITLE, text[:100]):
        yield text, Detail("deck", text)
    elif is_role(text):
        yield row.text, Heading("own", None)


def _of_row(row: Row, cards: CardIndex, counts_last: bool) -> _Meanings:
    text, comment = split_comment(row.text, cards)
    if comment.startswith("--") and cards.entries[row.text].known:
        text = row.text
    elif comment.startswith("--") or remarks.count_in(comment):
        yield comment, Aside("remark")
    if text.endswith((".", ",", ";")) and not cards.entries[text].known and cards.entries[text[:-1]].known:
        text = text[:-1]
    entry, heading = cards.entries[text], parse_heading(text)
    label, rest = _labelled(text)
    is_card_alone = entry.known and not entry.remark
    if re.match(_CHAPTER_OR_ADDRESS, text):
        yield text, Aside("note")
    elif _is_summary(text):
        yield text, Aside("title")
    # "Fusion" and "Trap" are also what some languages call a card.
    elif heading and not (
        is_card_alone and ":" not in text and heading.kind == "extra-monsters" and not (row.is_set_off or "(" in text)
    ):
        yield text, heading
    elif is_card_alone:
        yield text, (counts_last and with_count_last(text, cards)) or entry
    elif (
        text[len(label) :].lstrip()[:1] in (":", "：") and bare(label) in _DETAILS and not several_entries(rest, cards)
    ):
        yield text, Detail(_DETAILS[bare(label)], rest)
    elif (heading := parse_heading(label)) and heading.kind != "total" and not (entry.known and entry.count_style):
        yield from _after_heading(label, heading, rest, cards)
    elif text.endswith(":") and re.fullmatch(_DECK_TITLE, text[:100]):
        yield text, Detail("deck", label)
    elif not entry.known and is_sentence(text, cards) and not _is_list_in_a_line(text, cards):
        yield text, Heading("own", None) if text.endswith((":", "：")) else entry
    elif not entry.known and _is_own_heading(text, entry):
        yield text, Heading("own", None)
    elif not entry.known and _is_own_heading_before(label, rest, text, cards):
        yield from _after_heading(label, Heading("own", None), rest, cards)
    else:
        yield from several_entries(text, cards) or [(text, (counts_last and with_count_last(text, cards)) or entry)]


def _is_summary(text: str) -> bool:
    """Whether it only gives several totals, as in "20 Monsters, 15 Spells, 5 Traps"."""
    pieces = re.split(r"\s*[,/|+、]\s*|(?<=\))\s*(?=\w)", text) if len(text) < 200 else []
    return len(pieces) > 1 and all((heading := parse_heading(piece)) and heading.stated for piece in pieces)


def _is_list_in_a_line(text: str, cards: CardIndex) -> bool:
    """Whether it is mostly entries, with at most a few words before them."""
    entries = [entry for _, entry in several_entries(_labelled(text)[1] or text, cards) or several_entries(text, cards)]
    like_cards = sum(entry.known or entry.count_style is not None for entry in entries)
    return bool(entries) and 4 * like_cards >= 3 * len(entries)


def _labelled(text: str) -> tuple[str, str]:
    """A line's start, and what follows its first colon, dash or bracketed words."""
    gap = re.search(r"\s*[:：]\s*|\s+[-–—]+\s+|\s*(?=[(\[][^\W\dx])", text[:150])
    return (text[: gap.start()], text[gap.end() :]) if gap else (text, "")


def _after_heading(label: str, heading: Heading, rest: str, cards: CardIndex, is_comment: bool = False) -> _Meanings:
    """Cards may follow a heading on its line, and so may a remark."""
    entry = cards.entries[rest.rstrip(".")]
    entries = several_entries(rest, cards, is_list=not is_comment) or [(rest, entry)]
    has_cards = any(each.known or each.count_style for _, each in entries)
    if is_comment and not has_cards and not rest.startswith(("(", "[")):
        yield f"{label}: {rest}", Aside("text")
        return
    yield label, heading
    if rest.startswith(("(", "[")) and not has_cards:
        yield rest, Aside("remark")
    elif bare(rest) not in ("", "none", "na", "empty", "tbd", "wip"):
        yield from entries


def _is_own_heading(text: str, entry: Entry) -> bool:
    if entry.count_style == "before" and entry.copies <= 3:
        return False
    return text.endswith((":", "：")) or is_role(text)


def _is_own_heading_before(label: str, rest: str, text: str, cards: CardIndex) -> bool:
    """As in "Hand Traps: 3 Effect Veiler". A card that is newer than the data may have a colon in its name."""
    if (
        not text[len(label) :].lstrip().startswith(":")
        or re.match(r"[x×(\[]?\d", label)
        or several_entries(label, cards)
    ):
        return False
    entries = [entry for _, entry in several_entries(rest, cards)] or [cards.entries[rest]]
    return is_role(label) or len(entries) > 1 or entries[0].count_style == "before"
