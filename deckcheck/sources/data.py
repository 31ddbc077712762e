"""The data in force: what is bundled, with what has been fetched laid over it."""

from deckcheck.cards.index import CardIndex
from deckcheck.formats.banlist import History
from deckcheck.formats.catalog import Catalog
from deckcheck.sources.home import Home
from deckcheck.sources.index_file import open_index
from deckcheck.sources.list_store import StoredLists, load_lists, overlay, still_news
from deckcheck.support.errors import SourceError


class Data:
    def __init__(self, home: Home | None = None) -> None:
        self.home = home or Home()
        self.damage: dict[str, str] = {}
        """By data set, why it had to be set aside. A game's entry changes whenever its lists are read."""
        self._usable = not self.home.is_from_a_later_release()
        if not self._usable:
            self._set_aside("folder", f"{self.home.folder} was written by a later deckcheck", "Upgrade deckcheck.")
        try:
            self._index = open_index(self.home if self._usable else None)
        except SourceError as error:
            self._set_aside("cards", str(error))
            self._index = open_index(None)
        self.cards = CardIndex(self._index.database, self._index.contents["cards_as_of"])
        self.cards_are_fetched: bool = self._index.contents["cards_fetched"]

    def catalog(self) -> Catalog:
        def spec(name: str) -> dict[str, object]:
            return dict(self._index.document(f"format/{name}"))

        return Catalog(self.cards, self._index.contents["formats"], spec, self.history)

    def history(self, game: str) -> History:
        return overlay(self.bundled_history(game), self.fetched_lists(game))

    def bundled_history(self, game: str) -> History:
        def entries(day: str) -> dict[int, int]:
            return dict(self._index.document(f"list/{game}/{day}"))

        contents = self._index.contents
        return History(game, contents["lists"][game], entries, contents["confirmed"][game])

    def fetched_lists(self, game: str) -> StoredLists | None:
        try:
            stored = load_lists(self.home.lists_file(game)) if self._usable else None
        except SourceError as error:
            self._set_aside(game, str(error))
            return None
        self.damage.pop(game, None)
        return still_news(stored, self.bundled_history(game))

    def _set_aside(self, name: str, cause: str, remedy: str = "Run `deckcheck update` to replace it.") -> None:
        self.damage[name] = f"{cause}, so the bundled data is used instead. {remedy}"
