"""The app's pages. Each is a frame that its script fills."""

import re

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from deckcheck.reports.pages import templates_in
from deckcheck.support.days import today
from deckcheck.support.event_documents import EventInfo
from deckcheck.web.app_state import desks_of, lanes_of, quick, settings_of
from deckcheck.web.event_access import TheEvent
from deckcheck.web.languages import language_choices, page_language
from deckcheck.workspace.event.event import Event
from deckcheck.workspace.reference import FormatDescription

router = APIRouter(include_in_schema=False, default_response_class=HTMLResponse)


@router.api_route("/", methods=["GET", "HEAD"])
async def checker(request: Request) -> Response:
    return await _page(request, "check")


@router.api_route("/build", methods=["GET", "HEAD"])
async def builder(request: Request) -> Response:
    return await _page(request, "build")


@router.api_route("/decks", methods=["GET", "HEAD"])
async def library(request: Request) -> Response:
    return await _page(request, "decks")


@router.api_route("/events/{slug}", methods=["GET", "HEAD"])
async def handing_in(request: Request, event: TheEvent) -> Response:
    return await _event_page(request, "event", event, "../")


@router.api_route("/events/{slug}/judge", methods=["GET", "HEAD"])
async def desk(request: Request, event: TheEvent) -> Response:
    return await _event_page(request, "desk", event, "../../")


@router.api_route("/events/{slug}/lists", methods=["GET", "HEAD"])
async def published_lists(request: Request, event: TheEvent) -> Response:
    return await _event_page(request, "lists", event, "../../")


async def _event_page(request: Request, page: str, event: Event, root: str) -> Response:
    return await _page(request, page, await desks_of(request).run("players", event.info), root)


async def _page(request: Request, page: str, event: EventInfo | None = None, root: str = "") -> Response:
    """Renders a page. `root` leads from it to the front page, so that a proxy may put both under any prefix."""
    settings = settings_of(request)
    language = lanes_of(request).workspace.language(page_language(request, settings.language))
    template = templates_in(language.code).get_template(f"{page}.html")
    html = template.render(
        page=page,
        event=language.document(event),
        languages=language_choices(),
        root=root,
        formats=await quick(request, lambda workspace: workspace.formats().formats),
        house=request.app.state.house,
        era_name=_era_name,
        today=today(),
        has_folder=bool(settings.decks),
        public_url=f"{settings.url.rstrip('/')}/" if settings.url else "",
    )
    return HTMLResponse(html, headers={"Vary": "Accept-Language, Cookie"})


def _era_name(format: FormatDescription) -> str:
    """The format's name as its description spells it, such as TeleDAD."""
    spelt = re.search(format.name.replace("-", "."), format.description, re.IGNORECASE)
    return spelt[0] if spelt else format.name
