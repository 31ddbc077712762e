"""The data in force: what is bundled, with what has been fetched laid over it."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from deckcheck.cards.index import CardIndex
from deckcheck.formats.banlist import CardDoubt, CardGroup, History
from deckcheck.formats.catalog import Catalog
from deckcheck.formats.games.game import Game
from deckcheck.formats.games.standard import STANDARD
from deckcheck.formats.games.table import GAME_OF_SERIES
from deckcheck.formats.rule_files import RuleFiles
from deckcheck.store.home import Home
from deckcheck.store.index_file import Index, open_game_index, open_index
from deckcheck.store.list_store import StoredLists, load_lists, overlay, still_news, with_names_resolved, without_junk
from deckcheck.store.second_opinion import disagreement, load_opinion
from deckcheck.support.days import Day, today
from deckcheck.support.errors import SourceError
from deckcheck.support.memo import Memo
from deckcheck.support.message_data import from_data
from deckcheck.support.messages import say, sentences

T = TypeVar("T")
_OPINION = " second opinion"
_REPLACE = say("Run `deckcheck update` to replace it.")


class Data:
    def __init__(self, home: Home | None = None) -> None:
        self.home = home or Home()
        self.damage: dict[str, str] = {}
        """By data set, why it had to be set aside. A series' entry changes whenever its lists are read."""
        self._usable = not self.home.is_from_a_later_release()
        if not self._usable:
            self._set_aside("folder", f"{self.home.folder} was written by a later deckcheck", "Upgrade deckcheck.")
        try:
            self._index = open_index(self.home, with_fetched=self._usable)
        except SourceError as error:
            self._set_aside("cards", str(error))
            self._index = open_index(self.home, with_fetched=False)
        self.cards_are_fetched: bool = self._index.contents["cards_fetched"]
        self._cards_by_game: dict[str, CardIndex] = {}
        self.cards = self.cards_of(STANDARD)

    def cards_of(self, game: Game) -> CardIndex:
        if game.name not in self._cards_by_game:
            index = self._game_index(game) if game.card_folder else self._index
            # A fetch that is dated in the future was made with a wrong clock, and says nothing of the cards' age.
            is_trusted = index.contents["cards_as_of"] <= today()
            as_of = index.contents["cards_as_of"] if is_trusted else self._index.contents["bundled_cards_as_of"]
            self._cards_by_game[game.name] = CardIndex(index.database, as_of, game.extra_deck_types, game.has_skills)
        return self._cards_by_game[game.name]

    def damage_to(self, series: str | None) -> list[str]:
        """What had to be set aside of the data that a verdict under these lists rests on."""
        names = ("folder", "cards", f"{series} cards", series, f"{series}{_OPINION}")
        return [reason for name, reason in list(self.damage.items()) if name in names]

    def catalog(self, files: RuleFiles | None = None) -> Catalog:
        def spec(name: str) -> dict[str, object]:
            return dict(self._index.document(f"format/{name}"))

        return Catalog(self.cards_of, self._index.contents["formats"], spec, self.history, files or RuleFiles())

    def history(self, series: str) -> History:
        history = overlay(self.bundled_history(series), self.fetched_lists(series))
        opinion = self._load(series + _OPINION, load_opinion, self.home.second_opinion_file(series))
        doubt = opinion and disagreement(opinion, history, self.cards)
        return history._replace(card_doubts=[*history.card_doubts, doubt]) if doubt else history

    def bundled_history(self, series: str) -> History:
        def entries(day: Day) -> dict[int, int]:
            return dict(self._index.document(f"list/{series}/{day}"))

        contents = self._index.contents
        return History(
            series,
            contents["lists"][series],
            Memo(entries),
            contents["confirmed"][series],
            lasting_gaps=[(first, last) for first, last in contents["gaps"][series]],
            groups={
                day: [CardGroup(name, limit, frozenset(keys)) for name, limit, keys in groups]
                for day, groups in contents["groups"][series].items()
            },
            card_doubts=[
                CardDoubt(first, last, entries, from_data(source))
                for first, last, entries, source in contents["doubts"][series]
            ],
        )

    def fetched_lists(self, series: str) -> StoredLists | None:
        stored = still_news(self._load(series, load_lists, self.home.lists_file(series)), self.bundled_history(series))
        if stored is None:
            return None
        cards = self.cards_of(GAME_OF_SERIES[series])
        return without_junk(with_names_resolved(stored, cards), cards)

    def _game_index(self, game: Game) -> Index:
        try:
            return open_game_index(self.home, game, with_fetched=self._usable)
        except SourceError as error:
            self._set_aside(f"{game.name} cards", str(error), f"Run `deckcheck update -f {game.name}` to replace it.")
            return open_game_index(self.home, game, with_fetched=False)

    def _load(self, name: str, load: Callable[[Path], T | None], path: Path) -> T | None:
        try:
            stored = load(path) if self._usable else None
        except SourceError as error:
            self._set_aside(name, str(error))
            return None
        self.damage.pop(name, None)
        return stored

    def _set_aside(self, name: str, cause: str, remedy: str = _REPLACE) -> None:
        unused, bundled = say("%(cause)s, so it is not used."), say("%(cause)s, so the bundled data is used instead.")
        self.damage[name] = sentences((unused if name.endswith(_OPINION) else bundled).filled(cause=cause), remedy)
