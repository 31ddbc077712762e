"""Fetches one game's lists: the current, the announced, and any missed since the last update."""

from collections.abc import Callable, Mapping
from functools import cache

from deckcheck.formats.banlist import GAMES, History
from deckcheck.formats.changes import list_changes
from deckcheck.sources import regulation
from deckcheck.sources.data import Data
from deckcheck.sources.feed_json import check_size
from deckcheck.sources.list_store import StoredLists, overlay, save_lists
from deckcheck.sources.network import Client, Missing, Unreachable
from deckcheck.sources.outcome import NewList, SourceOutcome, blaming
from deckcheck.sources.regulation import DatedEntries
from deckcheck.support.days import shift, today
from deckcheck.support.errors import SourceError

PastDays = Callable[[str], list[str]]


def past_days_from(client: Client) -> PastDays:
    """Asks GitHub for the feed's file names at most once, because it allows few requests."""

    @cache
    def listing() -> dict[str, list[str]] | SourceError:
        try:
            with blaming(client.address(regulation.FILE_NAMES)):
                return regulation.import_file_names(client.get(regulation.FILE_NAMES, retry=False).body or b"")
        except SourceError as error:
            return error

    def past_days(game: str) -> list[str]:
        days = listing()
        if isinstance(days, SourceError):
            raise days
        if game not in days:
            raise SourceError(f"{client.address(regulation.FILE_NAMES)}: the listing has no {game} files")
        return days[game]

    return past_days


