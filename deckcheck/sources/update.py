"""Runs an update under the data folder's lock. Each source succeeds or fails by itself."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from functools import partial

from filelock import FileLock, Timeout

from deckcheck.formats.format import Format
from deckcheck.formats.games.rush import RUSH
from deckcheck.formats.games.table import FEED_SERIES
from deckcheck.sources.list_feed import past_days_from
from deckcheck.sources.list_update import ListUpdate
from deckcheck.sources.network import Client, Progress
from deckcheck.sources.outcome import SourceOutcome, UpdateResult
from deckcheck.sources.second_opinion_update import update_second_opinions
from deckcheck.store.data import Data
from deckcheck.store.home import Home, is_offline
from deckcheck.support.errors import SourceError, os_cause

LOCK_WAIT_SECONDS = 300
OFFLINE = "An update needs the network, but --offline or DECKCHECK_OFFLINE is set."


def update_everything(home: Home, format: Format, lists_only: bool, progress: Progress | None) -> UpdateResult:
    """Rush Duel's cards are fetched only for that format, or if they have been before."""
    needed, own = {"cards", format.list or "cards"}, []
    with _session(home, None) as client:
        if not lists_only and (format.game == RUSH or home.cards_file_of(RUSH).exists()):
            from deckcheck.sources.rush_update import RUSH_CARDS, update_rush_cards

            own.append(_attempt(RUSH_CARDS, home, partial(update_rush_cards, home, client, progress)))
            needed |= {RUSH_CARDS} if format.game == RUSH else set()
        outcomes = _update(home, client, FEED_SERIES, not lists_only, progress)
        notes = update_second_opinions(Data(home), client)
        if any(each.name == "cards" and each.state != "failed" for each in outcomes):
            from deckcheck.sources.wording_update import update_wordings

            notes += update_wordings(home, client)
    return UpdateResult([*outcomes, *own], frozenset(needed), notes)


def run_update(
    home: Home, all_series: Iterable[str], *, cards: bool, deadline: float | None = None
) -> list[SourceOutcome]:
    with _session(home, deadline) as client:
        return _update(home, client, all_series, cards, None)


def _update(
    home: Home, client: Client, all_series: Iterable[str], cards: bool, progress: Progress | None
) -> list[SourceOutcome]:
    outcomes = []
    if cards:  # First, so that changes to the lists can name new cards.
        from deckcheck.sources.card_update import update_cards

        outcomes.append(_attempt("cards", home, partial(update_cards, home, client, progress)))
    data, past_days = Data(home), past_days_from(client)
    return [_attempt(series, home, ListUpdate(series, data, client, past_days).run) for series in all_series] + outcomes


@contextmanager
def _session(home: Home, deadline: float | None) -> Iterator[Client]:
    if is_offline():
        raise SourceError(OFFLINE)
    with _locked(home, 0 if deadline else LOCK_WAIT_SECONDS), closing(Client(deadline)) as client:
        yield client


@contextmanager
def _locked(home: Home, seconds: float) -> Iterator[None]:
    try:
        home.folder.mkdir(parents=True, exist_ok=True)
        with FileLock(home.lock_file, timeout=seconds):
            home.create()
            home.remove_leftovers()
            yield
    except Timeout as error:
        raise SourceError(f"Another update is running in {home.folder}.") from error
    except OSError as error:
        raise SourceError(f"Cannot write to {home.folder}: {os_cause(error)}. Set DECKCHECK_HOME.") from error


def _attempt(name: str, home: Home, work: Callable[[], SourceOutcome]) -> SourceOutcome:
    try:
        return work()
    except SourceError as error:
        return SourceOutcome(name, "failed", [f"{error}."])
    except OSError as error:
        return SourceOutcome(name, "failed", [f"Cannot write to {home.folder}: {os_cause(error)}."])
