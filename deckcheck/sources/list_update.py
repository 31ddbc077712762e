"""Fetches one series' lists: the current, the announced, and any missed since the last update."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import pairwise

from deckcheck.formats.banlist import Gap, History, with_gap
from deckcheck.formats.changes import list_changes
from deckcheck.formats.games.table import GAME_OF_SERIES, LIST_SERIES
from deckcheck.sources.importers.regulation import DatedEntries, EmptyList, is_false_list
from deckcheck.sources.list_feed import ListFeed, PastDays, check_resemblance
from deckcheck.sources.network import Client, Missing, Unreachable
from deckcheck.sources.outcome import NewList, SourceOutcome
from deckcheck.store.data import Data
from deckcheck.store.list_store import StoredLists, overlay, save_lists
from deckcheck.store.snapshot import snapshot
from deckcheck.support.days import NO_DAY, Day, days_between, shift, today
from deckcheck.support.errors import SourceError
from deckcheck.support.wording import quoted

FURTHEST_AHEAD_DAYS = 180


class ListUpdate:
    def __init__(self, series: str, data: Data, client: Client, past_days: PastDays) -> None:
        self.series, self.data, self.past_days = series, data, past_days
        self.bundled = data.bundled_history(series)
        self.old = data.fetched_lists(series)
        self.before = overlay(self.bundled, self.old)
        old = self.old or StoredLists(NO_DAY, NO_DAY, {}, None, [], {})
        self.cards = data.cards_of(GAME_OF_SERIES[series])
        self.feed = ListFeed(series, client, self.cards, dict(old.replies))
        self.lists, self.by_name = dict(old.lists), dict(old.by_name)
        self.gaps, self.lasting_gaps = list(old.gaps), list(old.lasting_gaps)
        self.withdrawn, self.amendments = list(old.withdrawn), set(old.amendments)
        self.last_read = old.last_read if old.last_read <= today() else NO_DAY
        self.is_daily = LIST_SERIES[series].is_read_daily
        self.ahead: list[DatedEntries] = []
        """Known lists that are later than `current`, and that the feed still has."""
        self.problems: list[str] = []
        self.is_partial = False

    def run(self) -> SourceOutcome:
        """Raises SourceError, having changed nothing, if the current list cannot be had."""
        announced = self._set_announcements_aside()
        current = self.feed.fetch("current", self._check_current)
        self._drop_withdrawn_before(current)
        announced = self._fetch_upcoming(current, announced)
        self._fill(self._take_current(current))
        self._drop_repeats()
        self.last_read = current.effective
        for dated in filter(None, (*self.ahead, announced)):
            self._take(dated.effective, dated)
        stored = self._stored(announced.effective if announced and announced.effective > current.effective else None)
        save_lists(self.data.home.lists_file(self.series), stored)
        return self._outcome(overlay(self.bundled, stored))

    def _stored(self, announced: Day | None = None) -> StoredLists:
        return StoredLists(
            confirmed=max(today(), self.bundled.confirmed),
            bundle_confirmed=self.bundled.confirmed,
            lists=self.lists,
            announced=announced,
            gaps=self.gaps,
            replies=self.feed.replies,
            lasting_gaps=self.lasting_gaps,
            withdrawn=self.withdrawn,
            amendments=sorted(self.amendments.intersection(self.lists)),
            by_name={
                day: names
                for day, names in self.by_name.items()
                if names and day in self.lists.keys() | self.bundled.days
            },
            last_read=self.last_read,
        )

    def _known(self) -> History:
        return overlay(self.bundled, self._stored())

    def _take(self, day: Day, dated: DatedEntries) -> None:
        self.lists[day], self.by_name[day] = dated.entries, dated.by_name

    def _set_announcements_aside(self) -> DatedEntries | None:
        """A list that is only announced can still be changed, put off or withdrawn."""
        day = self.old.announced if self.old else self.bundled.day_after(self.bundled.confirmed)
        if day is None or day not in self.before.days:
            return None
        self.lists.pop(day, None)
        return DatedEntries(day, self.before.entries[day], self.by_name.get(day, {}))

    def _check(self, dated: DatedEntries) -> None:
        if days_between(max(today(), self.bundled.confirmed), dated.effective) > FURTHEST_AHEAD_DAYS:
            raise SourceError(f"its date, {dated.effective}, is too far ahead. Is this computer's clock right?")
        known = self._known()
        check_resemblance(dated.entries, known.entries[known.day_in_force(dated.effective) or known.days[0]])

    def _check_current(self, current: DatedEntries) -> None:
        """A list older than a known one is a stale copy, unless the feed has taken the known one back."""
        if self.is_daily and current.effective < self.last_read and self.feed.has_file(self.last_read) is not False:
            raise SourceError(f"its file of {current.effective} is older than that of {self.last_read}, which is known")
        for day in [day for day in self.lists if day > max(today(), current.effective)]:
            dated = DatedEntries(day, self.lists[day], self.by_name.get(day, {}))
            if day not in self.amendments and not self._drop_if_withdrawn(day, current):
                self.ahead.append(dated)
            self.lists.pop(day, None)
        if current.effective == self.bundled.day_in_force(self.bundled.confirmed):
            # Release 1.0.0 did not mark its amendments.
            self.amendments |= {day for day, entries in self.lists.items() if entries == current.entries}
        for day in reversed(self._published_days()):
            if day > current.effective and not self._drop_if_withdrawn(day, current):
                raise SourceError(f"its list of {current.effective} is older than that of {day}, which is known")
        self._check(current)

    def _published_days(self) -> list[Day]:
        return [day for day in self._known().days if day not in self.amendments]

    def _drop_withdrawn_before(self, current: DatedEntries) -> None:
        """When `current` moves on, the list before it may have been given another date, or been a mistake."""
        last = self._published_days()[-1]
        is_same = current.entries == self._known().entries[last]
        if current.effective <= last or (is_same and self.is_daily):
            return
        suspects = {last}
        with suppress(SourceError):
            suspects |= self.lists.keys() - self.amendments - set(self.past_days(self.series))
        for day in sorted(suspects):
            if self._drop_if_withdrawn(day, current) and day != last:
                # It may be under another date now, on either side of the old one.
                known = self._known()
                first = max(known.day_in_force(day) or NO_DAY, self.bundled.confirmed)
                self.gaps.append((shift(first, 1), shift(known.day_after(day) or current.effective, -1)))

    def _drop_if_withdrawn(self, day: Day, current: DatedEntries) -> bool:
        is_fetched = day in self.lists
        if not (is_fetched or day > snapshot().archive) or self.feed.has_file(day) is not False:
            return False
        # A mirror that holds no dated files must not cost us the history.
        if not (is_fetched and day > current.effective) and not self.feed.has_file(current.effective):
            return False
        if is_fetched:
            del self.lists[day]
        else:
            self.withdrawn.append(day)
        self.problems.append(f"The feed has withdrawn its list of {day}, so it is dropped.")
        return True

    def _fetch_upcoming(self, current: DatedEntries, announced: DatedEntries | None) -> DatedEntries | None:
        if announced and announced.effective < current.effective:
            self._take(announced.effective, announced)
            self._drop_if_withdrawn(announced.effective, current)
        if announced and announced.effective <= current.effective:
            announced = None
        try:
            upcoming = self.feed.fetch("upcoming", self._check)
        except Missing:
            upcoming = None
        except SourceError as error:
            self.problems.append(f"{error}.")
            self.is_partial = True
            return announced
        # A list also stops being upcoming when its day comes, or when a later one is announced.
        is_passed = announced and (
            announced.effective <= today() or (upcoming and upcoming.effective > announced.effective)
        )
        if announced and is_passed and self.feed.has_file(announced.effective):
            self.ahead.append(announced)
        is_news = upcoming and upcoming.effective > max(current.effective, self._published_days()[-1])
        return upcoming if is_news else None

    def _take_current(self, current: DatedEntries) -> list[Gap]:
        """Records the current list. Returns the days before it that have not been searched for missed ones."""
        if current.effective > self._published_days()[-1]:
            for day in [day for day in self.amendments if day >= current.effective]:
                self.amendments.remove(day)
                self.lists.pop(day, None)
        known = self._known()
        last = known.days[-1]
        if current.entries == known.entries[last] and current.effective <= last:
            self.by_name[last] = current.by_name
            return []
        if current.effective in self.lists:
            self._take(current.effective, current)
            return []
        if current.effective <= last:
            # The feed changed a list in place. Bundled history is never rewritten, so the change runs from today.
            day = max(today(), last if last in self.amendments else shift(last, 1))
            self._take(day, current)
            self.amendments.add(day)
            return []
        self._take(current.effective, current)
        settled = self.before.day_in_force(self.before.confirmed) or last
        first = shift(max(min(last, settled), self.bundled.confirmed, self.last_read if self.is_daily else NO_DAY), 1)
        return [(first, shift(current.effective, -1))] if first < current.effective else []

    def _drop_repeats(self) -> None:
        """Genesys has a file for every day, so only one that differs from the day before is a list."""
        known = self._known()
        for previous, day in pairwise(known.days) if self.is_daily else ():
            if day in self.lists and self._is_same(previous, self.lists[day], self.by_name.get(day, {}), known):
                del self.lists[day]

    def _is_same(self, day: Day, entries: Mapping[int, int], by_name: Mapping[str, int], known: History) -> bool:
        return (entries, by_name) == (known.entries[day], self.by_name.get(day, {}))

    def _fill(self, unsearched: list[Gap]) -> None:
        windows, self.gaps = self.gaps + unsearched, []
        if not windows:
            return
        try:
            days = self.past_days(self.series)
        except SourceError as error:
            self.problems.append(f"{error}.")
            self.gaps = [gap for window in windows if (gap := self._unconfirmed(window, window in unsearched))]
        else:
            for first, last in windows:
                self._fetch_missed([day for day in days if first <= day <= last], last)
        self.problems += [f"A list may be missing between {first} and {last}." for first, last in self.gaps]

    def _unconfirmed(self, window: Gap, is_new: bool) -> Gap | None:
        """A new window, less the days that the last update confirmed, if the feed bore that out."""
        first, last = window
        if is_new and self.before.confirmed <= last:
            first = max(first, shift(self.before.confirmed, 1))
        return (first, last) if first <= last else None

    def _fetch_missed(self, days: list[Day], last: Day) -> None:
        refusals = []
        for day, following in zip(days, [*days[1:], shift(last, 1)], strict=False):
            if is_false_list(self.series, day) or any(first <= day <= end for first, end in self.lasting_gaps):
                continue
            try:
                self._take_missed(day, self.feed.fetch(day, self._check))
            except EmptyList:
                # The feed never goes back to fill one in, so it is not asked for again.
                self.lasting_gaps = with_gap(self.lasting_gaps, day, shift(following, -1))
            except SourceError as error:
                refusals.append(f"{error}.")
                self.gaps = with_gap(self.gaps, day, last if isinstance(error, Unreachable) else shift(following, -1))
                if isinstance(error, Unreachable):
                    break
        self.problems += refusals[:3]

    def _take_missed(self, day: Day, dated: DatedEntries) -> None:
        known = self._known()
        if not self._is_same(known.day_in_force(day) or known.days[0], dated.entries, dated.by_name, known):
            self._take(day, dated)

    def _outcome(self, after: History) -> SourceOutcome:
        uses_points = LIST_SERIES[self.series].uses_points
        news = [
            NewList(day, list_changes(after.entries[previous], after.entries[day], uses_points, self.cards))
            for previous, day in pairwise(after.days)
            if day not in self.before.days or (day in self.lists and self.before.entries[day] != after.entries[day])
        ]
        gone = [day for day in self.before.days if day not in after.days]
        announced = self.old.announced if self.old else self.bundled.day_after(self.bundled.confirmed)
        if announced in gone:
            self.problems.append(f"The list announced for {announced} is no longer announced.")
        for first, last in sorted(set(after.lasting_gaps).difference(self.before.lasting_gaps)):
            self.problems.append(f"The feed's files are empty from {first} to {last}, so a list may be missing.")
        for day, names in after.unknown_names.items():
            if day in after.days and day >= (after.day_in_force(self.before.confirmed) or NO_DAY):
                entries = ", ".join(map(quoted, names[:10]))
                self.problems.append(f"The list of {day} has entries of no known card: {entries}. The rest is kept.")
        is_partial = self.is_partial or bool(after.gaps or after.unknown_names)
        return SourceOutcome(
            self.series, "updated" if news or gone else "unchanged", self.problems, news, (), is_partial
        )
