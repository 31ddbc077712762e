"""Deck sheets."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from deckcheck.batch.discovery import discover
from deckcheck.batch.judging import judge_all
from deckcheck.batch.resolver import RulesResolver
from deckcheck.batch.run import Run
from deckcheck.formats.request import UPCOMING
from deckcheck.reports.check.output import RenderOptions
from deckcheck.reports.check.text import finding_line
from deckcheck.reports.paths import short_path
from deckcheck.reports.sheet.content import Sheet, is_earlier_sheet, sheet_for
from deckcheck.rules.finding import Finding, document
from deckcheck.rules.judge import JudgeOptions
from deckcheck.support.errors import DeckcheckError, EditRefused, InputError
from deckcheck.support.wording import plural
from deckcheck.workspace.saving import save_output


class Sheets(NamedTuple):
    pdf: bytes
    path: str | None
    decks: int
    problems: Sequence[str]
    """The decks' findings, a line each."""
    warnings: Sequence[Finding]

    def to_dict(self) -> dict[str, Any]:
        return document(self.warnings, path=self.path, decks=self.decks)


def make_sheets(
    resolver: RulesResolver,
    paths: Sequence[str],
    output: str | None,
    details: Mapping[str, str | None],
    form: str | None,
    force: bool,
) -> Sheets:
    """An error that stops the sheets has the decks' findings as its notes."""
    run = judge_all(list(discover(paths, resolver.configs)), resolver, JudgeOptions())
    problems = [
        finding_line(short_path(r.path), finding, RenderOptions()) for r in run.reports for finding in r.findings
    ]
    if error := _obstacle(run, force):
        for line in (*problems, *(finding_line("", warning, RenderOptions()) for warning in run.warnings)):
            error.add_note(line)
        raise error
    sheets = _sheets(run, resolver, details)
    if form:
        from deckcheck.reports.sheet.konami_form import fill_form

        pdf = fill_form(form, sheets)
    else:
        from deckcheck.reports.sheet.own_sheet import write_sheets

        pdf = write_sheets(sheets)
    if output:
        inputs = [*paths, *(report.path for report in run.reports), form or ""]
        # `force` is also how an illegal deck gets a sheet, so it never lets a PDF replace another kind of file.
        save_output(output, pdf, "sheet", is_earlier_sheet, inputs, force and output.lower().endswith(".pdf"))
    return Sheets(pdf, output, len(sheets), problems, run.warnings)


def _obstacle(run: Run, force: bool) -> DeckcheckError | None:
    if not run.reports or run.totals()["unreadable"]:
        return InputError(f"{'A deck cannot be read' if run.reports else 'No deck found'}, so no sheet was written.")
    if (illegal := run.totals()["illegal"]) and not force:
        return EditRefused(
            f"{plural(illegal, 'deck is', 'decks are')} illegal. Pass --force to write the sheet anyway."
        )
    return None


def _sheets(run: Run, resolver: RulesResolver, details: Mapping[str, str | None]) -> list[Sheet]:
    sheets = []
    for report in run.reports:
        assert report.deck and report.rules
        # The day that a fixed format is played as is not the day of the event.
        date = (resolver.request.date or report.deck.date or "") if report.rules.is_fixed_day else report.rules.day
        sheets.append(sheet_for(report.deck, run.cards[report.rules.game], details, "" if date == UPCOMING else date))
    return sheets
