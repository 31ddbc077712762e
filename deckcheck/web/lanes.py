"""Where work is done, so that a slow request delays no other."""

import faulthandler
import os
import sys
import time
import traceback
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import cache
from typing import TypeVar

import anyio
from anyio import to_process, to_thread

from deckcheck.support.errors import DeckcheckError
from deckcheck.support.messages import Figure, say
from deckcheck.web.rate import RateLimit
from deckcheck.web.refusal import Refusal
from deckcheck.web.settings import Settings
from deckcheck.workspace.workspace import Workspace

Result = TypeVar("Result")
Job = Callable[[Workspace], Result]
_NICENESS = 10


class Lane:
    """A number of places, of which one client may take only some."""

    def __init__(self, places: int, places_each: int, patience: float) -> None:
        self._places = anyio.Semaphore(places, fast_acquire=True)
        self._places_each, self._patience = places_each, patience
        self._own_places: dict[str, anyio.Semaphore] = {}
        self._present: Counter[str] = Counter()

    @asynccontextmanager
    async def place(self, client: str) -> AsyncIterator[None]:
        own = self._own_places.setdefault(client, anyio.Semaphore(self._places_each, fast_acquire=True))
        taken = []
        self._present[client] += 1
        try:
            with anyio.move_on_after(self._patience) as waiting:
                for places in (own, self._places):
                    await places.acquire()
                    taken.append(places)
            if waiting.cancelled_caught:
                raise Refusal.for_now(say("Too much work is under way at once. Try again in a moment."), 2)
            yield
        finally:
            for places in taken:
                places.release()
            self._present[client] -= 1
            if not self._present[client]:
                del self._present[client], self._own_places[client]


class Lanes:
    """Quick jobs run in threads. Costly ones run in helper processes, which yield to those and can be stopped."""

    def __init__(self, settings: Settings, rate: RateLimit) -> None:
        self.workspace = _sandbox(settings.home, settings.offline)
        self._settings, self._rate = settings, rate
        self._under_way: set[anyio.CancelScope] = set()
        self._quick = Lane(places=32, places_each=4, patience=10)
        self._costly = Lane(places=6, places_each=3, patience=2)

    async def quick(self, client: str, job: Job[Result]) -> Result:
        """Runs a job in a thread. That cannot be stopped, so a slow job is paid for out of its client's rate."""
        seconds = 0.0

        def timed() -> Result:
            nonlocal seconds
            began = time.thread_time()
            try:
                return job(self.workspace)
            finally:
                seconds = time.thread_time() - began

        async with self._quick.place(client):
            try:
                return await to_thread.run_sync(timed)
            finally:
                self._rate.book(client, int(seconds / self._settings.limits.request_seconds))

    async def costly(self, client: str, job: Job[Result]) -> Result:
        """Runs a job in a helper process, within the limit of time. The job and its result must pickle."""
        # Ctrl+C reaches the helpers too, and one that is at work sends it back as its job's result.
        with anyio.CancelScope() as scope, suppress(KeyboardInterrupt):
            self._under_way.add(scope)
            try:
                return await self._in_time(client, job)
            finally:
                self._under_way.remove(scope)
        raise Refusal(503, "failed", say("The server is stopping."))

    def stop_costly_work(self) -> None:
        for scope in self._under_way:
            scope.cancel()

    async def _in_time(self, client: str, job: Job[Result]) -> Result:
        home, offline, seconds = self._settings.home, self._settings.offline, self._settings.limits.work_seconds
        async with self._costly.place(client):
            try:
                with anyio.fail_after(seconds):
                    return await to_process.run_sync(
                        _in_helper, job, home, offline, seconds, cancellable=True, limiter=anyio.CapacityLimiter(1)
                    )
            except (TimeoutError, anyio.BrokenWorkerProcess) as error:
                message = say(
                    "The work was stopped at this server's limit of %(seconds)s seconds. Ask for less at once.",
                    seconds=Figure(f"{seconds:g}"),
                )
                raise Refusal(422, "limit", message) from error


def _sandbox(home: str | None, offline: bool) -> Workspace:
    return Workspace(home, offline=offline, sandbox=True)


@cache
def _helper_workspace(home: str | None, offline: bool) -> Workspace:
    if sys.platform != "win32":
        os.nice(_NICENESS)
    return _sandbox(home, offline)


def _in_helper(job: Job[Result], home: str | None, offline: bool, seconds: float) -> Result:
    # A helper whose server was killed must not work on for ever.
    with open(os.devnull, "w") as nowhere:
        faulthandler.dump_traceback_later(2 * seconds, file=nowhere, exit=True)
        try:
            return job(_helper_workspace(home, offline))
        except DeckcheckError:
            raise
        except Exception as fault:
            fault.add_note(traceback.format_exc())  # For the server's log, since a traceback does not pickle.
            raise
        finally:
            faulthandler.cancel_dump_traceback_later()
