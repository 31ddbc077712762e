"""Decides whether text that a reader did not count may hold cards. Every format's leftovers come here."""

import re
from collections.abc import Container, Iterator
from typing import Literal, NamedTuple

from deckcheck.cards import remarks
from deckcheck.cards.card import Card, CardRef
from deckcheck.cards.entries import LONGEST_ENTRY
from deckcheck.cards.index import CardIndex
from deckcheck.decks.files.titles import may_be_short_name

Role = Literal["text", "remark", "title", "note", "label"]
"""What the text seems to be, from the least to the most free to name a card.

A remark follows an entry; a title may name a card of the deck; a note may begin with any card; a label may be one.
"""

_MOST_WORDS_IN_A_NAME = 14
_MOST_PLACES = 200
_COUNT_BEFORE = r"(?<![\w#.:/-])(?:[x×]\s?[1-9]|[1-9]\s?[x×]?)[)\]]?\s+(?:[-–]\s+|cop(?:y|ies) of\s+)?"
_COUNT_AFTER = r"\s*[(\[]?(?<![A-Za-z])[x×]\s?[1-9]\b"
_SECTION_LABEL = r"(?i)\b(?:main|extra|side)(?: ?deck|board)? ?: ?"
_SECTION = (
    r"(?i)^(?:side|extra|main)[ -]?(?:deck|board)?\W*(?::|$)"
    r"|^side(?![ -](?:in|out|note|effect))\b|(?:\bin (?:the )?|[+&/] ?|and )side\b"
)


class Leftover(NamedTuple):
    line: int
    text: str
    role: Role
    about: CardRef | None = None
    """The card that it stands beside, which it may name again."""


def may_hold_cards(leftover: Leftover, in_deck: Container[CardRef], cards: CardIndex) -> bool:
    """`in_deck` holds the identities of the cards that were counted."""
    text, role = remarks.tidied(leftover.text).strip("•·!`\"'+_ ") or leftover.text, leftover.role
    text = re.sub(r"(?i)^(?:and|plus|also|&)\s+", "", text) if role == "remark" else text
    own = None if leftover.about is None else cards.by_ref[leftover.about]
    whole = cards.entries[text]
    if own and cards.by_ref[whole.ref] == own and whole.copies == 1 and not whole.remark:
        return False
    if any(card != own for card in _by_passcode(text, cards)):
        return True
    # A note may say "Consider 2 Dark Hole", but one that opens with a count and a card is a list.
    is_listed = role != "note" or re.match(_COUNT_BEFORE, text) or (whole.known and whole.count_style)
    if is_listed and _has_counted_card(text, cards):
        return True
    if role == "remark" and (remarks.mentions_count(text) or _lists_short_name(leftover.text, cards)):
        return True
    if role in ("text", "remark") and (re.search(_SECTION, text) or re.match(r"[1-3]x? +[A-Z]", text)):
        return True
    labels = list(re.finditer(_SECTION_LABEL, text))[:_MOST_PLACES]
    if any(_card_at_start(text[label.end() :], cards) for label in labels):
        return True
    if role in ("text", "title") and any(card.ref not in in_deck for card in _long_names_within(text, cards)):
        return True
    card = _card_at_start(text, cards)
    if role == "label" or card is None or card == own:
        return False
    is_whole = cards.by_ref[whole.ref] == card
    if role == "note":
        return is_whole and not whole.remark
    return card.ref not in in_deck or (is_whole and role != "title")


def _lists_short_name(remark: str, cards: CardIndex) -> bool:
    """As in "Sangan, ash", where what looks like a remark is the next card."""
    listed = re.match(r"[,;/+|]\s*([^,;/+|]{3,})", remark)
    return listed is not None and may_be_short_name(cards.entries[listed[1].strip()], cards)


def _by_passcode(text: str, cards: CardIndex) -> Iterator[Card]:
    numbers = re.findall(r"(?<![\w/=.#-])\d{5,10}(?![\w/])", text)[:_MOST_PLACES]
    return filter(None, (cards.by_ref[int(number)] for number in numbers))


def _has_counted_card(text: str, cards: CardIndex) -> bool:
    for count in list(re.finditer(_COUNT_BEFORE, text))[:_MOST_PLACES]:
        if _card_at_start(text[count.end() :], cards):
            return True
    for count in list(re.finditer(_COUNT_AFTER, text))[:_MOST_PLACES]:
        words = text[max(0, count.start() - LONGEST_ENTRY) : count.start()].split()[-_MOST_WORDS_IN_A_NAME:]
        if any(_deck_card(" ".join(words[start:]), cards) for start in range(len(words))):
            return True
    return False


def _long_names_within(text: str, cards: CardIndex) -> Iterator[Card]:
    """A name of one word, such as Burn or Typhoon, is too likely to be there by chance."""
    for word in list(re.finditer(r"\w+", text[:LONGEST_ENTRY]))[1:_MOST_WORDS_IN_A_NAME]:
        if (card := _card_at_start(text[word.start() :], cards)) and " " in card.name:
            yield card


def _card_at_start(text: str, cards: CardIndex) -> Card | None:
    ends = [word.end() for word in re.finditer(r"\w+", text[:LONGEST_ENTRY])][:_MOST_WORDS_IN_A_NAME]
    return next(filter(None, (_deck_card(text[:end], cards) for end in reversed(ends))), None)


def _deck_card(name: str, cards: CardIndex) -> Card | None:
    """One everyday word, such as "Fusion" or "Trap", is some card's name in some language, so that does not count."""
    named = cards.named[name]
    is_everyday_word = named.languages and name.isascii() and " " not in name
    is_name = named.cards and not is_everyday_word and not name.isdecimal()
    return named.cards[0] if is_name and named.cards[0].is_deck_card else None
