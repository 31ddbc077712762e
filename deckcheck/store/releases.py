"""Gathers every card's releases for the index."""

from collections.abc import Iterator, Mapping

from deckcheck.cards.card import Card
from deckcheck.cards.release import Release
from deckcheck.store.snapshot import snapshot
from deckcheck.store.tables import bundled_table, write_table
from deckcheck.support.days import shift

MASTER_DUEL = "master-duel"
MASTER_DUEL_TABLE = f"releases/{MASTER_DUEL}.tsv"


def all_releases(cards: Mapping[int, Card]) -> Iterator[tuple[int, str, Release]]:
    """Each is a card's key, a region and the release there."""
    for key, card in cards.items():
        for region, cell in (("tcg", card.tcg), ("ocg", card.ocg)):
            if release := Release.from_cell(cell):
                yield key, region, release
    yield from ((key, MASTER_DUEL, release) for key, release in master_duel_releases(cards).items())


def master_duel_releases(cards: Mapping[int, Card]) -> dict[int, Release]:
    """The live source says which cards are in the game, and the bundled table when they came."""
    known = {int(row["key"]): Release(row["earliest"], row["latest"]) for row in bundled_table(MASTER_DUEL_TABLE)}
    since_the_bundle = Release(shift(snapshot().cards, 1), None)
    return {key: known.get(key, since_the_bundle) for key, card in cards.items() if card.master_duel}


def release_table(releases: Mapping[int, Release], as_of: str) -> str:
    rows = ((key, earliest, latest or as_of) for key, (earliest, latest) in sorted(releases.items()))
    return write_table(("key", "earliest", "latest"), rows)