class ListUpdate:
    def __init__(self, game: str, data: Data, client: Client, past_days: PastDays) -> None:
        self.game, self.data, self.client, self.past_days = game, data, client, past_days
        self.bundled = data.bundled_history(game)
        self.old = data.fetched_lists(game)
        self.before = overlay(self.bundled, self.old)
        self.lists = dict(self.old.lists) if self.old else {}
        self.replies = dict(self.old.replies) if self.old else {}
        self.gaps = list(self.before.gaps)
        self.problems: list[str] = []

    def run(self) -> SourceOutcome:
        """Raises SourceError, having changed nothing, if the current list cannot be had."""
        announced = self._set_announcements_aside()
        current = self._fetch("current", self._check_current)
        announced = self._fetch_upcoming(current, announced)
        self._fill(self._take_current(current))
        if announced:
            self.lists[announced.effective] = announced.entries
        confirmed = max(today(), self.before.confirmed)
        announced_day = announced.effective if announced and announced.effective > current.effective else None
        stored = StoredLists(confirmed, self.bundled.confirmed, self.lists, announced_day, self.gaps, self.replies)
        save_lists(self.data.home.lists_file(self.game), stored)
        return self._outcome(overlay(self.bundled, stored))

    def _known(self) -> History:
        return overlay(self.bundled, StoredLists("", "", self.lists, None, [], {}))

    def _set_announcements_aside(self) -> DatedEntries | None:
        """A list that is only announced can still be changed, put off or withdrawn."""
        day = self.old.announced if self.old else self.bundled.day_after(self.bundled.confirmed)
        if day is None or day not in self.before.days:
            return None
        self.lists.pop(day, None)
        return DatedEntries(day, self.before.entries[day])

    def _fetch(self, name: str, check: Callable[[DatedEntries], None]) -> DatedEntries:
        url = regulation.list_url(self.game, name)
        address = self.client.address(url)
        validators = dict(self.replies.get(address, {}))
        last_body = validators.pop("body", "")
        with blaming(address):
            reply = self.client.get(url, validators)
            body = last_body.encode() if reply.body is None else reply.body
            dated = regulation.import_list(self.game, body)
            check(dated)
        if name in ("current", "upcoming"):
            self.replies[address] = reply.validators | {"body": body.decode()}
        return dated

    def _check_against_previous(self, dated: DatedEntries) -> None:
        known = self._known()
        previous = known.day_in_force(dated.effective)
        check_size(len(dated.entries), len(known.entries[previous]) if previous else 0, "entries")

    def _check_current(self, current: DatedEntries) -> None:
        known = self._known()
        # An amendment is dated today, later than the list that it amends.
        newest = known.day_in_force(shift(today(), -1)) or ""
        is_amended = current.effective == self.bundled.day_in_force(self.bundled.confirmed) and len(self.lists) == 1
        if current.effective < newest and not (is_amended and current.entries == known.entries[newest]):
            raise SourceError(f"its list of {current.effective} is older than that of {newest}, which is known")
        self._check_against_previous(current)

    def _fetch_upcoming(self, current: DatedEntries, announced: DatedEntries | None) -> DatedEntries | None:
        if announced and announced.effective < current.effective:
            self.lists[announced.effective] = announced.entries
        if announced and announced.effective <= current.effective:
            announced = None
        try:
            upcoming = self._fetch(
                "upcoming", lambda dated: check_size(len(dated.entries), len(current.entries), "entries")
            )
        except Missing:
            return None
        except SourceError as error:
            self.problems.append(f"{error}.")
            return announced
        is_news = upcoming.effective > max(current.effective, self.bundled.day_in_force(self.bundled.confirmed) or "")
        return upcoming if is_news else None

    def _take_current(self, current: DatedEntries) -> list[tuple[str, str]]:
        """Records the current list. Returns the days before it that have not been searched for missed ones."""
        self.lists = {day: e for day, e in self.lists.items() if day <= max(today(), current.effective)}
        known = self._known()
        last = known.days[-1]
        is_same = current.entries == known.entries[last]
        if is_same and (current.effective <= last or GAMES[self.game].uses_points):
            return []
        if current.effective <= last:
            # The feed changed a list in place. Bundled history is never rewritten, so the change runs from today.
            in_place = current.effective in self.lists
            self.lists[current.effective if in_place else max(today(), shift(last, 1))] = current.entries
            return []
        self.lists[current.effective] = current.entries
        settled = self.before.day_in_force(self.before.confirmed) or last
        first = shift(max(min(last, settled), self.bundled.confirmed), 1)
        return [(first, shift(current.effective, -1))] if first < current.effective else []

    def _fill(self, unsearched: list[tuple[str, str]]) -> None:
        windows, self.gaps = self.gaps + unsearched, []
        if not windows:
            return
        try:
            days = self.past_days(self.game)
        except SourceError as error:
            self.problems.append(f"{error}.")
            self.gaps = [gap for window in windows if (gap := self._unconfirmed(window, window in unsearched))]
        else:
            for first, last in windows:
                self._fetch_missed([day for day in days if first <= day <= last], last)
        self.problems += [f"A list may be missing between {first} and {last}." for first, last in self.gaps]

    def _unconfirmed(self, window: tuple[str, str], is_new: bool) -> tuple[str, str] | None:
        """A new window, less the days that the last update confirmed, if the feed bore that out."""
        first, last = window
        if is_new and self.before.confirmed <= last:
            first = max(first, shift(self.before.confirmed, 1))
        return (first, last) if first <= last else None

    def _fetch_missed(self, days: list[str], last: str) -> None:
        refusals = []
        for day, following in zip(days, [*days[1:], shift(last, 1)], strict=False):
            try:
                self._take_missed(day, self._fetch(day, self._check_against_previous).entries)
            except SourceError as error:
                refusals.append(f"{error}.")
                continues_gap = bool(self.gaps) and self.gaps[-1][1] == shift(day, -1)
                first = self.gaps.pop()[0] if continues_gap else day
                self.gaps.append((first, last if isinstance(error, Unreachable) else shift(following, -1)))
                if isinstance(error, Unreachable):
                    break
        self.problems += refusals[:3]

    def _take_missed(self, day: str, entries: Mapping[int, int]) -> None:
        """Genesys has a file for every day, so only one that differs from the day before is a list."""
        known = self._known()
        if entries != known.entries[known.day_in_force(day) or known.days[0]]:
            self.lists[day] = entries
        following = known.day_after(day)
        if GAMES[self.game].uses_points and following and day in self.lists and self.lists.get(following) == entries:
            del self.lists[following]

    def _outcome(self, after: History) -> SourceOutcome:
        uses_points = GAMES[self.game].uses_points
        news = [
            NewList(day, list_changes(after.entries[previous], after.entries[day], uses_points, self.data.cards))
            for previous, day in zip(after.days, after.days[1:], strict=False)
            if day not in self.before.days or (day in self.lists and self.before.entries[day] != after.entries[day])
        ]
        withdrawn = [day for day in self.before.days if day not in after.days and day > self.before.confirmed]
        self.problems += [f"The list announced for {day} is no longer announced." for day in withdrawn]
        return SourceOutcome(self.game, "updated" if news or withdrawn else "unchanged", self.problems, news)
