"""Fetching new data, and the age of the data in force."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from deckcheck.batch.resolver import NO_DECK, RulesResolver
from deckcheck.formats.banlist import Gap
from deckcheck.formats.games.table import LIST_SERIES
from deckcheck.rules.damaged_data import DAMAGED_DATA
from deckcheck.rules.finding import Finding, document
from deckcheck.sources.outcome import UpdateResult
from deckcheck.store.data import Data
from deckcheck.support.days import Day, days_between, today
from deckcheck.support.errors import SourceError
from deckcheck.support.language import ENGLISH, Language

if TYPE_CHECKING:
    from deckcheck.support import documents


class ListsHeld(NamedTuple):
    in_force: Day | None
    upcoming: Day | None
    gaps: Sequence[Gap]


class DataSet(NamedTuple):
    name: str
    origin: str
    """Either "bundled" or "fetched"."""
    source: str
    confirmed: Day
    age_days: int
    lists: ListsHeld | None

    def to_dict(self) -> "documents.DataSet":
        fields: documents.DataSet = {
            "name": self.name,
            "origin": self.origin,
            "source": self.source,
            "confirmed": self.confirmed,
            "age_days": self.age_days,
        }
        if lists := self.lists:
            fields |= {
                "in_force": lists.in_force,
                "upcoming": lists.upcoming,
                "gaps": [list(gap) for gap in lists.gaps],
            }
        return fields


class DataStatus(NamedTuple):
    home: str
    data: Sequence[DataSet]
    warnings: Sequence[Finding]

    def to_dict(self, language: Language = ENGLISH) -> "documents.DataStatus":
        fields: documents.DataStatus = {
            **document(self.warnings),
            "home": self.home,
            "data": [data_set.to_dict() for data_set in self.data],
        }
        return language.document(fields)


def update(
    resolver: RulesResolver, lists_only: bool, progress: Callable[[int, int | None], None] | None, is_offline: bool
) -> UpdateResult:
    from deckcheck.sources.update import OFFLINE, update_everything

    if is_offline:
        raise SourceError(OFFLINE)
    format = resolver.catalog.format_of(resolver.request_for(NO_DECK))
    return update_everything(resolver.cache.home, format, lists_only, progress)


def data_status(data: Data) -> DataStatus:
    sets = [_data_set("cards", data.cards_are_fetched, "yaml-yugi and YGOPRODeck", data.cards.as_of, None)]
    for series in LIST_SERIES:
        history, is_fetched = data.history(series), data.fetched_lists(series) is not None
        gaps = sorted([*history.lasting_gaps, *history.gaps])
        held = ListsHeld(history.day_in_force(today()), history.day_after(today()), gaps)
        source = "yaml-yugi-limit-regulation" if LIST_SERIES[series].has_feed else "Yugipedia"
        sets.append(_data_set(series, is_fetched, source, history.confirmed, held))
    return DataStatus(str(data.home.folder), sets, list(map(DAMAGED_DATA.finding, list(data.damage.values()))))


def _data_set(name: str, is_fetched: bool, source: str, confirmed: Day, lists: ListsHeld | None) -> DataSet:
    return DataSet(
        name, "fetched" if is_fetched else "bundled", source, confirmed, days_between(confirmed, today()), lists
    )
