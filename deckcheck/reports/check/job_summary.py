"""The whole result as Markdown, for GitHub's job summary. A step shows only ten annotations of a kind."""

import re

from deckcheck.batch.run import Run
from deckcheck.reports.check import text
from deckcheck.reports.check.output import RenderOptions
from deckcheck.support.errors import InputError
from deckcheck.support.language import Language
from deckcheck.support.messages import say
from deckcheck.support.wording import printable

_MOST_BYTES = 1_000_000
"""GitHub drops a step's summary that is over 1 MiB."""
_CUT_SHORT = say("The rest does not fit in a job summary. The step's log has every finding.")


def job_summary(run: Run, language: Language) -> str:
    headline = next(text.summary(run, RenderOptions(language=language)))
    body = text.render(run, RenderOptions(language=language))
    if len(body.encode()) > _MOST_BYTES:
        body = text.render(run, RenderOptions(quiet=True, language=language))
    if len(body.encode()) > _MOST_BYTES:
        whole_lines = body.encode()[:_MOST_BYTES].rpartition(b"\n")[0].decode()
        body = f"{whole_lines}\n{language(_CUT_SHORT)}\n"
    return _markdown(headline, body)


def failure_summary(error: InputError, language: Language) -> str:
    return _markdown(language(say("No deck was checked.")), f"error: {printable(language(error))}\n")


def _markdown(headline: str, body: str) -> str:
    # Users' text cannot end a block whose fence is longer than any run of backticks in it.
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", body)), default=0))
    return f"## deckcheck\n\n{headline}\n\n{fence}text\n{body}{fence}\n"
