"""The app's pages. Each is a frame that its script fills."""

import re
from functools import cache

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

from deckcheck.support.days import today
from deckcheck.web.parameters import quick, settings_of
from deckcheck.workspace.reference import FormatDescription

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
    settings, template = settings_of(request), _templates().get_template(f"{page}.html")
    return template.render(
        page=page,
        formats=await quick(request, lambda workspace: workspace.formats().formats),
        era_name=_era_name,
        today=today(),
        has_folder=bool(settings.decks),
        public_url=f"{settings.url.rstrip('/')}/" if settings.url else "",
    )


def _era_name(format: FormatDescription) -> str:
    """As its description spells it, such as TeleDAD."""
    spelt = re.search(format.name.replace("-", "."), format.description, re.IGNORECASE)
    return spelt[0] if spelt else format.name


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
