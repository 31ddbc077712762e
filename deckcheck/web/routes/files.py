"""The user's own deck files, with `serve --decks`."""

import secrets
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import Field

from deckcheck.decks.deck import MOST_BYTES
from deckcheck.support import documents
from deckcheck.support.messages import say
from deckcheck.web.app_state import language_of, quick, settings_of
from deckcheck.web.fields import Strict
from deckcheck.web.parameters import FileName, InLanguage, OnlyLanguage
from deckcheck.web.refusal import Refusal
from deckcheck.web.replies import PRIVATE, json_reply
from deckcheck.workspace.deck_folder import DeckFolder

router = APIRouter(tags=["files"])


class FileQuery(InLanguage):
    name: Annotated[FileName, Field(description="Its path inside the folder.")]


class FileBody(Strict):
    text: Annotated[str, Field(max_length=MOST_BYTES)]
    version: Annotated[str | None, Field(max_length=64, description="As it was read. Null for a new file.")]


async def _unlocked_folder(
    request: Request, given: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]
) -> DeckFolder:
    folder: DeckFolder | None = request.app.state.folder
    if folder is None:
        raise Refusal(404, "usage", say("This server has no folder of decks. Start it with --decks."))
    if given is None or not secrets.compare_digest(given.credentials.encode(), settings_of(request).key.encode()):
        message = say("The folder needs its key. Open the address that the server printed when it started.")
        raise Refusal(401, "forbidden", message, {"WWW-Authenticate": "Bearer"})
    return folder


Folder = Annotated[DeckFolder, Depends(_unlocked_folder)]


@router.get("/files", response_model=documents.DeckFiles)
async def files(request: Request, folder: Folder, query: OnlyLanguage) -> Response:
    """The deck files in the folder, each with its verdict."""
    return json_reply(await quick(request, lambda _: folder.index(language_of(request))), headers=PRIVATE)


@router.get("/file", response_model=documents.DeckFile)
async def read_file(request: Request, folder: Folder, query: Annotated[FileQuery, Query()]) -> Response:
    """One file's text."""
    return json_reply(await quick(request, lambda _: folder.read(query.name)), headers=PRIVATE)


@router.put("/file", response_model=documents.DeckFile)
async def write_file(
    request: Request, folder: Folder, query: Annotated[FileQuery, Query()], body: FileBody
) -> Response:
    """Saves a file. The status is 409 if it has changed on disk since that version."""
    saved = await quick(request, lambda _: folder.write(query.name, body.text, body.version))
    return json_reply(saved, headers=PRIVATE)
