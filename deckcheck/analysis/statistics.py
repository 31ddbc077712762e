"""A deck laid out by type, its make-up, and how it differs from another."""

from collections import Counter
from typing import TYPE_CHECKING, Final, Literal, NamedTuple

from deckcheck.cards.card import DECK_KINDS, SECTIONS, Card, CardRef, DeckKind, Section, passcode_in
from deckcheck.cards.card_table import CardTable
from deckcheck.decks.deck import Deck

if TYPE_CHECKING:
    from deckcheck.support import documents


UNKNOWN: Final = "Unknown"


class Row(NamedTuple):
    copies: int
    name: str
    ref: CardRef
    card: Card | None

    @property
    def kind(self) -> DeckKind | Literal["Unknown"]:
        return next((kind for kind in DECK_KINDS if self.card and self.card.kind == kind), UNKNOWN)

    def to_dict(self) -> "documents.Row":
        return {"passcode": passcode_in(self.ref), "name": self.name, "kind": self.kind}


class Difference(NamedTuple):
    section: Section
    row: Row
    before: int
    after: int


def rows(deck: Deck, section: Section, cards: CardTable) -> list[Row]:
    """One row for each card, whatever its artworks: Monsters, Spells, Traps, then what is unknown."""
    counts = Counter(map(cards.identity, deck.section(section)))
    found = [Row(copies, cards.label(ref), ref, cards.by_ref[ref]) for ref, copies in counts.items()]
    return sorted(found, key=lambda row: (*DECK_KINDS, UNKNOWN).index(row.kind))


def make_up(deck: Deck, cards: CardTable) -> dict[str, dict[str, int]]:
    """The Main Deck's types, and its monsters' Levels and Attributes."""
    kinds: Counter[str] = Counter()
    levels: Counter[int] = Counter()
    attributes: Counter[str] = Counter()
    for row in rows(deck, "main", cards):
        kinds[row.kind] += row.copies
        if row.card and row.kind == "Monster":
            levels[row.card.level or 0] += row.copies
            attributes[row.card.attribute] += row.copies
    return {
        "types": dict(kinds),
        "levels": {str(level): levels[level] for level in sorted(levels)},
        "attributes": dict(attributes.most_common()),
    }


def differences(first: Deck, second: Deck, cards: CardTable) -> list[Difference]:
    found = []
    for section in SECTIONS:
        before, after = ({row.ref: row for row in rows(deck, section, cards)} for deck in (first, second))
        for ref, row in (before | after).items():
            was, now = (side[ref].copies if ref in side else 0 for side in (before, after))
            if was != now:
                found.append(Difference(section, row, was, now))
    return found
