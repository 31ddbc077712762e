"""Importer for how often each card is played, which ranks the cards that a short name may mean."""

import gzip
import json
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from deckcheck.cards.card import CardRef


def count_plays(folder: Path, keys: Mapping[CardRef, int]) -> list[tuple[int, int]]:
    """Each card's key, with the number of decks that hold it. `keys` has the cards by passcode and by name."""
    decks: Counter[int] = Counter()
    for name in ("played.jsonl.gz", "master-duel.jsonl.gz"):
        with gzip.open(folder / name) as lines:
            for deck in map(json.loads, lines):
                # An entry is a passcode, or a count and a name.
                entries = (entry for section in ("main", "extra", "side") for entry in deck.get(section, ()))
                refs = (entry[1] if isinstance(entry, list) else entry for entry in entries)
                decks.update({keys[ref] for ref in refs if ref in keys})
    return sorted(decks.items())
