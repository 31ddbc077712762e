"""Importer for the feed of ban lists, yaml-yugi-limit-regulation."""

import re
from collections.abc import Mapping
from typing import Annotated, NamedTuple

from pydantic import BaseModel, Field, StringConstraints, TypeAdapter

from deckcheck.cards.entries import LONGEST_ENTRY
from deckcheck.formats.games.game import UNLIMITED
from deckcheck.formats.games.table import LIST_SERIES
from deckcheck.sources.importers.feed_json import parse_feed
from deckcheck.store.corrections import corrections
from deckcheck.support.days import Day
from deckcheck.support.errors import SourceError
from deckcheck.support.validation import CheckedDay

FEED = "https://dawnbrandbots.github.io/yaml-yugi-limit-regulation"
FILE_NAMES = "https://api.github.com/repos/DawnbrandBots/yaml-yugi-limit-regulation/git/trees/master?recursive=1"
CREDIT = "DawnbrandBots/yaml-yugi-limit-regulation"


class EmptyList(SourceError):
    """A well-formed file with no entries: the feed's scraper found nothing that day."""


class DatedEntries(NamedTuple):
    effective: Day
    entries: Mapping[int, int]
    by_name: Mapping[str, int] = {}
    """Entries under a name or "undefined", which is what the feed writes when it cannot find a card."""


class _Vector(BaseModel):
    date: CheckedDay
    regulation: dict[
        Annotated[str, StringConstraints(max_length=LONGEST_ENTRY)],
        Annotated[int, Field(strict=True, ge=0, le=100_000)],
    ]


class _File(BaseModel):
    path: str


class _Tree(BaseModel):
    tree: list[_File]
    truncated: bool = False


_NUMBER = re.compile("[0-9]{1,9}")
_VECTOR, _TREE = TypeAdapter(_Vector), TypeAdapter(_Tree)


def list_url(series: str, name: str) -> str:
    """`name` is a date, "current" or "upcoming"."""
    return f"{FEED}/{series}/{name}.vector.json"


def import_list(series: str, body: bytes) -> DatedEntries:
    vector = parse_feed(_VECTOR, body)
    if not vector.regulation:
        raise EmptyList("it is empty: there are no entries")
    if not LIST_SERIES[series].uses_points and max(vector.regulation.values()) > UNLIMITED:
        raise SourceError("the reply is malformed: it has a limit over 3")
    entries = {int(key): value for key, value in vector.regulation.items() if _NUMBER.fullmatch(key)}
    for fix in corrections().feed:
        if (fix.series, fix.dated) == (series, vector.date):
            entries[fix.konami_id] = fix.value
            vector.regulation.pop(fix.replaces, None)
    unlisted = LIST_SERIES[series].unlisted
    return DatedEntries(
        vector.date,
        {key: value for key, value in sorted(entries.items()) if value != unlisted},
        {key: value for key, value in vector.regulation.items() if value != unlisted and not _NUMBER.fullmatch(key)},
    )


def is_false_list(series: str, day: Day) -> bool:
    return any((fix.series, fix.dated) == (series, day) for fix in corrections().false_lists)


def import_file_names(body: bytes) -> dict[str, list[Day]]:
    """The dates of each series' past lists, from GitHub's listing of the repository."""
    tree = parse_feed(_TREE, body)
    if tree.truncated:
        raise SourceError("the listing is cut off")
    days: dict[str, list[Day]] = {}
    for file in tree.tree:
        if found := re.fullmatch(r"data/([a-z-]+)/([0-9]{4}-[0-9]{2}-[0-9]{2})\.vector\.json", file.path):
            days.setdefault(found[1], []).append(Day(found[2]))
    return {series: sorted(dates) for series, dates in days.items()}
