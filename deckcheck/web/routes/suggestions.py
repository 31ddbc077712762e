"""What to play: suggestions, a pile's archetypes, and a player's collection."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from deckcheck.support import documents
from deckcheck.support.source import Source
from deckcheck.web import jobs
from deckcheck.web.app_state import by_size, costly
from deckcheck.web.fields import Name
from deckcheck.web.parameters import DECK_BODY, AnyFile, OneDeck, SentFile, WithDeck, upload_of
from deckcheck.web.replies import json_reply

router = APIRouter(tags=["suggestions"])


class SuggestBody(WithDeck):
    among: Annotated[list[SentFile] | None, Field(max_length=3000, description="Decks, or zips of them.")] = None
    like: Annotated[Name | None, Field(description="The card to find stand-ins for.")] = None
    collection: Annotated[str | SentFile | None, Field(description="The cards that are owned.")] = None
    limit: Annotated[int, Field(ge=1, le=100)] = 10


class MetaQuery(AnyFile):
    archetype: Name | None = None


class BridgesQuery(OneDeck):
    hand: Name | None = None
    target: Name | None = None


@router.post("/suggest", response_model=documents.Suggestions)
async def suggest(request: Request, query: Annotated[OneDeck, Query()], body: SuggestBody) -> Response:
    """Legal cards that the deck lacks, as `suggest --json` gives them."""
    upload = await upload_of(request, query, body)
    options = {
        "among": [file.source() for file in body.among] if body.among else None,
        "collection": _collection_in(body),
        **body.model_dump(include={"like", "limit"}),
    }
    return json_reply(await costly(request, jobs.study, upload, method="suggest", **options))


def _collection_in(body: SuggestBody) -> Source | None:
    if isinstance(body.collection, str):
        return Source("collection", body.collection.encode(errors="replace"))
    return body.collection.source() if body.collection else None


@router.post("/meta", response_model=documents.Meta, openapi_extra=DECK_BODY)
async def meta(request: Request, query: Annotated[MetaQuery, Query()]) -> Response:
    """The archetypes and the cards of the decks in a zip or another file, as `meta --json` gives them."""
    return json_reply(await costly(request, jobs.meta, await upload_of(request, query), **query.others()))


@router.post("/bridges", response_model=documents.Bridges, openapi_extra=DECK_BODY)
async def bridges(request: Request, query: Annotated[BridgesQuery, Query()]) -> Response:
    """Small World's routes, as `bridges --json` gives them."""
    upload = await upload_of(request, query)
    return json_reply(await by_size(request, jobs.study, upload, method="bridges", **query.others()))


@router.post("/collection", response_model=documents.Collection, openapi_extra=DECK_BODY)
async def collection(request: Request, query: Annotated[AnyFile, Query()]) -> Response:
    """A collection in any readable format, in the short form that a search takes."""
    return json_reply(await costly(request, jobs.collection, await upload_of(request, query)))
