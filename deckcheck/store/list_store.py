"""Fetched ban lists: one JSON file per series, laid over the bundled history."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from deckcheck.cards.index import CardIndex
from deckcheck.formats.banlist import Gap, History
from deckcheck.store.checked_json import read_parts, write_parts
from deckcheck.support.days import NO_DAY, Day, shift, today
from deckcheck.support.memo import Memo


class StoredLists(NamedTuple):
    confirmed: Day
    bundle_confirmed: Day
    """How recent the bundled lists were when these were fetched."""
    lists: dict[Day, Mapping[int, int]]
    announced: Day | None
    """The one of `lists` that the feed has only called upcoming."""
    gaps: Sequence[Gap]
    replies: dict[str, dict[str, str]]
    """By address, the last good reply and the headers that ask whether it has changed."""
    lasting_gaps: Sequence[Gap] = ()
    withdrawn: Sequence[Day] = ()
    """The days of bundled lists that the feed has taken back."""
    amendments: Sequence[Day] = ()
    """Those of `lists` that record a change to a bundled list, and so have no file in the feed."""
    by_name: Mapping[Day, Mapping[str, int]] = {}
    """By list, the entries that name no known card."""
    last_read: Day = NO_DAY
    """The date on the last `current` file."""


# Release 1.0.0 refuses other keys in "content", and may share the folder, so the rest are stored beside it.
_CONTENT = ("confirmed", "bundle_confirmed", "lists", "announced", "gaps", "replies")


def load_lists(path: Path) -> StoredLists | None:
    """None if nothing has been fetched."""

    def parse(fields: dict[str, Any]) -> StoredLists:
        stored = StoredLists(**{key: fields[key] for key in StoredLists._fields if key in fields})
        return stored._replace(
            lists={day: {int(key): value for key, value in entries.items()} for day, entries in stored.lists.items()},
            gaps=[(first, last) for first, last in stored.gaps],
            lasting_gaps=[(first, last) for first, last in stored.lasting_gaps],
        )

    return read_parts(path, parse)


def save_lists(path: Path, stored: StoredLists) -> None:
    fields = stored._asdict()
    write_parts(path, {key: fields.pop(key) for key in _CONTENT}, fields)


def still_news(stored: StoredLists | None, bundled: History) -> StoredLists | None:
    """What a package upgrade has not overtaken."""
    if stored is None:
        return None
    if stored.confirmed > max(today(), bundled.confirmed):
        # The clock was wrong. All that is sure is that each list was current on its own first day.
        sure = [day for day in stored.lists if day <= today() and day != stored.announced]
        misdated = {day for day in stored.amendments if day > today()}
        lists = {day: entries for day, entries in stored.lists.items() if day not in misdated}
        stored = stored._replace(confirmed=max([bundled.confirmed, *sure]), lists=lists)
    if stored.confirmed < bundled.confirmed:
        return None
    if stored.bundle_confirmed >= bundled.confirmed:
        return stored

    def later(gaps: Sequence[Gap]) -> list[Gap]:
        return [(max(first, bundled.confirmed), last) for first, last in gaps if last > bundled.confirmed]

    return stored._replace(
        lists={day: entries for day, entries in stored.lists.items() if day > bundled.confirmed},
        gaps=later(stored.gaps),
        lasting_gaps=later(stored.lasting_gaps),
    )


def resolve_names(
    entries: Mapping[int, int], by_name: Mapping[str, int], cards: CardIndex
) -> tuple[dict[int, int], dict[str, int]]:
    """Moves each entry whose name is a card's in with the numbered ones. Returns both."""
    found = {name: card.key for name in by_name if (card := cards.by_ref[name]) and card.is_deck_card}
    named = {key: by_name[name] for name, key in found.items()}
    return {**named, **entries}, {name: value for name, value in by_name.items() if name not in found}


def with_names_resolved(stored: StoredLists, cards: CardIndex) -> StoredLists:
    """An entry under the name of a new card binds once the card arrives."""
    lists, by_name = dict(stored.lists), dict(stored.by_name)
    for day in lists.keys() & by_name.keys():
        lists[day], by_name[day] = resolve_names(lists[day], by_name[day], cards)
    return stored._replace(lists=lists, by_name=by_name)


def is_junk(unknown: int, total: int) -> bool:
    """A new list names a few cards that the card data lacks, but never a quarter of its own."""
    return 4 * unknown > total


def without_junk(stored: StoredLists, cards: CardIndex) -> StoredLists:
    """Release 1.0.0 stored lists of numbers that match no card. Each becomes a gap, for an update to fill."""
    days, lists, gaps = sorted(stored.lists), dict(stored.lists), list(stored.gaps)
    for day, following in zip(days, [*days[1:], None], strict=False):
        if is_junk(cards.unknown_keys(lists[day].keys()), len(lists[day])):
            del lists[day]
            gaps.append((day, shift(following, -1) if following else max(day, stored.confirmed)))
    return stored._replace(lists=lists, gaps=sorted(gaps))


def overlay(bundled: History, stored: StoredLists | None) -> History:
    """Fetched lists only ever follow the bundled ones that were in force, so corrections survive."""
    if stored is None:
        return bundled
    kept = [day for day in bundled.days if day <= bundled.confirmed and day not in stored.withdrawn]
    fetched = {day: entries for day, entries in stored.lists.items() if day > kept[-1]}
    return bundled._replace(
        days=[*kept, *sorted(fetched)],
        entries=Memo(lambda day: fetched[day] if day in fetched else bundled.entries[day]),
        confirmed=stored.confirmed,
        amendments=stored.amendments,
        gaps=stored.gaps,
        lasting_gaps=[*bundled.lasting_gaps, *stored.lasting_gaps],
        unknown_names={day: list(names) for day, names in stored.by_name.items()},
    )
