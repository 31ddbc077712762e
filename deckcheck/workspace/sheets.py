"""Deck sheets."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from deckcheck.analysis.statistics import Row
from deckcheck.batch.judging import judge_all
from deckcheck.batch.resolver import RulesResolver
from deckcheck.batch.run import Run
from deckcheck.cards.index import CardIndex
from deckcheck.decks.deck import Deck
from deckcheck.decks.files.listing import local_name
from deckcheck.formats.games.table import GAMES
from deckcheck.reports.check.output import RenderOptions
from deckcheck.reports.check.text import finding_line, roster_lines
from deckcheck.reports.paths import short_path
from deckcheck.reports.sheet.content import Sheet, is_earlier_sheet, sheet_for
from deckcheck.rules.entrants import UNPRINTABLE_NAME, UnprintableName
from deckcheck.rules.entries import JudgeOptions
from deckcheck.rules.finding import Finding, document
from deckcheck.rules.report import Report
from deckcheck.support.days import DAY_WORDS
from deckcheck.support.errors import DeckcheckError, EditRefused, InputError
from deckcheck.support.language import ENGLISH, Language
from deckcheck.support.messages import say, say_count
from deckcheck.support.wording import printable
from deckcheck.workspace.entries import find_entries, open_roster
from deckcheck.workspace.inputs import read_input
from deckcheck.workspace.saving import save_output

if TYPE_CHECKING:
    from deckcheck.support import documents
    from deckcheck.support.source import Source
    from deckcheck.workspace.inputs import GivenRoster


class Sheets(NamedTuple):
    pdf: bytes
    path: str | None
    decks: int
    problems: Sequence[str]
    """The decks' findings, a line each."""
    warnings: Sequence[Finding]
    skipped: Sequence[str] = ()
    """The paths of the entries that could not be read."""
    missing: Sequence[str] = ()
    """The registered players who have no entry."""

    def exit_status(self) -> int:
        return 2 if self.skipped else 1 if self.missing else 0

    def to_dict(self, language: Language = ENGLISH) -> documents.Sheets:
        fields: documents.Sheets = {
            **document(self.warnings, self.problems),
            "path": self.path,
            "decks": self.decks,
            "skipped": list(self.skipped),
            "missing": list(self.missing),
        }
        return language.document(fields)


def make_sheets(
    resolver: RulesResolver,
    inputs: Sequence[str | Source | Deck],
    output: str | None,
    details: Mapping[str, str | None],
    form: str | Source | None,
    force: bool,
    roster_given: GivenRoster,
) -> Sheets:
    """An error that stops the sheets has the decks' findings as its notes."""
    roster = None if roster_given is None else open_roster(resolver, roster_given)
    entries = find_entries(resolver, inputs, roster_given, other_files=[output, form])
    run = judge_all(entries, resolver, JudgeOptions(), roster)
    options = RenderOptions(language=resolver.language)
    problems = [finding_line(r.origin.short_path, found, options) for r in run.reports for found in r.findings]
    problems += roster_lines(run, options)
    problems += [say("%(path)s: passed over, as not a deck", path=printable(path)) for path in run.passed_over]
    if error := _obstacle(run, force):
        for line in (*problems, *(finding_line("", warning, options) for warning in run.warnings)):
            error.add_note(line)
        raise error
    sheets = _sheets(run, resolver, details)
    if form:
        from deckcheck.reports.sheet.konami_form import fill_form

        origin, blank = read_input(form)
        pdf = fill_form(blank, origin.path, sheets)
    else:
        from deckcheck.reports.sheet.own_sheet import write_sheets

        pdf = write_sheets(sheets, resolver.language)
    if output:
        read = [each for each in (*inputs, *run.files_read(), form) if isinstance(each, str)]
        # `force` is also how an illegal deck gets a sheet, so it never lets a PDF replace another kind of file.
        save_output(output, pdf, "sheet", is_earlier_sheet, read, force and output.lower().endswith(".pdf"))
    skipped = [report.path for report in run.reports if report.deck is None]
    return Sheets(
        pdf, output, len(sheets), problems, [*run.warnings, *_unprintable(sheets)], skipped, list(map(str, run.missing))
    )


def _obstacle(run: Run, force: bool) -> DeckcheckError | None:
    unreadable = run.totals()["unreadable"]
    if unreadable == len(run.reports):
        return InputError(
            say("A deck cannot be read, so no sheet was written.")
            if run.reports
            else say("No deck found, so no sheet was written.")
        )
    if unreadable and not force:
        return InputError(say("A deck cannot be read, so no sheet was written. Pass --force to write the others."))
    if (illegal := run.totals()["illegal"]) and not force:
        refusal = say_count(
            "%(count)s deck is illegal. Pass --force to write the sheet anyway.",
            "%(count)s decks are illegal. Pass --force to write the sheet anyway.",
            illegal,
        )
        return EditRefused(refusal)
    return None


def _points_of(report: Report, resolver: RulesResolver) -> dict[str, Any]:
    if report.points is None or report.deck is None:
        return {}
    rules = resolver.judge_for(report.deck).rules
    held = filter(None, map(rules.cards.by_ref.__getitem__, report.deck.everything()))
    costs = {card.name: cost for card in held if (cost := rules.points.get(card.key))}
    return {
        "points": say("%(points)s of %(cap)s points", points=report.points, cap=rules.format.points),
        "costs": costs,
    }


def _sheets(run: Run, resolver: RulesResolver, details: Mapping[str, str | None]) -> list[Sheet]:
    sheets = []
    for report in run.reports:
        if report.deck is None or report.rules is None:
            continue
        # The day that a fixed format is played as is not the day of the event.
        date = (resolver.request.date or report.deck.date or "") if report.rules.is_fixed_day else report.rules.day
        sheet = sheet_for(
            report.deck,
            run.cards[report.rules.game],
            {**report.details, **{k: v for k, v in details.items() if v}},
            "" if date in DAY_WORDS else date,
        )._replace(**_points_of(report, resolver))
        sheets.append(_with_local_names(sheet, resolver.catalog.cards_of(GAMES[report.rules.game]), resolver.language))
    return sheets


def _with_local_names(sheet: Sheet, cards: CardIndex, language: Language) -> Sheet:
    """Only those that can be printed, and that read back as the same card."""
    from deckcheck.reports.sheet.lettering import can_print

    def renamed(row: Row) -> Row:
        name = row.card and local_name(row.card, cards, language.code)
        return row._replace(name=name) if name and can_print(name) else row

    return sheet._replace(columns={title: list(map(renamed, rows)) for title, rows in sheet.columns.items()})


def _unprintable(sheets: Sequence[Sheet]) -> list[Finding]:
    from deckcheck.reports.sheet.lettering import can_print

    texts = {text: short_path(sheet.path) for sheet in sheets for text in (sheet.player, sheet.country, sheet.event)}
    return [
        UNPRINTABLE_NAME.finding(UnprintableName(text, path)) for text, path in texts.items() if not can_print(text)
    ]
