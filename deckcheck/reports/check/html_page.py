"""The judges' board as one page that needs no network.

Its scripts and styles are the app's own files. Verdicts and findings are also in the markup, for a viewer that runs
no script.
"""

import base64
import hashlib

from deckcheck.batch.run import Run
from deckcheck.events.entrants import STANDINGS, entrants_of
from deckcheck.reports.check.board import board_of
from deckcheck.reports.check.earlier_keys import earlier_keys
from deckcheck.reports.check.one_script import one_script
from deckcheck.reports.check.output import RenderOptions
from deckcheck.reports.pages import APP, templates_in
from deckcheck.support.messages import term
from deckcheck.support.version import __version__

_STYLES = ("base", "controls", "verdict", "board")


def render(run: Run, options: RenderOptions) -> str:
    board = board_of(run, options.language)
    earlier = [earlier_keys(report) for entrant in entrants_of(run.reports, run.roster) for report in entrant.reports]
    script = one_script(APP / "static", "board/offline.js")
    style = "".join((APP / f"static/styles/{name}.css").read_text(encoding="utf-8") for name in _STYLES)
    return (
        templates_in(options.language.code)
        .get_template("report.html")
        .render(
            digest=_digest,
            standings={standing: options.language(term(standing)) for standing in STANDINGS},
            head=board["head"],
            rows=sorted(board["rows"], key=lambda row: (STANDINGS.index(row["standing"]), row["sort_name"])),
            data={**board, "earlier": earlier},
            logo=(APP / "static/icon.svg").read_text(encoding="utf-8"),
            style=style,
            script=script,
            version=__version__,
        )
    )


def _digest(text: str) -> str:
    """How a content security policy names an inline script or style."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
