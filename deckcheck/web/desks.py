"""The events that a server holds, and the threads that work on them."""

from collections.abc import Callable
from typing import Literal, TypeVar

from anyio import CapacityLimiter, to_thread

from deckcheck.support.errors import InputError
from deckcheck.support.messages import say
from deckcheck.web.players_queue import PlayersQueue
from deckcheck.web.rate import RateLimit
from deckcheck.web.refusal import Refusal
from deckcheck.web.settings import Settings
from deckcheck.workspace.event.event import Event
from deckcheck.workspace.workspace import Workspace

Result = TypeVar("Result")
Queue = Literal["players", "staff", "public"]


class Desks:
    """The events by slug. Players, staff and the public each have a queue, so a long report holds up no hand-in."""

    def __init__(self, settings: Settings, rate: RateLimit) -> None:
        # No request names a path: a route gives an event only Sources and Decks.
        workspace = Workspace(settings.home, use_config=False, offline=settings.offline)
        self.by_slug: dict[str, Event] = {}
        self._threads = {"players": CapacityLimiter(4), "staff": CapacityLimiter(8), "public": CapacityLimiter(2)}
        for path in settings.events:
            event = workspace.open_event(path)
            if self.by_slug.setdefault(slug := event.info()["slug"], event) is not event:
                raise InputError(
                    say("Another of these events has the address %(slug)s too. Serve them apart.", slug=slug), path=path
                )
        seconds = settings.limits.request_seconds
        self.changes = {slug: PlayersQueue(event, rate, seconds) for slug, event in self.by_slug.items()}

    def named(self, slug: str) -> Event:
        if slug not in self.by_slug:
            raise Refusal(404, "not-found", say("There is no such event here. Look at the address again."))
        return self.by_slug[slug]

    async def run(self, queue: Queue, job: Callable[[], Result]) -> Result:
        return await to_thread.run_sync(job, limiter=self._threads[queue])
