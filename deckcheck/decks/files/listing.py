"""Cards as counted entries, for the file formats that hold names."""

from collections import Counter
from collections.abc import Iterable

from deckcheck.cards.card import Card, CardRef
from deckcheck.cards.index import CardIndex
from deckcheck.cards.lookup import is_also_short


def written_name(ref: CardRef, cards: CardIndex) -> str:
    """The name in the language that `cards` writes in, or in English, unless it would read back as another card."""
    card = cards.by_ref[ref]
    if card and (local := local_name(card, cards, cards.written_in)):
        return local
    if card and cards.by_ref[card.name] == card:
        return card.name
    if card and card.kind == "Skill" and cards.by_ref[f"{card.name} (Skill)"] == card:
        return f"{card.name} (Skill)"
    return f"{ref:08d}" if isinstance(ref, int) else " ".join(ref.split())


def entry_lines(refs: Iterable[CardRef], cards: CardIndex) -> list[str]:
    return [f"{copies} {name}" for name, copies in Counter(written_name(ref, cards) for ref in refs).items()]


def local_name(card: Card, cards: CardIndex, language: str) -> str | None:
    """None in English, if it has none, and if a list might read it as anything but this card."""
    name = None if language == "en" else cards.names_in[language].get(card.name)
    if name is None or cards.by_ref[name] != card or is_also_short(name, "en", cards):
        return None
    entry = cards.entries[f"2 {name}"]
    return name if (cards.by_ref[entry.ref], entry.copies, entry.remark) == (card, 2, "") else None
