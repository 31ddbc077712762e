"""The data in force: what is bundled, with what has been fetched laid over it."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from deckcheck.cards.index import CardIndex
from deckcheck.formats.banlist import CardDoubt, History
from deckcheck.formats.catalog import Catalog
from deckcheck.store.home import Home
from deckcheck.store.index_file import open_index
from deckcheck.store.list_store import StoredLists, load_lists, overlay, still_news, with_names_resolved, without_junk
from deckcheck.store.second_opinion import disagreement, load_opinion
from deckcheck.support.days import today
from deckcheck.support.errors import SourceError
from deckcheck.support.memo import Memo

T = TypeVar("T")
_OPINION = " second opinion"
_FALLBACK = "the bundled data is used instead"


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
        contents = self._index.contents
        self.cards_are_fetched: bool = contents["cards_fetched"]
        # A fetch that is dated in the future was made with a wrong clock, and says nothing of the cards' age.
        is_trusted = contents["cards_as_of"] <= today()
        self.cards = CardIndex(self._index.database, contents["cards_as_of" if is_trusted else "bundled_cards_as_of"])

    def catalog(self) -> Catalog:
        def spec(name: str) -> dict[str, object]:
            return dict(self._index.document(f"format/{name}"))

        return Catalog(self.cards, self._index.contents["formats"], spec, self.history)

    def history(self, game: str) -> History:
        history = overlay(self.bundled_history(game), self.fetched_lists(game))
        opinion = self._load(game + _OPINION, load_opinion, self.home.second_opinion_file(game))
        doubt = opinion and disagreement(opinion, history, self.cards)
        return history._replace(card_doubts=[*history.card_doubts, doubt]) if doubt else history

    def bundled_history(self, game: str) -> History:
        def entries(day: str) -> dict[int, int]:
            return dict(self._index.document(f"list/{game}/{day}"))

        contents = self._index.contents
        return History(
            game,
            contents["lists"][game],
            Memo(entries),
            contents["confirmed"][game],
            lasting_gaps=[(first, last) for first, last in contents["gaps"][game]],
            card_doubts=list(map(CardDoubt._make, contents["doubts"][game])),
        )

    def fetched_lists(self, game: str) -> StoredLists | None:
        stored = still_news(self._load(game, load_lists, self.home.lists_file(game)), self.bundled_history(game))
        return stored and without_junk(with_names_resolved(stored, self.cards), self.cards)

    def _load(self, name: str, load: Callable[[Path], T | None], path: Path) -> T | None:
        try:
            stored = load(path) if self._usable else None
        except SourceError as error:
            self._set_aside(name, str(error))
            return None
        self.damage.pop(name, None)
        return stored

    def _set_aside(self, name: str, cause: str, remedy: str = "Run `deckcheck update` to replace it.") -> None:
        self.damage[name] = f"{cause}, so {'it is not used' if name.endswith(_OPINION) else _FALLBACK}. {remedy}"
