"""Cards as counted entries, for the file formats that hold names."""

from collections import Counter
from collections.abc import Iterable

from deckcheck.cards.card import CardRef
from deckcheck.cards.index import CardIndex


def written_name(ref: CardRef, cards: CardIndex) -> str:
    """The English name, unless reading it back would give another card."""
    card = cards.by_ref[ref]
    if card and cards.by_ref[card.name] == card:
        return card.name
    if card and card.kind == "Skill" and cards.by_ref[f"{card.name} (Skill)"] == card:
        return f"{card.name} (Skill)"
    return f"{ref:08d}" if isinstance(ref, int) else " ".join(ref.split())


def entry_lines(refs: Iterable[CardRef], cards: CardIndex) -> list[str]:
    return [f"{copies} {name}" for name, copies in Counter(written_name(ref, cards) for ref in refs).items()]
