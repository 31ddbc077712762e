"""Importer for the feed of ban lists, yaml-yugi-limit-regulation."""

import re
from collections.abc import Mapping
from typing import Annotated, NamedTuple

from pydantic import BaseModel, Field, StringConstraints, TypeAdapter

from deckcheck.formats.banlist import GAMES, UNLIMITED
from deckcheck.sources.corrections import corrections
from deckcheck.sources.feed_json import check_size, parse_feed
from deckcheck.support.errors import SourceError
from deckcheck.support.validation import Day

FEED = "https://dawnbrandbots.github.io/yaml-yugi-limit-regulation"
FILE_NAMES = "https://api.github.com/repos/DawnbrandBots/yaml-yugi-limit-regulation/git/trees/master?recursive=1"
CREDIT = "DawnbrandBots/yaml-yugi-limit-regulation"


class DatedEntries(NamedTuple):
    effective: str
    entries: Mapping[int, int]


class _Vector(BaseModel):
    date: Day
    regulation: dict[
        Annotated[str, StringConstraints(pattern=r"^[0-9]{1,9}$")], Annotated[int, Field(strict=True, ge=0, le=100_000)]
    ]


class _File(BaseModel):
    path: str


class _Tree(BaseModel):
    tree: list[_File]
    truncated: bool = False


_VECTOR, _TREE = TypeAdapter(_Vector), TypeAdapter(_Tree)


def list_url(game: str, name: str) -> str:
    """`name` is a date, "current" or "upcoming"."""
    return f"{FEED}/{game}/{name}.vector.json"


def import_list(game: str, body: bytes) -> DatedEntries:
    vector = parse_feed(_VECTOR, body)
    entries = {int(key): value for key, value in vector.regulation.items()}
    for fix in corrections().feed:
        if (fix.game, fix.dated) == (game, vector.date) and entries:
            entries[fix.konami_id] = fix.limit
    uses_points = GAMES[game].uses_points
    if not uses_points and max(entries.values(), default=0) > UNLIMITED:
        raise SourceError("the reply is malformed: it has a limit over 3")
    entries = {key: value for key, value in sorted(entries.items()) if value != (0 if uses_points else UNLIMITED)}
    check_size(len(entries), 0, "entries")
    return DatedEntries(vector.date, entries)


def import_file_names(body: bytes) -> dict[str, list[str]]:
    """The dates of each game's past lists, from GitHub's listing of the repository."""
    tree = parse_feed(_TREE, body)
    if tree.truncated:
        raise SourceError("the listing is cut off")
    days: dict[str, list[str]] = {}
    for file in tree.tree:
        if found := re.fullmatch(r"data/([a-z-]+)/([0-9]{4}-[0-9]{2}-[0-9]{2})\.vector\.json", file.path):
            days.setdefault(found[1], []).append(found[2])
    return {game: sorted(dates) for game, dates in days.items()}
