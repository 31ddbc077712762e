"""What an output of `check` declares."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from deckcheck.batch.run import Run
from deckcheck.decks.spans import Span
from deckcheck.reports.paths import relative_path
from deckcheck.rules.finding import Finding
from deckcheck.support.language import ENGLISH, Language
from deckcheck.support.messages import say
from deckcheck.support.origin import Origin


class RenderOptions(NamedTuple):
    colour: bool = False
    quiet: bool = False
    language: Language = ENGLISH
    language_for: Callable[[str], Language] | None = None
    """Gives the language with a code, for a player who has chosen their own."""


class Output(NamedTuple):
    name: str
    render: Callable[[Run, RenderOptions], str]
    """Passes users' text through `printable`, or escapes it."""
    opening: str
    """A pattern for how such a report starts, by which `-o` knows an earlier one that it may replace."""
    needs_decks: bool = False
    """Whether it shows the decks' cards, which a run otherwise lets go of."""


class Annotation(NamedTuple):
    """A finding for a CI service, which wants a line of a real file."""

    path: str
    line: int
    finding: Finding
    about: str = ""
    """The player, and the deck's label if the file has several."""
    spans: Sequence[Span] = ()
    """Empty for a deck in a cell, whose columns are not the file's."""

    def message_in(self, language: Language) -> str:
        message = self.finding.message_in(language)
        return f"{message} ({self.about})" if self.about else message


def annotations(run: Run) -> Iterator[Annotation]:
    for report in run.reports:
        # A program may have given the report another path.
        origin = report.origin if report.origin.path == report.path else Origin.named(report.path)
        for finding in report.findings:
            label = origin.label
            about = ", ".join(filter(None, (label and f"#{label}", report.who)))
            line, spans = report.line_offset + (finding.lines or [1])[0], () if report.is_row else finding.spans
            yield Annotation(relative_path(origin), line, finding, about, spans)
    if roster := run.roster:
        yield from (Annotation(relative_path(roster.origin), each.lines[0], each) for each in roster.missing.values())


def not_judged(run: Run) -> Iterator[str]:
    """A sentence for each file or entry that has no report."""
    yield from (
        say(
            "%(path)s (%(player)s) was superseded by %(other_path)s.",
            path=entry.path,
            player=entry.player,
            other_path=entry.by,
        )
        for entry in run.superseded
    )
    yield from (say("%(player)s has dropped.", player=player) for player in run.dropped)
    yield from (say("%(path)s was passed over, as not a deck.", path=path) for path in run.passed_over)
