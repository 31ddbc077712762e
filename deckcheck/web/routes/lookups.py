"""Cards, formats and lists."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Request, Response
from pydantic import Field

from deckcheck.cards import query as card_query
from deckcheck.support import documents
from deckcheck.support.source import Source
from deckcheck.web.app_state import language_of, quick
from deckcheck.web.fields import Strict
from deckcheck.web.parameters import OnlyLanguage, Rules
from deckcheck.web.replies import file_reply, json_reply
from deckcheck.workspace.cards import LEGALITIES

router = APIRouter(tags=["lookups"])


class SearchQuery(Rules):
    q: Annotated[str, Field(max_length=300, description="Part of a name, and filters such as `level:4`.")] = ""
    limit: Annotated[int, Field(ge=1, le=500)] = 50
    legality: Annotated[str, Field(max_length=40, json_schema_extra={"enum": [*LEGALITIES]})] = "in-pool"


class OwnedBody(Strict):
    collection: Annotated[str, Field(max_length=400_000, pattern=r"^[0-9\n]+$", description="From `/collection`.")]


class CardQuery(Rules):
    name: Annotated[str, Field(max_length=200, description="A name or a passcode.")]


@router.get("/cards", response_model=documents.SearchResult)
async def cards(request: Request, query: Annotated[SearchQuery, Query()]) -> Response:
    """The cards that fit, as `search --json` gives them."""
    return await _search(request, query, None)


@router.post("/cards", response_model=documents.SearchResult)
async def owned_cards(request: Request, query: Annotated[SearchQuery, Query()], body: OwnedBody) -> Response:
    """The same, among the cards of a collection."""
    return await _search(request, query, Source("collection", f"#main\n{body.collection}".encode()))


async def _search(request: Request, query: SearchQuery, owned: Source | None) -> Response:
    wanted, rules = card_query.Query.parse(query.q), await query.options(request)
    found = await quick(
        request, lambda w: w.search(wanted, legality=query.legality, limit=query.limit, collection=owned, **rules)
    )
    return json_reply(found.to_dict(language_of(request)))


@router.get("/cards/filters", response_model=documents.FilterChoices)
async def card_filters(request: Request, query: Annotated[Rules, Query()]) -> Response:
    """The values that some of the search filters can take."""
    rules = await query.options(request)
    return json_reply(await quick(request, lambda workspace: workspace.filter_choices(**rules)))


@router.get("/card", response_model=documents.CardPage)
async def card(request: Request, query: Annotated[CardQuery, Query()]) -> Response:
    """Everything known about one card, as `card --json` gives it."""
    rules, language = await query.options(request), language_of(request)
    return json_reply(await quick(request, lambda w: w.card(query.name, language=language, **rules).to_dict(language)))


@router.get("/formats", response_model=documents.FormatList)
async def formats(request: Request, query: OnlyLanguage) -> Response:
    """The built-in formats, as `formats --json` gives them."""
    return json_reply(await quick(request, lambda workspace: workspace.formats().to_dict(language_of(request))))


@router.get("/banlist", response_model=documents.ListContents)
async def banlist(request: Request, query: Annotated[Rules, Query()]) -> Response:
    """The list in force, as `banlist show --json` gives it."""
    rules = await query.options(request)
    return json_reply(await quick(request, lambda workspace: workspace.banlist(**rules).to_dict(language_of(request))))


@router.get("/banlists", response_model=documents.ListIndex)
async def banlists(request: Request, query: Annotated[Rules, Query()]) -> Response:
    """The days of the format's lists, as `banlist list --json` gives them."""
    rules = await query.options(request)
    return json_reply(await quick(request, lambda workspace: workspace.banlists(**rules).to_dict(language_of(request))))


@router.get(
    "/art/{passcode}.jpg",
    response_class=Response,
    responses={**file_reply("image/jpeg"), 204: {"description": "There is none to be had now."}},
)
async def art(
    request: Request, passcode: Annotated[int, Path(ge=0, lt=2**32)], query: Annotated[Rules, Query()]
) -> Response:
    """A card's artwork, which the server fetches once and keeps."""
    if image := await request.app.state.artwork.image(passcode, await query.options(request)):
        return Response(image, media_type="image/jpeg", headers={"Cache-Control": "max-age=2592000"})
    return Response(status_code=204, headers={"Cache-Control": "max-age=60"})
