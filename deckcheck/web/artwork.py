"""Card images for the pages, fetched at a pace that their host allows."""

import time
from functools import partial

import anyio
from anyio import to_thread

from deckcheck.support.errors import SourceError
from deckcheck.workspace.options import RuleOptions
from deckcheck.workspace.workspace import Workspace

_SECONDS_BETWEEN = 0.1
_SECONDS_AFTER_FAILURE = 60
_MOST_WAITING = 20


class Artwork:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._reading, self._fetching = anyio.CapacityLimiter(2), anyio.Lock()
        self._last_fetch = self._resting_until = 0.0

    async def image(self, passcode: int, rules: RuleOptions) -> bytes | None:
        """The card's image, which is fetched if it is not yet kept. None if there is none to be had now."""
        find = partial(self._workspace.artwork, passcode, **rules)
        kept = await to_thread.run_sync(partial(find, fetch=False), limiter=self._reading)
        if kept or self._workspace.is_offline or self._fetching.statistics().tasks_waiting >= _MOST_WAITING:
            return kept
        async with self._fetching:
            if time.monotonic() < self._resting_until:
                return None
            await anyio.sleep(max(0, self._last_fetch + _SECONDS_BETWEEN - time.monotonic()))
            self._last_fetch = time.monotonic()
            try:
                return await to_thread.run_sync(find)
            except SourceError:
                self._resting_until = time.monotonic() + _SECONDS_AFTER_FAILURE
                return None
