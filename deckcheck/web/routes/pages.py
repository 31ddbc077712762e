"""The app's pages. Each is a frame that its script fills."""

from functools import cache

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

from deckcheck.support.version import __version__
from deckcheck.web.parameters import quick, settings_of

router = APIRouter(include_in_schema=False, default_response_class=HTMLResponse)


@router.api_route("/", methods=["GET", "HEAD"])
async def checker(request: Request) -> str:
    return await _page(request, "check")


@router.api_route("/build", methods=["GET", "HEAD"])
async def builder(request: Request) -> str:
    return await _page(request, "build")


@router.api_route("/decks", methods=["GET", "HEAD"])
async def library(request: Request) -> str:
    return await _page(request, "decks")


async def _page(request: Request, page: str) -> str:
    settings = settings_of(request)
    formats = await quick(request, lambda workspace: workspace.formats().formats)
    return (
        _templates()
        .get_template(f"{page}.html")
        .render(page=page, formats=formats, version=__version__, has_folder=bool(settings.decks), url=settings.url)
    )


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader("deckcheck.web"),
        autoescape=True,
        undefined=StrictUndefined,
        extensions=["jinja2.ext.i18n"],
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.install_null_translations(newstyle=True)  # type: ignore[attr-defined]
    return templates
