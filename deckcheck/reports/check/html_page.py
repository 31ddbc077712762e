"""The judges' board as one page that needs no network.

Its scripts and styles are the app's own files. Verdicts and findings are also in the markup, for a viewer that runs
no script.
"""

import base64
import hashlib
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from deckcheck.batch.run import Run
from deckcheck.events.entrants import STANDINGS, entrants_of
from deckcheck.reports.check.board import board_of
from deckcheck.reports.check.earlier_keys import earlier_keys
from deckcheck.reports.check.one_script import one_script
from deckcheck.reports.check.output import RenderOptions
from deckcheck.support.version import __version__
from deckcheck.support.wording import plural

_TEMPLATES = Path(__file__).with_name("templates")
_APP = Path(__file__).parents[2] / "web"
_STYLES = ("base", "controls", "verdict", "board")


def render(run: Run, options: RenderOptions) -> str:
    board = board_of(run)
    earlier = [earlier_keys(report) for entrant in entrants_of(run.reports, run.roster) for report in entrant.reports]
    script = one_script(_APP / "static", "board/offline.js")
    style = "".join((_APP / f"static/styles/{name}.css").read_text(encoding="utf-8") for name in _STYLES)
    environment = Environment(
        loader=FileSystemLoader([_TEMPLATES, _APP / "templates"]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"plural": plural, "digest": _digest}
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment.get_template("report.html").render(
        head=board["head"],
        rows=sorted(board["rows"], key=lambda row: (STANDINGS.index(row["standing"]), row["sort_name"])),
        data={**board, "earlier": earlier},
        logo=(_APP / "static/icon.svg").read_text(encoding="utf-8"),
        style=style,
        script=script,
        version=__version__,
    )


def _digest(text: str) -> str:
    """How a content security policy names an inline script or style."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
