"""Checking, editing and writing a deck."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from deckcheck.decks.files.writing import writable_formats
from deckcheck.support import documents
from deckcheck.web import jobs
from deckcheck.web.app_state import by_size, costly
from deckcheck.web.edits import Edit
from deckcheck.web.fields import Name
from deckcheck.web.parameters import DECK_BODY, AnyFile, OneDeck, SentFile, WithDeck, upload_of
from deckcheck.web.replies import file_reply, json_reply

router = APIRouter(tags=["decks"])


class CheckQuery(AnyFile):
    advice: bool = False
    short_names: Annotated[bool, Field(description="Take a short name that fits one card only.")] = False


class ConvertQuery(OneDeck):
    to: Annotated[str, Field(max_length=40, json_schema_extra={"enum": [*writable_formats()]})]
    period: Annotated[bool, Field(description="Write the passcodes of the Goat and Edison whitelists.")] = False
    anonymous: Annotated[bool, Field(description="Leave out the player's ID, email address and timestamp.")] = False


class PictureQuery(OneDeck):
    art: bool = False


class EditBody(WithDeck):
    edit: Edit | None = None
    rewrite: Annotated[Literal["yaml", "ydk", "text"] | None, Field(description="Write it so before the edit.")] = None


class SheetBody(WithDeck):
    player: Name | None = None
    player_id: Name | None = None
    country: Name | None = None
    event: Name | None = None
    form: Annotated[SentFile | None, Field(description="Konami's blank form, to fill in.")] = None
    force: Annotated[bool, Field(description="Write the sheet of an illegal deck too.")] = False


class NeedBody(WithDeck):
    collection: Annotated[SentFile | None, Field(description="The cards that are already owned.")] = None


@router.post("/check", response_model=documents.CheckRun, openapi_extra=DECK_BODY)
async def check(request: Request, query: Annotated[CheckQuery, Query()]) -> Response:
    """The verdict on each deck in the file, as `check --json --with-cards` gives it."""
    return json_reply(await by_size(request, jobs.check, await upload_of(request, query), **query.others()))


@router.post("/view", response_model=documents.DeckView, openapi_extra=DECK_BODY)
async def view(request: Request, query: Annotated[OneDeck, Query()]) -> Response:
    """The deck as it was read, line by line, with the ways to settle each finding."""
    return json_reply(await by_size(request, jobs.view, await upload_of(request, query)))


@router.post("/edit", response_model=documents.DeckView)
async def edit(request: Request, query: Annotated[OneDeck, Query()], body: EditBody) -> Response:
    """The view of the deck after one edit. Its `text` is the deck to send with the next."""
    upload, change = await upload_of(request, query, body), body.edit.apply if body.edit else None
    return json_reply(await by_size(request, jobs.view, upload, change=change, rewrite=body.rewrite))


@router.post("/convert", response_model=documents.Conversion, openapi_extra=DECK_BODY)
async def convert(request: Request, query: Annotated[ConvertQuery, Query()]) -> Response:
    """The deck in another file format. Its `text` is what `convert` prints."""
    upload = await upload_of(request, query)
    return json_reply(await by_size(request, jobs.convert, upload, **query.others()))


@router.post("/sheet", response_class=Response, responses=file_reply("application/pdf"))
async def sheet(request: Request, query: Annotated[OneDeck, Query()], body: SheetBody) -> Response:
    """The deck list to hand in."""
    upload, options = await upload_of(request, query, body), body.model_dump(exclude={"deck", "form"})
    pdf = await costly(request, jobs.sheet, upload, form=body.form and body.form.source(), **options)
    return Response(pdf, media_type="application/pdf")


@router.post("/picture", response_class=Response, responses=file_reply("image/png"), openapi_extra=DECK_BODY)
async def picture(request: Request, query: Annotated[PictureQuery, Query()]) -> Response:
    """The deck as one image. With `art`, it has the artwork that the server holds."""
    png = await costly(request, jobs.picture, await upload_of(request, query), art=query.art)
    return Response(png, media_type="image/png")


@router.post("/need", response_model=documents.ShoppingList)
async def need(request: Request, query: Annotated[OneDeck, Query()], body: NeedBody) -> Response:
    """The cards still to get, as `need --json` gives them."""
    upload, owned = await upload_of(request, query, body), body.collection and body.collection.source()
    return json_reply(await costly(request, jobs.need, upload, collection=owned))
