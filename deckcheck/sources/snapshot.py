"""Reads data/snapshot.yaml: how recent the bundled data is."""

from deckcheck.sources import bundle
from deckcheck.support.validation import Day, Settings, validate_yaml
from deckcheck.support.yamltree import parse_yaml

PATH = bundle.DATA / "snapshot.yaml"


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
