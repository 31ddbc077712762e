"""Where an event's players queue."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from anyio import to_thread
from starlette.responses import Response

from deckcheck.web.rate import RateLimit
from deckcheck.workspace.event.event import Event

_BATCH_SECONDS = 0.2


@dataclass
class _Turn:
    job: Callable[[], Response]
    outcome: Response | Exception | None = None
    seconds: float = 0
    over: asyncio.Event = field(default_factory=asyncio.Event)


class PlayersQueue:
    """Makes players' changes in batches, since a write to the disk costs more than judging a list."""

    def __init__(self, event: Event, rate: RateLimit, request_seconds: float) -> None:
        self._event, self._rate, self._request_seconds = event, rate, request_seconds
        self._waiting: list[_Turn] = []
        self._clerk: asyncio.Task[None] | None = None

    async def serve(self, client: str, job: Callable[[], Response]) -> Response:
        """Runs a job, and returns once the disk has its change. Slow work is paid for out of the client's rate."""
        self._waiting.append(turn := _Turn(job))
        if self._clerk is None or self._clerk.done():
            self._clerk = asyncio.create_task(self._serve_all())
        await turn.over.wait()
        self._rate.book(client, int(turn.seconds / self._request_seconds))
        if isinstance(turn.outcome, Exception):
            raise turn.outcome
        assert turn.outcome
        return turn.outcome

    async def _serve_all(self) -> None:
        while self._waiting:
            served = await to_thread.run_sync(self._serve_some, list(self._waiting))
            del self._waiting[: len(served)]
            for turn in served:
                turn.over.set()

    def _serve_some(self, turns: list[_Turn]) -> list[_Turn]:
        """Runs turns as one write, and returns those that it ran. It stops early after slow lists, as judges wait."""
        served, until = [], time.monotonic() + _BATCH_SECONDS
        try:
            with self._event.together():
                for turn in turns:
                    served.append(turn)
                    began = time.thread_time()
                    try:
                        turn.outcome = turn.job()
                    except Exception as refusal:
                        turn.outcome = refusal
                    turn.seconds = time.thread_time() - began
                    if time.monotonic() > until:
                        break
        except Exception as failure:
            for turn in (served := served or turns):
                turn.outcome = failure
        return served
