"""Puts the app together."""

import mimetypes
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from anyio import to_thread
from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from deckcheck.support.errors import DeckcheckError
from deckcheck.support.version import __version__
from deckcheck.web.artwork import Artwork
from deckcheck.web.desks import Desks
from deckcheck.web.guard import Guard
from deckcheck.web.house_rules import HouseRules
from deckcheck.web.lanes import Lanes
from deckcheck.web.rate import RateLimit
from deckcheck.web.replies import FAILURES, on_failure
from deckcheck.web.routes import decks, entries, files, judging, lookups, pages, studies, suggestions
from deckcheck.web.settings import Settings
from deckcheck.web.upkeep import keep_up, warm_up
from deckcheck.workspace.deck_folder import DeckFolder

API = "/api/v1"


def create_app(settings: Settings) -> FastAPI:
    app = FastAPI(
        title="deckcheck",
        version=__version__,
        summary="Checks and builds Yu-Gi-Oh! decks. A verdict, legal or not, has status 200.",
        openapi_url=f"{API}/openapi.json",
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
        lifespan=_lifespan,
    )
    rate = RateLimit(settings.requests_a_second, settings.limits.burst_seconds)
    lanes = Lanes(settings, rate)
    app.state.settings, app.state.lanes = settings, lanes
    app.state.artwork = Artwork(lanes.workspace)
    app.state.folder = None if settings.decks is None else DeckFolder(lanes.workspace, settings.decks)
    has_house = settings.format or settings.banlist
    app.state.house = HouseRules(settings.format, settings.banlist, settings.home) if has_house else None
    app.state.desks = Desks(settings, rate)
    for routes in (decks, studies, suggestions, lookups, files, entries, judging):
        app.include_router(routes.router, prefix=API, responses=FAILURES)
    app.include_router(pages.router)
    # Windows' registry may call a script plain text, which a browser refuses as a module.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/static", StaticFiles(packages=[("deckcheck.web", "static")]))
    for failure in (DeckcheckError, HTTPException, RequestValidationError, Exception):
        app.add_exception_handler(failure, on_failure)
    app.add_middleware(GZipMiddleware, compresslevel=3)
    app.add_middleware(Guard, settings=settings, rate=rate)
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    workspace, stopped = app.state.lanes.workspace, threading.Event()
    await to_thread.run_sync(warm_up, workspace)
    threading.Thread(target=keep_up, args=(workspace, stopped), daemon=True).start()
    yield
    stopped.set()
