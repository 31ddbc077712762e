"""What an output of `check` declares."""

from collections.abc import Callable
from typing import NamedTuple

from deckcheck.batch.run import Run
from deckcheck.rules.finding import Finding


class RenderOptions(NamedTuple):
    colour: bool = False
    quiet: bool = False


class Output(NamedTuple):
    name: str
    render: Callable[[Run, RenderOptions], str]
    """Passes users' text through `printable`, or escapes it."""
    opening: str
    """A pattern for how such a report starts, by which `-o` knows an earlier one that it may replace."""
    needs_decks: bool = False
    """Whether it shows the decks' cards, which a run otherwise lets go of."""


def first_line(finding: Finding) -> int:
    return finding.lines[0] if finding.lines else 1
