"""One series' files in the feed of lists, and the checks that a list must pass to be believed."""

from collections.abc import Callable, Mapping
from functools import cache

from deckcheck.cards.index import CardIndex
from deckcheck.sources.importers import regulation
from deckcheck.sources.importers.feed_json import check_size
from deckcheck.sources.importers.regulation import DatedEntries
from deckcheck.sources.network import Client, Missing
from deckcheck.sources.outcome import blaming
from deckcheck.store.list_store import is_junk, resolve_names
from deckcheck.support.days import Day
from deckcheck.support.errors import SourceError

PastDays = Callable[[str], list[Day]]
Replies = dict[str, dict[str, str]]


def past_days_from(client: Client) -> PastDays:
    """Asks GitHub for the feed's file names at most once, because it allows few requests."""

    @cache
    def listing() -> dict[str, list[Day]] | SourceError:
        try:
            with blaming(client.address(regulation.FILE_NAMES)):
                return regulation.import_file_names(client.get(regulation.FILE_NAMES, retry=False).body or b"")
        except SourceError as error:
            return error

    def past_days(series: str) -> list[Day]:
        days = listing()
        if isinstance(days, SourceError):
            raise days
        if series not in days:
            raise SourceError(f"{client.address(regulation.FILE_NAMES)}: the listing has no {series} files")
        return days[series]

    return past_days


class ListFeed:
    def __init__(self, series: str, client: Client, cards: CardIndex, replies: Replies) -> None:
        """`replies` holds the last good replies, and is kept up to date."""
        self._game, self._client, self._cards, self.replies = series, client, cards, replies

    def fetch(self, name: str, check: Callable[[DatedEntries], None]) -> DatedEntries:
        """`name` is a date, "current" or "upcoming". `check` raises SourceError to refuse the list."""
        url = regulation.list_url(self._game, name)
        address = self._client.address(url)
        validators = dict(self.replies.get(address, {}))
        last_body = validators.pop("body", "")
        with blaming(address):
            reply = self._client.get(url, validators)
            body = last_body.encode() if reply.body is None else reply.body
            effective, entries, by_name = regulation.import_list(self._game, body)
            dated = DatedEntries(effective, *resolve_names(entries, by_name, self._cards))
            self._check_cards(dated)
            check(dated)
        if name in ("current", "upcoming"):
            self.replies[address] = reply.validators | {"body": body.decode()}
        return dated

    def has_file(self, day: Day) -> bool | None:
        """None if the server does not say."""
        try:
            self._client.get(regulation.list_url(self._game, day))
        except SourceError as error:
            return False if isinstance(error, Missing) else None
        return True

    def _check_cards(self, dated: DatedEntries) -> None:
        total = len(dated.entries) + len(dated.by_name)
        check_size(total, 0, "entries")
        unknown = len(dated.by_name) + self._cards.unknown_keys(dated.entries.keys())
        if is_junk(unknown, total):
            raise SourceError(f"{unknown:,} of its {total:,} entries match no known card")


def check_resemblance(entries: Mapping[int, int], before: Mapping[int, int]) -> None:
    """Counts the cards that stay listed, so that a list of the wrong numbers cannot unban everything."""
    kept = len(before.keys() & entries.keys())
    if 2 * kept < len(before):
        raise SourceError(f"it has lost more than half of its entries: it keeps {kept:,} of {len(before):,}")
