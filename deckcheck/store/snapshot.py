"""Reads data/snapshot.yaml and data/gaps.tsv: how recent and how complete the bundled data is."""

from collections.abc import Mapping, Sequence

from deckcheck.formats.banlist import Gap
from deckcheck.formats.games.table import LIST_SERIES
from deckcheck.store import bundle
from deckcheck.store.tables import bundled_table, write_table
from deckcheck.support.days import Day
from deckcheck.support.validation import CheckedDay, Settings, validate_yaml
from deckcheck.support.yamltree import parse_yaml

PATH = bundle.DATA / "snapshot.yaml"
GAPS_PATH = bundle.DATA / "gaps.tsv"


class Snapshot(Settings):
    cards: CheckedDay
    card_records: int
    dated_sets: int
    archive: CheckedDay
    lists: dict[str, CheckedDay]


def snapshot() -> Snapshot:
    root = parse_yaml(PATH.read_text(encoding="utf-8"))
    assert root is not None
    return validate_yaml(Snapshot, root)


def bundled_gaps() -> dict[str, list[Gap]]:
    """By series, the days for which the feed's files are empty."""
    rows = list(bundled_table(GAPS_PATH.name))
    return {
        series: [(Day(row["first"]), Day(row["last"])) for row in rows if row["series"] == series]
        for series in LIST_SERIES
    }


def gaps_table(gaps: Mapping[str, Sequence[Gap]]) -> str:
    return write_table(
        ("series", "first", "last"), ((series, *gap) for series in LIST_SERIES for gap in gaps.get(series, ()))
    )
