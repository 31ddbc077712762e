"""The user's data folder, which docs/updating.md describes, and whether it may be filled from the network."""

import os
from functools import cached_property
from pathlib import Path

from deckcheck.formats.games.game import Game
from deckcheck.formats.games.table import FEED_SERIES, GAMES, LIST_SERIES
from deckcheck.support.errors import SourceError
from deckcheck.support.files import file_stamp, remove_abandoned_scratch, write_atomically

VERSION = 1


class Home:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or _default_folder()
        self.version_file = self.folder / "version"
        self.cards_file = self.folder / "cards.zip"
        self.wordings_file = self.folder / "wordings.json"
        self.lock_file = self.folder / "update.lock"
        self.art = self.folder / "art"
        self.cache = self.folder / "cache"

    def cards_file_of(self, game: Game) -> Path:
        """For a game with cards of its own."""
        return self.folder / f"cards-{game.name}.zip"

    def texts_file(self, game: Game) -> Path:
        return self.folder / (f"texts-{game.name}.sqlite" if game.card_folder else "texts.sqlite")

    def lists_file(self, series: str) -> Path:
        return self.folder / f"lists-{series}.json"

    def second_opinion_file(self, series: str) -> Path:
        return self.folder / f"second-opinion-{series}.json"

    def refresh_stamp(self, series: str) -> Path:
        return self.cache / f"refreshed-{series}"

    def stamp(self) -> tuple[str | None, ...]:
        """Changes whenever the stored data does."""
        try:
            names = os.listdir(self.folder)
        except OSError:
            return ()
        return tuple(file_stamp(self._data_files[name]) for name in sorted(self._data_files.keys() & names))

    @cached_property
    def _data_files(self) -> dict[str, str]:
        """Their paths, by name."""
        lists = [*map(self.lists_file, FEED_SERIES), *(self.cards_file_of(g) for g in GAMES.values() if g.card_folder)]
        opinions = (self.second_opinion_file(name) for name, series in LIST_SERIES.items() if series.second_source)
        return {file.name: str(file) for file in (self.version_file, self.cards_file, *lists, *opinions)}

    def is_from_a_later_release(self) -> bool:
        try:
            return int(self.version_file.read_bytes()) > VERSION
        except (OSError, ValueError):
            return False

    def create(self) -> None:
        if self.is_from_a_later_release():
            raise SourceError(f"{self.folder} was written by a later deckcheck. Upgrade, or set DECKCHECK_HOME.")
        self.cache.mkdir(parents=True, exist_ok=True)
        if not self.version_file.exists() or self.version_file.read_bytes() != b"%d\n" % VERSION:
            write_atomically(self.version_file, b"%d\n" % VERSION)

    def remove_leftovers(self) -> None:
        """Removes what a killed update left half-written."""
        for folder in (self.folder, self.cache):
            remove_abandoned_scratch(folder)


def is_offline() -> bool:
    return os.environ.get("DECKCHECK_OFFLINE", "").lower() not in ("", "0", "false", "no")


def _default_folder() -> Path:
    if chosen := os.environ.get("DECKCHECK_HOME"):
        return Path(chosen).expanduser().absolute()
    from platformdirs import user_data_path

    return user_data_path("deckcheck", appauthor=False)
