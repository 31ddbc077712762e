"""Which event a request is for, and what its key opens."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Annotated, Any

from fastapi import Depends, Path, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from deckcheck.support.errors import DeskRefusal
from deckcheck.support.messages import say
from deckcheck.web.app_state import desks_of, language_of
from deckcheck.web.desks import Queue
from deckcheck.web.rate import client_of
from deckcheck.web.replies import PRIVATE, json_reply
from deckcheck.workspace.event.event import Event

_BEARER = HTTPBearer(auto_error=False)


async def _event(request: Request, slug: Annotated[str, Path(max_length=60)]) -> Event:
    return desks_of(request).named(slug)


TheEvent = Annotated[Event, Depends(_event)]


def _key_of(refusal: str, *roles: str) -> Callable[..., Awaitable[str]]:
    async def key(
        request: Request, event: TheEvent, given: Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)]
    ) -> str:
        if given is None:
            raise DeskRefusal("unknown-key", refusal)
        request.state.role = await desks_of(request).run("players", lambda: event.role_of(given.credentials))
        if request.state.role not in roles:
            raise DeskRefusal("forbidden", refusal)
        return given.credentials

    return key


PlayerKey = Annotated[str, Depends(_key_of(say("This needs the key in a player's link."), "player"))]
JUDGES = Depends(_key_of(say("This needs the key in a judge's link."), "judge", "head"))
HEAD_JUDGE = Depends(_key_of(say("This needs the key in the head judge's link."), "head"))


async def answer(request: Request, queue: Queue, job: Callable[[], Mapping[str, Any]], status: int = 200) -> Response:
    """Runs a job in a queue, and replies with its document, which nothing on the way may keep."""
    language = language_of(request)
    return await desks_of(request).run(queue, lambda: json_reply(language.document(job()), status, PRIVATE))


async def answer_change(request: Request, slug: str, job: Callable[[], Mapping[str, Any]], status: int) -> Response:
    """Runs a player's change in the event's PlayersQueue, and replies as `answer` does."""
    queue, language = desks_of(request).changes[slug], language_of(request)
    return await queue.serve(client_of(request.scope), lambda: json_reply(language.document(job()), status, PRIVATE))
