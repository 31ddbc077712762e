"""What the app's pages and the judges' offline page have in common: templates that speak a language."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from deckcheck.support.catalogues import catalogue_of
from deckcheck.support.language import Catalogue

APP = Path(__file__).parents[1] / "web"
_FOLDERS = (Path(__file__).parent / "check/templates", APP / "templates")
_COUNTS = range(200)
"""Plural rules repeat from 100 on, so a script needs the form of only these."""


@lru_cache(32)
def templates_in(code: str) -> Environment:
    """The templates in a language, which never change. They have `lang` and, for a page's scripts, `words`."""
    catalogue = catalogue_of(code) or Catalogue()
    messages = catalogue.messages

    def gettext(message: str) -> str:
        return messages.get(message, [message])[0]

    def ngettext(one: str, many: str, count: int) -> str:
        forms: Sequence[str] | None = messages.get(one)
        return forms[catalogue.form_for(count)] if forms else one if count == 1 else many

    templates = Environment(
        loader=FileSystemLoader(_FOLDERS),
        autoescape=True,
        undefined=StrictUndefined,
        extensions=["jinja2.ext.i18n"],
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.install_gettext_callables(gettext, ngettext, newstyle=True)  # type: ignore[attr-defined]
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    templates.globals |= {
        "lang": code if messages else "en",
        "words": {
            "language": code,
            "messages": {key: messages[key] for key in catalogue.for_scripts},
            "forms": list(map(catalogue.form_for, _COUNTS)) if messages else [],
        },
    }
    return templates
