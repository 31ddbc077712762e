"""Gathers every card's releases for the index."""

from collections.abc import Iterator, Mapping

from deckcheck.cards.card import Card
from deckcheck.cards.release import PERHAPS_NEVER, Release, live_release
from deckcheck.formats.games.game import Game
from deckcheck.store.snapshot import snapshot
from deckcheck.store.tables import bundled_table, write_table
from deckcheck.support.days import Day, shift

MASTER_DUEL = "master-duel"


def all_releases(game: Game, cards: Mapping[int, Card]) -> Iterator[tuple[int, str, Release]]:
    """Each is a card's key, a region and the release there."""
    for region in game.regions:
        if region.column:
            releases = {key: release for key, card in cards.items() if (release := live_release(card, region.column))}
        else:
            releases = master_duel_releases(cards) if region.name == MASTER_DUEL else _bundled_releases(region.name)
        if region.known_until:
            since = shift(Day(region.known_until), 1)
            in_japan = {key: release for key, card in cards.items() if (release := live_release(card, "ocg"))}
            releases = {
                key: Release(max(since, own.earliest), PERHAPS_NEVER) for key, own in in_japan.items()
            } | releases
        yield from ((key, region.name, release) for key, release in releases.items())


def master_duel_releases(cards: Mapping[int, Card]) -> dict[int, Release]:
    """The live source says which cards are in the game, and the bundled table when they came."""
    known, since_the_bundle = _bundled_releases(MASTER_DUEL), Release(shift(snapshot().cards, 1))
    return {key: known.get(key, since_the_bundle) for key, card in cards.items() if card.master_duel}


def table_name(region: str) -> str:
    return f"releases/{region}.tsv"


def release_table(releases: Mapping[int, Release], as_of: Day) -> str:
    rows = ((key, earliest, latest or as_of) for key, (earliest, latest) in sorted(releases.items()))
    return write_table(("key", "earliest", "latest"), rows)


def _bundled_releases(region: str) -> dict[int, Release]:
    rows = bundled_table(table_name(region))
    return {int(row["key"]): Release(Day(row["earliest"]), Day(row["latest"]) or None) for row in rows}
