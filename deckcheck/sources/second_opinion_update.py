"""Fetches Project Ignis's current lists."""

import re
from contextlib import suppress

from deckcheck.formats.games.table import LIST_SERIES
from deckcheck.formats.lflist import read_lflists
from deckcheck.sources.importers.feed_json import check_opening
from deckcheck.sources.list_feed import check_resemblance
from deckcheck.sources.network import Client
from deckcheck.sources.outcome import blaming
from deckcheck.store.data import Data
from deckcheck.store.second_opinion import SecondOpinion, disagreement, load_opinion, save_opinion
from deckcheck.support.days import Day, days_between, today
from deckcheck.support.decoding import with_newlines
from deckcheck.support.errors import InputError, SourceError, os_cause
from deckcheck.support.wording import plural

ADDRESSES = {name: series.second_source for name, series in LIST_SERIES.items() if series.second_source}
STALE_COPY_DAYS = 30
"""For this long an older list is taken for a stale copy, and after it for a withdrawal."""


def update_second_opinions(data: Data, client: Client) -> list[str]:
    """Returns what the user should know. Trouble with this source is never a failure."""
    notes = []
    for series, address in ADDRESSES.items():
        title = LIST_SERIES[series].title
        try:
            opinion = _fetch(series, address, data, client)
        except (SourceError, OSError) as error:
            cause = os_cause(error) if isinstance(error, OSError) else error
            notes.append(f"The {title} list was not compared with Project Ignis's: {cause}.")
            continue
        if (doubt := disagreement(opinion, data.history(series), data.cards)) and doubt.entries:
            notes.append(
                f"Project Ignis has a {title} list for {opinion.month}, which the feed lacks. It differs on "
                f"{plural(len(doubt.entries), 'card')}, and a deck with one of them gets a warning."
            )
    return notes


def _fetch(series: str, address: str, data: Data, client: Client) -> SecondOpinion:
    history, path = data.history(series), data.home.second_opinion_file(series)
    with blaming(client.address(address)):
        opinion = _import(client.get(address, retry=False).body or b"", data)
        check_resemblance(
            opinion.limits, history.entries[history.day_in_force(Day(f"{opinion.month}-28")) or history.days[0]]
        )
    old = None
    with suppress(SourceError):  # Damaged, and about to be replaced.
        old = load_opinion(path)
    if old and old.month > opinion.month and 0 <= days_between(old.first_seen, today()) <= STALE_COPY_DAYS:
        return old
    if old and old.month == opinion.month:
        opinion = opinion._replace(first_seen=min(old.first_seen, opinion.first_seen))
    save_opinion(path, opinion)
    return opinion


def _import(body: bytes, data: Data) -> SecondOpinion:
    check_opening(body[:1000])
    try:
        lists = read_lflists(with_newlines(body.decode("utf-8-sig", "replace")), data.cards, "")
    except InputError as error:
        raise SourceError(f"line {error.line} of the reply is malformed") from error
    months = {
        f"{found[1]}-{int(found[2]):02}": banlist
        for banlist in reversed(lists)
        if (found := re.search(r"\b(20[0-9]{2})[.\-/](1[0-2]|0?[1-9])\b", banlist.name))
    }
    if not months:
        raise SourceError("the reply has no list that is named for a month")
    return SecondOpinion(max(months), today(), dict(months[max(months)].limits))
