"""A CSV for a mail merge: a row for each player, with a message that is ready to send."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from deckcheck.batch.run import Run
from deckcheck.reports.check.csv_text import BYTE_ORDER_MARK, Paragraphs, csv_text
from deckcheck.reports.check.output import Output, RenderOptions
from deckcheck.reports.paths import short_path
from deckcheck.rules.report import Report, Verdict
from deckcheck.rules.syntax import USABLE_LISTS

if TYPE_CHECKING:
    from deckcheck.events.entrants import Entrant

_COLUMNS = ("name", "id", "email", "status", "message", "path")
_OPENINGS = {
    Verdict.LEGAL: "Your deck list is legal in {rules}.",
    Verdict.ILLEGAL: "Your deck list is not legal in {rules}.",
    Verdict.NEEDS_REVIEW: "We could not confirm that your deck list is legal in {rules}.",
    Verdict.UNREADABLE: "We could not read your deck list.",
}
_REQUESTS = {
    Verdict.ILLEGAL: "Please send a corrected list.",
    Verdict.NEEDS_REVIEW: "Please check these cards, and send a corrected list or tell us that they are right.",
    Verdict.UNREADABLE: f"Please send it again as {USABLE_LISTS}.",
    "missing": f"Please send it as {USABLE_LISTS}.",
}
_MOST_FINDINGS = 30


def render(run: Run, options: RenderOptions) -> str:
    from deckcheck.events.entrants import entrants_of

    rows: list[tuple[object, ...]] = [_COLUMNS]
    for entrant in entrants_of(run.reports, run.roster):
        player, paths = entrant.player, " ".join(short_path(report.path) for report in entrant.reports)
        rows.append(
            (player.name, player.player_id, player.email, entrant.standing, Paragraphs(_message(entrant)), paths)
        )
    rows += [("", "", "", "passed-over", "", path) for path in run.passed_over]
    return csv_text(rows)


def _message(entrant: "Entrant") -> Iterator[str]:
    yield f"Hello {entrant.player.name}," if entrant.player.name else "Hello,"
    if entrant.missing:
        yield "You are registered, but we have no deck list under your name."
    elif not entrant.reports:
        yield "You have dropped from this event."
    if entrant.superseded:
        yield "You sent more than one list, and the latest counts."
    for number, report in enumerate(entrant.reports, 1):
        opening = _OPENINGS[report.verdict].format(rules=report.rules)
        yield f"List {number}: {opening}" if len(entrant.reports) > 1 else opening
        yield from _points(report)
    if entrant.own_standing in _REQUESTS:
        yield _REQUESTS[entrant.own_standing]


def _points(report: Report) -> Iterator[str]:
    findings = [finding for finding in report.findings if finding.severity != "advice"]
    for finding in findings[:_MOST_FINDINGS]:
        yield f"• {'Note: ' if finding.severity == 'warning' else ''}{finding.notice}"
    if len(findings) > _MOST_FINDINGS:
        yield f"• There are {len(findings) - _MOST_FINDINGS} more."


NOTICES = Output("notices", render, f"{BYTE_ORDER_MARK}?name,id,email,status,message")
