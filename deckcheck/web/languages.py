"""Which language a page is in."""

import re
from collections.abc import Iterator
from functools import cache

from babel import Locale
from fastapi import Request

from deckcheck.workspace.languages import language_codes

COOKIE = "deckcheck-lang"
"""The page's switch sets it."""
_TRADITIONAL_CHINESE = r"zh-(hant|tw|hk|mo)\b"


def page_language(request: Request, otherwise: str) -> str:
    """The code of the page's language: the address's, the switch's, or the first of the browser's that we have."""
    codes = {code.lower(): code for code in language_codes()}
    chosen = (request.query_params.get("lang"), request.cookies.get(COOKIE))
    for tag in (tag.lower() for tag in (*chosen, *_accepted(request.headers.get("accept-language", ""))) if tag):
        if tag.startswith("zh"):
            tag = "zh-tw" if re.match(_TRADITIONAL_CHINESE, tag) else "zh-cn"
        if code := codes.get(tag) or codes.get(tag.partition("-")[0]):
            return code
    return otherwise


@cache
def language_choices() -> dict[str, str]:
    """By code, what each language calls itself."""
    locales = {code: Locale.parse(code, sep="-") for code in language_codes()}
    names = {code: locale.get_language_name() or code for code, locale in locales.items()}
    scripts = {code: f" ({locale.get_script_name()})" if locale.script else "" for code, locale in locales.items()}
    return {code: name[0].upper() + name[1:] + scripts[code] for code, name in names.items()}


def _accepted(header: str) -> Iterator[str]:
    """The tags of an Accept-Language header, the most wanted first."""
    found = re.findall(r"([A-Za-z][\w-]*)\s*(?:;\s*q=([01](?:\.\d*)?))?", header[:500])
    weighted = sorted(((tag, float(weight or 1)) for tag, weight in found), key=lambda pair: -pair[1])
    return (tag for tag, weight in weighted if weight)
