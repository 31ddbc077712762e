"""Reads data/snapshot.yaml and data/gaps.tsv: how recent and how complete the bundled data is."""

from collections.abc import Mapping, Sequence

from deckcheck.formats.banlist import GAMES, Gap
from deckcheck.store import bundle
from deckcheck.store.tables import bundled_table, write_table
from deckcheck.support.validation import Day, Settings, validate_yaml
from deckcheck.support.yamltree import parse_yaml

PATH = bundle.DATA / "snapshot.yaml"
GAPS_PATH = bundle.DATA / "gaps.tsv"


class Snapshot(Settings):
    cards: Day
    card_records: int
    dated_sets: int
    archive: Day
    lists: dict[str, Day]


def snapshot() -> Snapshot:
    root = parse_yaml(PATH.read_text(encoding="utf-8"))
    assert root is not None
    return validate_yaml(Snapshot, root)


def bundled_gaps() -> dict[str, list[Gap]]:
    """By game, the days for which the feed's files are empty."""
    rows = list(bundled_table(GAPS_PATH.name))
    return {game: [(row["first"], row["last"]) for row in rows if row["game"] == game] for game in GAMES}


def gaps_table(gaps: Mapping[str, Sequence[Gap]]) -> str:
    return write_table(("game", "first", "last"), ((game, *gap) for game in GAMES for gap in gaps.get(game, ())))
