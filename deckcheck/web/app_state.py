"""What a route reaches through its request: the app's parts, and the lanes that it hands a job to."""

from collections.abc import Callable
from functools import partial

from fastapi import Request

from deckcheck.support.language import ENGLISH, Language
from deckcheck.web.desks import Desks
from deckcheck.web.jobs import Upload
from deckcheck.web.lanes import Job, Lanes, Result
from deckcheck.web.rate import client_of
from deckcheck.web.settings import Settings


def settings_of(request: Request) -> Settings:
    settings: Settings = request.app.state.settings
    return settings


def desks_of(request: Request) -> Desks:
    desks: Desks = request.app.state.desks
    return desks


def lanes_of(request: Request) -> Lanes:
    lanes: Lanes = request.app.state.lanes
    return lanes


def language_of(request: Request) -> Language:
    """The language that `lang` asks for. The API heeds no header, since programs read its replies."""
    return lanes_of(request).workspace.language(request.query_params.get("lang", ENGLISH.code))


async def quick(request: Request, job: Job[Result]) -> Result:
    return await lanes_of(request).quick(client_of(request.scope), job)


async def costly(request: Request, job: Callable[..., Result], upload: Upload, **options: object) -> Result:
    return await lanes_of(request).costly(client_of(request.scope), partial(job, upload=upload, **options))


async def by_size(request: Request, job: Callable[..., Result], upload: Upload, **options: object) -> Result:
    """Runs a job in the quick lane, or in the costly one if its file is large or packed."""
    if upload.is_light(settings_of(request).limits.quick_body):
        return await quick(request, partial(job, upload=upload, **options))
    return await costly(request, job, upload, **options)
