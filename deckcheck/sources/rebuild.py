"""Rebuilds the bundled data: `python -m deckcheck.sources.rebuild SOURCES`.

SOURCES holds `archive/` and `upstream/`, laid out as docs/data.md describes.
"""

import gzip
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from deckcheck.formats.banlist import GAMES, dated_list
from deckcheck.formats.list_file import numbered_cards, write_list
from deckcheck.sources import bundle, regulation
from deckcheck.sources.archive import Archive
from deckcheck.sources.regulation import DatedEntries
from deckcheck.sources.set_dates import SETS_URL, import_tcg_sets, tcg_set_dates
from deckcheck.sources.snapshot import snapshot
from deckcheck.sources.tables import passcode_table, write_table
from deckcheck.sources.yaml_yugi import CARDS_URL, import_cards
from deckcheck.support.errors import SourceError
from deckcheck.support.files import write_atomically

_WHITELISTS = {
    "goat": ("project-ignis/GOAT.lflist.conf", "ProjectIgnis/LFLists"),
    "edison": ("retro-formats/2010-03-edison.lflist.conf", "cntrl-alt-lenny/edopro-retro-formats"),
}
_ARCHIVED_GAMES = ("tcg", "ocg")


def rebuild(sources: Path) -> None:
    def upstream(url: str) -> Path:
        return sources / "upstream" / url.removeprefix("https://")

    archive = Archive(sources / "archive")
    # The card importer reads these two, here as in `update`.
    ocg_sets, ocg_cards = archive.ocg_dates()
    _write(bundle.DATA / "archive/ocg-sets.tsv", write_table(("name", "code", "date"), ocg_sets))
    _write(bundle.DATA / "archive/cards.tsv", write_table(("key", "ocg"), ocg_cards.items()))

    with gzip.open(upstream(CARDS_URL + ".gz")) as stream:
        sets = tcg_set_dates(import_tcg_sets(upstream(SETS_URL).read_bytes()))
        tables = import_cards(stream, sets).tables  # type: ignore[arg-type]
    for name, text in tables.to_files().items():
        if name != "texts.tsv":
            _write(bundle.DATA / name, text)
    passcodes = archive.passcodes(tables)
    _write(bundle.DATA / "archive/passcodes.tsv", passcode_table(passcodes))
    non_deck = write_table(("passcode", "kind", "name"), archive.non_deck_cards())
    _write(bundle.DATA / "archive/non-deck.tsv", non_deck)

    names = {key: card.name for key, card in tables.cards.items()}
    for game in GAMES:
        history = archive.history(game) if game in _ARCHIVED_GAMES else []
        for dated in history:
            write_dated_list(game, dated, names, "YGOJSON, with the corrections in corrections.yaml")
        for dated in _feed_lists(game, upstream(regulation.FEED) / game, history):
            write_dated_list(game, dated, names)

    keys = {card.passcode: key for key, card in tables.cards.items()}
    keys |= {passcode: key for passcode, (key, _) in (tables.passcodes | passcodes).items()}
    for name, (title, day) in archive.eras().items():
        lines = [f"description: The TCG in its {title} era", "extends: tcg", f"date: {day}"]
        if name in _WHITELISTS:
            file, credit = _WHITELISTS[name]
            pool = {keys[passcode] for passcode in archive.whitelist(file)}
            lines += [f"# The community's card pool, from {credit}.", *numbered_cards("only", pool, names)]
        _write(bundle.DATA / f"formats/eras/{name}.yaml", "\n".join(lines) + "\n")


def _feed_lists(game: str, folder: Path, history: list[DatedEntries]) -> list[DatedEntries]:
    """The feed's lists after the archive's, less the empty and the repeated."""
    lists = history[-1:]
    for path in sorted(folder.glob("[0-9]*.vector.json")):
        if history and path.name[:10] <= snapshot().archive:
            continue
        with suppress(SourceError):
            dated = regulation.import_list(game, path.read_bytes())
            if not lists or dated.entries != lists[-1].entries:
                lists.append(dated)
    return lists[1:] if history else lists


def write_dated_list(game: str, dated: DatedEntries, names: Mapping[int, str], source: str = regulation.CREDIT) -> None:
    _write(bundle.BANLISTS / game / f"{dated.effective}.yaml", write_list(dated_list(game, *dated), names, source))


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists() or path.read_bytes() != text.encode():
        write_atomically(path, text.encode())


if __name__ == "__main__":
    if len(sys.argv) != 2 or not Path(sys.argv[1], "archive").is_dir():
        sys.exit(__doc__)
    rebuild(Path(sys.argv[1]))
