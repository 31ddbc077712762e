"""Adds newly published lists to the bundled ones: `python -m deckcheck.sources.adopt`.

It needs only the live feed, so a scheduled workflow can run it in a checkout.
"""

import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from deckcheck.formats.banlist import GAMES
from deckcheck.sources import bundle, snapshot
from deckcheck.sources.data import Data
from deckcheck.sources.home import Home
from deckcheck.sources.rebuild import write_dated_list
from deckcheck.sources.regulation import DatedEntries
from deckcheck.sources.update import run_update
from deckcheck.support.days import shift
from deckcheck.support.files import write_atomically


def adopt() -> bool:
    """False if no game's feed could be read."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        home = Home(Path(folder))
        outcomes = run_update(home, GAMES, cards=False)
        data = Data(home)
        names = {card.key: card.name for card in data.cards.deck_cards()}
        dates = snapshot.PATH.read_text(encoding="utf-8")
        for outcome in outcomes:
            game, history = outcome.name, data.history(outcome.name)
            print(f"{game}: {outcome.state}", *outcome.problems, sep="\n  ")
            if outcome.state != "updated":
                continue
            for withdrawn in set(data.bundled_history(game).days).difference(history.days):
                (bundle.BANLISTS / game / f"{withdrawn}.yaml").unlink()
            # The bundle cannot record a gap, so it takes nothing from beyond one.
            confirmed = shift(history.gaps[0][0], -1) if history.gaps else history.confirmed
            for day, _ in outcome.lists:
                if day <= confirmed or not history.gaps:
                    write_dated_list(game, DatedEntries(day, history.entries[day]), names)
            dates = re.sub(rf"(?m)^(  {game}: ).*", rf"\g<1>{confirmed}", dates)
        write_atomically(snapshot.PATH, dates.encode())
    return any(outcome.state != "failed" for outcome in outcomes)


if __name__ == "__main__":
    sys.exit(0 if adopt() else 2)
