"""Hands, odds, tuning and a deck's timeline."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from deckcheck.support import documents
from deckcheck.web import jobs
from deckcheck.web.app_state import by_size, costly
from deckcheck.web.fields import Name
from deckcheck.web.parameters import DECK_BODY, OneDeck, upload_of
from deckcheck.web.replies import json_reply

router = APIRouter(tags=["studies"])
Condition = Annotated[str, Field(max_length=1000, description="Such as `starters >= 1 and bricks = 0`.")]


class HandQuery(OneDeck):
    hand: Annotated[int | None, Field(ge=1, le=100, description="Its size. Default: the format's.")] = None
    second: bool = False


class DrawQuery(HandQuery):
    hands: Annotated[int, Field(ge=1, le=100)] = 1
    seed: Annotated[int | None, Field(ge=0, lt=2**53)] = None
    siding: Name | None = None


class OddsReportQuery(HandQuery):
    siding: Name | None = None
    draw_spells: bool = False


class OddsQuery(OddsReportQuery):
    condition: Condition


class TuneQuery(HandQuery):
    condition: Condition
    vary: Annotated[list[Name], Field(min_length=1, max_length=40, description="Such as `Bonfire=0-3`.")]
    size: Annotated[str | None, Field(max_length=20, description="The Main Deck's, such as `40` or `40-42`.")] = None
    draw_spells: bool = False
    top: Annotated[int, Field(ge=1, le=20)] = 5


@router.post("/draw", response_model=documents.Hands, openapi_extra=DECK_BODY)
async def draw(request: Request, query: Annotated[DrawQuery, Query()]) -> Response:
    """Opening hands, as `draw --json` gives them."""
    upload = await upload_of(request, query)
    return json_reply(await by_size(request, jobs.study, upload, method="draw", **query.others()))


@router.post("/odds", response_model=documents.Odds, openapi_extra=DECK_BODY)
async def odds(request: Request, query: Annotated[OddsQuery, Query()]) -> Response:
    """The exact chance that an opening hand meets a condition, as `odds --json` gives it."""
    return await _costly_study(request, query, "odds")


@router.post("/odds/report", response_model=documents.OddsReport, openapi_extra=DECK_BODY)
async def odds_report(request: Request, query: Annotated[OddsReportQuery, Query()]) -> Response:
    """The chances of the deck's named hands and groups."""
    return await _costly_study(request, query, "odds_report")


@router.post("/tune", response_model=documents.Tuning, openapi_extra=DECK_BODY)
async def tune(request: Request, query: Annotated[TuneQuery, Query()]) -> Response:
    """The legal counts of some cards that give the best chance, as `tune --json` gives them."""
    return await _costly_study(request, query, "tune")


@router.post("/when", response_model=documents.Timeline, openapi_extra=DECK_BODY)
async def when(request: Request, query: Annotated[OneDeck, Query()]) -> Response:
    """The ranges of days on which the deck is legal, as `when --json` gives them."""
    return await _costly_study(request, query, "when")


async def _costly_study(request: Request, query: OneDeck, method: str) -> Response:
    upload = await upload_of(request, query)
    return json_reply(await costly(request, jobs.study, upload, method=method, **query.others()))
