"""What requests may say about the language, the rules and the deck."""

from typing import Annotated, Any

from anyio import to_thread
from fastapi import Query, Request
from pydantic import Base64Bytes, Field

from deckcheck.support.source import Source
from deckcheck.web.app_state import desks_of
from deckcheck.web.fields import Strict
from deckcheck.web.jobs import Upload
from deckcheck.workspace.languages import language_codes
from deckcheck.workspace.options import FormatOptions

FileName = Annotated[str, Field(min_length=1, max_length=255)]
DECK_BODY: dict[str, Any] = {
    "requestBody": {
        "description": "A deck file's bytes, in any format that deckcheck reads.",
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}


class InLanguage(Strict):
    lang: Annotated[str, Field(max_length=20, json_schema_extra={"enum": [*language_codes()]})] = "en"


OnlyLanguage = Annotated[InLanguage, Query()]
"""The query of a route that takes only `lang`. FastAPI checks and describes it, and `language_of` reads it."""


class Rules(InLanguage):
    format: Annotated[str | None, Field(max_length=100, description="Default: the deck's own, or tcg.")] = None
    date: Annotated[str | None, Field(max_length=40, description="YYYY-MM-DD, today, previous or upcoming.")] = None
    points: Annotated[int | None, Field(ge=0, le=100_000, description="The points cap, in Genesys.")] = None
    event: Annotated[str | None, Field(max_length=60, description="An event's slug, to go by its rules.")] = None

    async def options(self, request: Request) -> FormatOptions:
        if self.event:
            desks = desks_of(request)
            return await desks.run("players", desks.named(self.event).rules)
        if (house := request.app.state.house) and self.format in (None, house.name):
            own: FormatOptions = await to_thread.run_sync(house.options)
            return own | {"date": self.date, "points": self.points}
        return FormatOptions(format=self.format, date=self.date, points=self.points)

    def others(self) -> dict[str, Any]:
        """The parameters that a subclass adds for its own job."""
        return self.model_dump(exclude={*OneDeck.model_fields})


class AnyFile(Rules):
    name: Annotated[FileName | None, Field(description="What results call the file.")] = None


class OneDeck(AnyFile):
    part: Annotated[int | None, Field(ge=1, description="Which deck, if the file holds several.")] = None


class SentFile(Strict):
    name: FileName
    base64: Base64Bytes

    def source(self) -> Source:
        return Source(self.name, self.base64)


class WithDeck(Strict):
    deck: Annotated[str | SentFile, Field(description="A deck's text, or a file.")]


async def upload_of(request: Request, query: AnyFile, body: WithDeck | None = None) -> Upload:
    """The deck in a JSON body, or else the body itself."""
    if body is None:
        name, content = query.name, await request.body()
    elif isinstance(body.deck, SentFile):
        name, content = body.deck.name, body.deck.base64
    else:
        name, content = query.name, body.deck.encode(errors="replace")
    return Upload(
        name, content, query.part if isinstance(query, OneDeck) else None, await query.options(request), query.lang
    )
