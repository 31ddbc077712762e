"""Finds a typed list's title, which may look like a card."""

import re

from deckcheck.cards.card import SECTIONS
from deckcheck.cards.entries import Entry
from deckcheck.cards.index import CardIndex
from deckcheck.decks.files.headings import Heading
from deckcheck.decks.files.titles import MOST_TITLE_LINES, may_be_short_name, resembles_card
from deckcheck.decks.files.typed_list.parts import Part


def find_title(parts: list[Part], cards: CardIndex) -> tuple[list[Part], list[Part]]:
    """The title's lines, and those of them that could as well be cards."""
    parts = [part for part in parts if isinstance(part.meaning, Entry | Heading)]
    first = next((at for at, part in enumerate(parts) if isinstance(part.meaning, Heading)), None)
    above = parts[:first]
    if first is not None and _opens_the_deck(parts[first], above):
        title = [part for part in above if not _is_entry_above_heading(part, cards)]
        return title, [part for part in title if _is_deck_card(part, cards) or (part.is_counted and not part.is_card)]
    title = _title_without_heading(parts, cards)
    others_have_counts = all(part.is_counted for part in above[len(title) :])
    # Among counted lines, a clear short name such as "Ash" may still be one copy.
    return title, [
        part
        for part in title
        if _is_deck_card(part, cards)
        or not (part.is_set_off or (others_have_counts and not _touches(part, parts, cards)))
    ]


def _touches(part: Part, parts: list[Part], cards: CardIndex) -> bool:
    """Whether it may be a short name, with the list going on right below it."""
    assert isinstance(part.meaning, Entry)
    is_next = any(other.number == part.number + 1 for other in parts)
    return is_next and not _has_title_word(part) and may_be_short_name(part.meaning, cards)


def _is_deck_card(part: Part, cards: CardIndex) -> bool:
    card = cards.by_ref[part.meaning.ref] if isinstance(part.meaning, Entry) else None
    return card is not None and card.is_deck_card


def _opens_the_deck(heading: Part, above: list[Part]) -> bool:
    assert isinstance(heading.meaning, Heading)
    kind, is_short = heading.meaning.kind, len(above) <= MOST_TITLE_LINES
    if kind == "own":
        return len(above) <= 2 and not any(part.is_counted for part in above)
    return kind in (SECTIONS[0], "monsters") and is_short and sum(part.is_card for part in above) <= 1


def _is_entry_above_heading(part: Part, cards: CardIndex) -> bool:
    entry = part.meaning
    assert isinstance(entry, Entry)
    if entry.known:
        return (part.is_counted and entry.count_style != "bare-after") or part.text.isdecimal()
    return part.has_usual_count and (resembles_card(entry, cards) or may_be_short_name(entry, cards))


def _title_without_heading(parts: list[Part], cards: CardIndex) -> list[Part]:
    """The opening lines that resemble no card, if the layout or their words set them apart."""
    title: list[Part] = []
    set_apart: list[Part] = []
    for at, part in enumerate(parts[:5]):
        entry = part.meaning
        if not isinstance(entry, Entry) or part.has_usual_count:
            break
        below = parts[at + 1 : at + 6]
        stands_alone = part.is_set_off and not any(other.is_set_off for other in below[:1] if other.is_card)
        is_skill = (
            entry.known and not _is_deck_card(part, cards) and not at and all(other.is_counted for other in below)
        )
        if not (stands_alone or is_skill) and (
            entry.known or (resembles_card(entry, cards) and not _has_title_word(part))
        ):
            break
        title.append(part)
        if stands_alone or (below and below[0].number > part.number + 1):
            set_apart = list(title) if below else []
    if set_apart:
        return set_apart
    rest = parts[len(title) :]
    if not title or not rest:
        return []
    return title if all(part.is_counted for part in rest[:5]) or all(map(_has_title_word, title)) else []


def _has_title_word(part: Part) -> bool:
    return re.search(r"(?i)\b(deck|list|decklist)\b|^(card )?name$", part.text) is not None
