"""An event, for its players and the public."""

from typing import Annotated, Any

from fastapi import APIRouter, Header, Path, Request, Response
from pydantic import Field

from deckcheck.decks.deck import Deck
from deckcheck.support import event_documents as documents
from deckcheck.support.errors import DeckError
from deckcheck.support.source import Source
from deckcheck.web import jobs
from deckcheck.web.addresses import event_link
from deckcheck.web.app_state import costly, desks_of, language_of, settings_of
from deckcheck.web.event_access import PlayerKey, TheEvent, answer, answer_change
from deckcheck.web.parameters import AnyFile, OnlyLanguage, WithDeck, upload_of
from deckcheck.web.replies import file_reply

router = APIRouter(prefix="/events/{slug}", tags=["events"])
Detail = Annotated[str, Field(max_length=300)]
_REFUSED: dict[int | str, dict[str, Any]] = {
    422: {"model": documents.ListFailure, "description": "The list is certainly illegal, or cannot be read."}
}


class EntryBody(WithDeck):
    name: Detail
    player_id: Detail | None = None
    email: Detail | None = None
    team: Detail | None = None


class ReplaceBody(WithDeck):
    number: Annotated[int, Field(ge=1, le=100, description="Which of the player's decks it is.")] = 1
    revision: Annotated[int | None, Field(description="If given, only this version is replaced.")] = None
    name: Annotated[Detail | None, Field(description="The details stay as they were handed in.")] = None
    player_id: Detail | None = None
    email: Detail | None = None
    team: Detail | None = None


async def deck_in(request: Request, slug: str, body: WithDeck) -> Source | Deck | DeckError:
    """The body's deck. A large file is read in a helper process, and any other is left for the event to read."""
    upload = await upload_of(request, AnyFile(), body)
    if upload.is_light(settings_of(request).limits.quick_body):
        return upload.source
    return await costly(request, jobs.read, await upload_of(request, AnyFile(event=slug), body))


@router.get("", response_model=documents.EventInfo)
async def event_info(request: Request, event: TheEvent, query: OnlyLanguage) -> Response:
    """The event's name, rules and deadline, and whether it takes lists."""
    return await answer(request, "players", event.info)


@router.post("/entries", response_model=documents.NewEntry, status_code=201, responses=_REFUSED)
async def hand_in(
    request: Request,
    slug: str,
    event: TheEvent,
    query: OnlyLanguage,
    body: EntryBody,
    idempotency_key: Annotated[str | None, Header(max_length=200)] = None,
) -> Response:
    """Hands in a list. Sent again with the same random `Idempotency-Key`, of 16 characters or more, it adds nothing."""
    deck, details = await deck_in(request, slug, body), body.model_dump(exclude={"deck"})
    return await answer_change(
        request,
        slug,
        lambda: event.hand_in(deck, request=idempotency_key, language=language_of(request), **details),
        201,
    )


@router.get("/entries/mine", response_model=documents.OwnEntry)
async def own_entry(request: Request, event: TheEvent, key: PlayerKey, query: OnlyLanguage) -> Response:
    """The player's lists as they stand, by today's ban list for the day of play."""
    return await answer(request, "players", lambda: event.own_entry(key, language=language_of(request)))


@router.put("/entries/mine", response_model=documents.OwnEntry, responses=_REFUSED)
async def replace_own_list(
    request: Request,
    slug: str,
    event: TheEvent,
    key: PlayerKey,
    query: OnlyLanguage,
    body: ReplaceBody,
) -> Response:
    """Replaces the list, or adds the player's next deck. A change that is refused leaves the list standing."""
    deck, options = await deck_in(request, slug, body), body.model_dump(exclude={"deck", "email", "team"})
    return await answer_change(
        request, slug, lambda: event.replace(key, deck, language=language_of(request), **options), 200
    )


@router.get("/poster", response_class=Response, responses=file_reply("application/pdf"))
async def poster(request: Request, slug: str, event: TheEvent, query: OnlyLanguage) -> Response:
    """A page to print, with the QR code of the players' address."""
    address = event_link(settings_of(request).url or str(request.base_url), slug)
    return Response(
        await desks_of(request).run("public", lambda: event.poster(address, language=language_of(request))),
        media_type="application/pdf",
    )


@router.get("/published", response_model=documents.Published)
async def published(request: Request, event: TheEvent, query: OnlyLanguage) -> Response:
    """The breakdown of archetypes, and whose lists are shown. The status is 403 until they are published."""
    return await answer(request, "public", event.published)


@router.get("/published/{entry}", response_model=documents.PublishedDeck)
async def published_deck(
    request: Request, event: TheEvent, entry: Annotated[int, Path(ge=1)], query: OnlyLanguage
) -> Response:
    """One published list."""
    return await answer(request, "public", lambda: event.published_deck(entry, language=language_of(request)))
