"""The quick refresh of lists that `check` makes by itself."""

import time
from contextlib import suppress

from deckcheck.formats.banlist import History
from deckcheck.formats.games.table import LIST_SERIES
from deckcheck.store.home import Home
from deckcheck.support.days import Day, today
from deckcheck.support.errors import SourceError
from deckcheck.support.files import write_atomically
from deckcheck.support.messages import say

REQUEST_SECONDS = 2.0
WAIT_SECONDS = 2.4


class Refresher:
    """All the series of one run share one time budget."""

    def __init__(self, home: Home, is_allowed: bool) -> None:
        self._home = home
        self.is_allowed = is_allowed
        self._spent = 0.0
        self.failures: dict[str, str] = {}
        """By series, the warning to give."""

    def refresh(self, history: History, day: Day) -> bool:
        """Fetches the series' lists if `day` needs it. True if they may have changed."""
        if not LIST_SERIES[history.series].has_feed:
            return False
        if day <= history.confirmed or history.confirmed >= today() or not self.is_allowed:
            return False
        if self._spent >= REQUEST_SECONDS or not self._claim_today(history.series):
            return False
        import threading

        began = time.monotonic() - self._spent
        problems = [say("it timed out.")]
        # A thread, because no timeout in requests bounds a name look-up.
        worker = threading.Thread(target=self._fetch, args=(history.series, began, problems), daemon=True)
        worker.start()
        worker.join(began + WAIT_SECONDS - time.monotonic())
        self._spent = time.monotonic() - began
        if problems:
            self.failures[history.series] = say(
                "The %(title)s lists were last confirmed on %(confirmed)s, and could not be refreshed: %(problems)s "
                "Run `deckcheck update`.",
                title=LIST_SERIES[history.series].title,
                confirmed=history.confirmed,
                problems=problems[0],
            )
        return True

    def _claim_today(self, series: str) -> bool:
        """Marks the attempt before making it, so that a failure is not repeated all day."""
        stamp = self._home.refresh_stamp(series)
        with suppress(OSError):
            if stamp.read_bytes() == today().encode():
                return False
        try:
            self._home.create()
            write_atomically(stamp, today().encode())
        except (OSError, SourceError):
            return False
        return True

    def _fetch(self, series: str, began: float, problems: list[str]) -> None:
        try:
            from deckcheck.sources.update import run_update

            (outcome,) = run_update(self._home, [series], cards=False, deadline=began + REQUEST_SECONDS)
            problems[:] = outcome.problems if outcome.state == "failed" else []
        except SourceError as error:
            problems[:] = [str(error)]
        except Exception as error:  # The check can go on without the refresh, whatever stopped it.
            problems[:] = [say("it failed unexpectedly (%(error)s).", error=type(error).__name__)]
