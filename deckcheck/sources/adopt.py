"""Adds newly published lists to the bundled data: `python -m deckcheck.sources.adopt [--cards]`.

With --cards it refreshes the cards too. It needs only the live sources, so a scheduled workflow can run it in a
checkout. It keeps whatever it could get, and exits with 2 if that was not everything.
"""

import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from deckcheck.formats.banlist import Gap
from deckcheck.formats.games.table import FEED_SERIES, GAME_OF_SERIES
from deckcheck.sources.bundle_writing import write_cards, write_dated_list, write_file
from deckcheck.sources.importers.regulation import DatedEntries
from deckcheck.sources.list_update import FURTHEST_AHEAD_DAYS
from deckcheck.sources.update import run_update
from deckcheck.store import bundle, snapshot
from deckcheck.store.card_store import cards_in_force, load_cards
from deckcheck.store.data import Data
from deckcheck.store.home import Home
from deckcheck.store.releases import master_duel_releases
from deckcheck.support.days import Day, days_between, shift, today
from deckcheck.support.errors import SourceError


def adopt(*, cards: bool = False) -> bool:
    """False if anything could not be taken."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        home = Home(Path(folder))
        outcomes = run_update(home, FEED_SERIES, cards=cards)
        data = Data(home)
        newest = max(data.history(series).days[-1] for series in FEED_SERIES)
        if days_between(newest, today()) > FURTHEST_AHEAD_DAYS:
            raise SourceError(f"The newest list of any game is of {newest}. Is this computer's clock right?")
        dates: dict[str, object] = {}
        gaps = snapshot.bundled_gaps()
        is_whole = all(outcome.state != "failed" and not outcome.is_partial for outcome in outcomes)
        for outcome in outcomes:
            print(f"{outcome.name}: {outcome.state}", *outcome.problems, sep="\n  ")
            if outcome.name == "cards":
                dates |= _adopt_cards(home)
            elif outcome.state != "failed":
                dates[f"  {outcome.name}"], gaps[outcome.name] = _adopt_lists(outcome.name, data)
    text = snapshot.PATH.read_text(encoding="utf-8")
    for key, value in dates.items():
        text = re.sub(rf"(?m)^{key}: .*", f"{key}: {value}", text)
    write_file(snapshot.PATH, text)
    write_file(snapshot.GAPS_PATH, snapshot.gaps_table(gaps))
    return is_whole


def _adopt_lists(series: str, data: Data) -> tuple[Day, list[Gap]]:
    """Returns the day up to which the bundled lists are now confirmed, and the gaps in them."""
    history, bundled = data.history(series), data.bundled_history(series)
    names = {card.key: card.name for card in data.cards_of(GAME_OF_SERIES[series]).deck_cards()}
    # The bundle cannot record a gap that a later run may fill, or an entry without a number, so it stops there.
    stop = min([*(first for first, _ in history.gaps), *history.unknown_names], default=None)
    confirmed = max(bundled.confirmed, shift(stop, -1)) if stop else history.confirmed
    for day in set(bundled.days).difference(history.days):
        (bundle.BANLISTS / series / f"{day}.yaml").unlink()
    for day in history.days:
        is_new = day not in bundled.days or history.entries[day] != bundled.entries[day]
        if is_new and (day <= confirmed or not stop):
            write_dated_list(series, DatedEntries(day, history.entries[day]), names)
    return confirmed, [gap for gap in history.lasting_gaps if gap[1] <= confirmed]


def _adopt_cards(home: Home) -> dict[str, object]:
    """Returns the new values for snapshot.yaml."""
    stored = load_cards(home.cards_file)
    if stored is None:
        return {}
    tables, as_of = cards_in_force(stored)
    write_cards(tables, master_duel_releases(tables.cards), as_of)
    return {"cards": as_of, "card-records": stored.records, "dated-sets": len(stored.tcg_sets)}


def main(arguments: list[str]) -> int:
    if arguments not in ([], ["--cards"]):
        print(__doc__, file=sys.stderr)
        return 2
    try:
        if adopt(cards=bool(arguments)):
            return 0
        print("error: not everything could be taken. The reasons are above.", file=sys.stderr)
    except (SourceError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
    return 2


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
