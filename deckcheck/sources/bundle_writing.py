"""Writes the bundled data in a checkout, for `rebuild` and `adopt`."""

from collections.abc import Mapping
from pathlib import Path

from deckcheck.cards.release import Release
from deckcheck.formats.banlist import dated_list
from deckcheck.formats.list_file import write_list
from deckcheck.sources.importers.regulation import CREDIT, DatedEntries
from deckcheck.store import bundle
from deckcheck.store.releases import MASTER_DUEL, release_table, table_name
from deckcheck.store.tables import TEXT_FILES, CardTables
from deckcheck.support.days import Day
from deckcheck.support.files import write_atomically


def write_cards(tables: CardTables, master_duel: Mapping[int, Release], as_of: Day) -> None:
    write_tables(tables, "")
    write_file(bundle.DATA / table_name(MASTER_DUEL), release_table(master_duel, as_of))


def write_tables(tables: CardTables, folder: str) -> None:
    """Everything but the cards' text, which is never bundled."""
    for name, text in tables.to_files().items():
        if name not in TEXT_FILES:
            write_file(bundle.DATA / folder / name, text)


def write_dated_list(series: str, dated: DatedEntries, names: Mapping[int, str], source: str = CREDIT) -> None:
    text = write_list(dated_list(series, dated.effective, dated.entries), names, source)
    write_file(bundle.BANLISTS / series / f"{dated.effective}.yaml", text)


def write_file(path: Path, text: str) -> None:
    """Leaves a file alone if it is the same, so that the compiled index stays valid."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists() or path.read_bytes() != text.encode():
        write_atomically(path, text.encode())
