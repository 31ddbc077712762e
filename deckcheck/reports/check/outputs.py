"""The outputs of `check`. Each is a module with `render(run, look) -> str`."""

import os
from importlib import import_module
from typing import NamedTuple

from deckcheck.batch.run import Run
from deckcheck.decks.files.reading import is_link
from deckcheck.rules.finding import Finding

OUTPUTS = {
    "text": "text",
    "json": "json_report",
    "csv": "csv_report",
    "html": "html_report",
    "github": "github",
    "sarif": "sarif",
    "junit": "junit",
}


class RenderOptions(NamedTuple):
    colour: bool = False
    quiet: bool = False


def render(output: str, run: Run, look: RenderOptions) -> str:
    text: str = import_module(f"deckcheck.reports.check.{OUTPUTS[output]}").render(run, look)
    return text


def short_path(path: str) -> str:
    return f"{path[:24]}..." if is_link(path) else "<stdin>" if path == "-" else path


def relative_path(path: str) -> str:
    """From the working folder, with forward slashes, as CI services want it."""
    if is_link(path) or path == "-":
        return "link" if is_link(path) else "stdin"
    try:
        return os.path.relpath(path).replace(os.sep, "/")
    except ValueError:  # On another Windows drive.
        return os.path.basename(path)


def first_line(finding: Finding) -> int:
    return finding.lines[0] if finding.lines else 1
