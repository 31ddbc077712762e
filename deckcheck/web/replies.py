"""Documents and failures as HTTP replies."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from deckcheck.reports.json_text import dumps
from deckcheck.support import documents
from deckcheck.support.errors import DeckcheckError, DeskReason, DeskRefusal, FileChanged
from deckcheck.support.language import ENGLISH
from deckcheck.support.messages import say
from deckcheck.web.app_state import language_of
from deckcheck.web.refusal import Refusal
from deckcheck.workspace.event.handing_in import ListRefused

FAILURES: dict[int | str, dict[str, Any]] = {"4XX": {"model": documents.Failure, "description": "Why it failed."}}
PRIVATE = {"Cache-Control": "no-store"}
_DESK_STATUSES: dict[DeskReason, int] = {
    "unknown-key": 401,
    "forbidden": 403,
    "closed": 403,
    "not-found": 404,
    "taken": 409,
    "stale": 409,
    "not-legal": 422,
    "not-stored": 507,
}
_MOST_DETAILS = 10
_LONGEST_PLACE = 80


def json_reply(document: Mapping[str, object], status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    """A reply with the JSON that a command prints. A route's `response_model` only describes it."""
    return Response(dumps(document, indent=None), status, headers, "application/json")


def file_reply(media_type: str) -> dict[int | str, dict[str, Any]]:
    """Describes a reply that is a file."""
    return {200: {"content": {media_type: {"schema": {"type": "string", "format": "binary"}}}}}


def failure_reply(error: DeckcheckError, request: Request) -> Response:
    language = ENGLISH
    with suppress(DeckcheckError):  # The language may be what is wrong.
        language = language_of(request)
    failure: documents.Failure = {
        "error": {**error.to_dict(language), "details": list(map(language, getattr(error, "__notes__", ())))}
    }
    if isinstance(error, Refusal):
        return json_reply(failure, error.status, error.headers)
    if isinstance(error, ListRefused):
        report = error.report.to_dict(language)
        return json_reply({**failure, "report": report, "findings": report["findings"]}, 422, PRIVATE)
    if isinstance(error, DeskRefusal):
        challenge = {"WWW-Authenticate": "Bearer"} if error.reason == "unknown-key" else {}
        return json_reply(failure, _DESK_STATUSES[error.reason], challenge)
    return json_reply(failure, 409 if isinstance(error, FileChanged) else 422)


async def on_failure(request: Request, error: Exception) -> Response:
    return failure_reply(_as_our_own(error), request)


def _as_our_own(error: Exception) -> DeckcheckError:
    if isinstance(error, DeckcheckError):
        return error
    if isinstance(error, HTTPException):
        message = say("There is nothing at this address.") if error.status_code == 404 else f"{error.detail}."
        return Refusal(error.status_code, "usage", message, error.headers)
    if isinstance(error, RequestValidationError):
        first, *others = map(_complaint, error.errors())
        refusal = Refusal(422, "usage", first)
        for other in others[:_MOST_DETAILS]:
            refusal.add_note(other)
        return refusal
    return Refusal(500, "internal", say("This is a fault in deckcheck. The server's log has the details."))


def _complaint(error: Mapping[str, Any]) -> str:
    place = ".".join(map(str, error["loc"]))
    if place == "body":
        return say("The body must be a JSON object, sent with Content-Type: application/json.")
    return f"{place[:_LONGEST_PLACE]}: {error['msg']}."
