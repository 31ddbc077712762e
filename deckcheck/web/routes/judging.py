"""An event, for its judges and its head judge."""

import json
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field

from deckcheck.support import board_documents, documents, event_documents
from deckcheck.support.errors import DeckError
from deckcheck.support.messages import Figure, say
from deckcheck.web.app_state import desks_of, language_of
from deckcheck.web.event_access import HEAD_JUDGE, JUDGES, TheEvent, answer
from deckcheck.web.fields import Strict
from deckcheck.web.parameters import InLanguage, OnlyLanguage, SentFile, WithDeck
from deckcheck.web.refusal import Refusal
from deckcheck.web.replies import PRIVATE, file_reply
from deckcheck.web.routes.entries import deck_in
from deckcheck.workspace.event.exporting import zipped
from deckcheck.workspace.event.making_rulings import KINDS, Ruling

router = APIRouter(prefix="/events/{slug}", tags=["judging"])
Words = Annotated[str, Field(max_length=1000)]
_LARGEST_MARK = 16_000


class ReportQuery(InLanguage):
    with_cards: bool = False


class EntryQuery(InLanguage):
    entry: Annotated[Words, Field(description="Its path, its receipt or its player.")]


class BoardQuery(InLanguage):
    since: Annotated[str | None, Field(max_length=60, description="The `cursor` of the last reply.")] = None


class HistoryQuery(InLanguage):
    only_rulings: bool = False


class MarksBody(BaseModel):
    """Not Strict, which would give a Mark two descriptions."""

    marks: Annotated[list[board_documents.Mark], Field(max_length=100)]


class RulingBody(Strict):
    kind: Annotated[str, Field(max_length=40, json_schema_extra={"enum": [*KINDS]})]
    reason: Words
    entry: Words | None = None
    player: Words | None = None
    player_id: Words | None = None
    team: Words | None = None
    typed: Words | None = None
    card: Words | None = None
    deck: str | SentFile | None = None
    rule: Words | None = None
    message: Annotated[str | None, Field(max_length=5000)] = None
    number: int | None = None
    revision: int | None = None


class PhaseBody(Strict):
    phase: Literal["open", "closed", "published"]
    deadline: Annotated[Words | None, Field(description="With `open`: a time with its zone, or `none`.")] = None
    only: Annotated[list[Words] | None, Field(description="With `published`: the entries. Default: all.")] = None


class UploadBody(Strict):
    file: SentFile


class EraseBody(Strict):
    slug: Annotated[Words, Field(description="The event's own, to make sure.")]


@router.get("/entries", response_model=documents.CheckRun, dependencies=[JUDGES])
async def entries(request: Request, event: TheEvent, query: Annotated[ReportQuery, Query()]) -> Response:
    """The document of `event report --json`."""
    return await answer(
        request, "staff", lambda: event.report(with_cards=query.with_cards).to_dict(language_of(request))
    )


@router.get("/entry", response_model=event_documents.HeldList, dependencies=[JUDGES])
async def entry(request: Request, event: TheEvent, query: Annotated[EntryQuery, Query()]) -> Response:
    """One list, with its text and its versions."""
    return await answer(request, "staff", lambda: event.entry(query.entry, language=language_of(request)))


@router.get("/board", response_model=event_documents.BoardChanges, dependencies=[JUDGES])
async def board(request: Request, event: TheEvent, query: Annotated[BoardQuery, Query()]) -> Response:
    """What the judges' page shows, or what has changed on it."""
    return await answer(
        request, "staff", lambda: event.board(query.since, request.state.role, language=language_of(request))
    )


@router.post("/marks", response_model=event_documents.MarksStored, dependencies=[JUDGES])
async def store_marks(request: Request, event: TheEvent, body: MarksBody, query: OnlyLanguage) -> Response:
    """Stores deck checks and notes. Sending one again changes nothing."""
    if any(len(json.dumps(mark, ensure_ascii=False)) > _LARGEST_MARK for mark in body.marks):
        raise Refusal(
            413, "limit", say("A mark is over the limit of %(limit)s characters.", limit=Figure(f"{_LARGEST_MARK:,}"))
        )
    return await answer(request, "staff", lambda: {"stored": event.mark(body.marks)})


@router.get("/history", response_model=event_documents.History, dependencies=[JUDGES])
async def history(request: Request, event: TheEvent, query: Annotated[HistoryQuery, Query()]) -> Response:
    """Every list, ruling and setting, oldest first."""
    return await answer(request, "staff", lambda: event.history(only_rulings=query.only_rulings))


@router.post("/rulings", response_model=event_documents.RulingMade, dependencies=[HEAD_JUDGE])
async def make_ruling(request: Request, slug: str, event: TheEvent, body: RulingBody, query: OnlyLanguage) -> Response:
    """Records a ruling. `deckcheck event rule --help` says what each kind needs."""
    deck = None if body.deck is None else await deck_in(request, slug, WithDeck(deck=body.deck))
    if isinstance(deck, DeckError):
        raise deck
    ruling = Ruling(deck=deck, **body.model_dump(exclude={"deck"}))
    return await answer(request, "staff", lambda: event.rule(ruling, language=language_of(request)))


@router.put("/phase", response_model=event_documents.EventInfo, dependencies=[HEAD_JUDGE])
async def set_phase(request: Request, event: TheEvent, body: PhaseBody, query: OnlyLanguage) -> Response:
    """Opens or closes the entries, or publishes the lists."""

    def change() -> event_documents.EventInfo:
        if body.phase == "open":
            event.open(body.deadline)
        elif body.phase == "closed":
            event.close()
        else:
            event.publish(body.only)
        return event.info()

    return await answer(request, "staff", change)


@router.post("/imports", response_model=event_documents.Imported, dependencies=[HEAD_JUDGE])
async def import_entries(request: Request, event: TheEvent, body: UploadBody, query: OnlyLanguage) -> Response:
    """Takes in a deck file, a zip or a sign-up sheet, as `event import` does."""
    return await answer(
        request, "staff", lambda: event.import_entries(body.file.source()).to_dict(language_of(request))
    )


@router.put("/roster", response_model=event_documents.EventInfo, dependencies=[HEAD_JUDGE])
async def replace_roster(request: Request, event: TheEvent, body: UploadBody, query: OnlyLanguage) -> Response:
    """Puts a new roster in place of the old."""
    await desks_of(request).run("staff", lambda: event.change(roster=body.file.source()))
    return await answer(request, "staff", event.info)


@router.get("/export", response_class=Response, responses=file_reply("application/zip"), dependencies=[HEAD_JUDGE])
async def export(request: Request, event: TheEvent, query: OnlyLanguage) -> Response:
    """The files of `event export`."""
    packed = await desks_of(request).run("staff", lambda: zipped(event.export(language=language_of(request))))
    return Response(packed, media_type="application/zip", headers=PRIVATE)


@router.post("/erasure", response_model=event_documents.EventInfo, dependencies=[HEAD_JUDGE])
async def erase(request: Request, slug: str, event: TheEvent, body: EraseBody, query: OnlyLanguage) -> Response:
    """Erases every name, ID, address, note and reason, for good."""
    if body.slug != slug:
        raise Refusal(
            422, "usage", say("Nothing was erased. To make sure, give the event's address: %(slug)s.", slug=slug)
        )
    await desks_of(request).run("staff", event.erase)
    return await answer(request, "staff", event.info)
