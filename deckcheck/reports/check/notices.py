"""A CSV for a mail merge: a row for each player, with a message that is ready to send."""

from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from deckcheck.batch.run import Run
from deckcheck.decks.deck import LANGUAGE
from deckcheck.reports.check.csv_text import BYTE_ORDER_MARK, Paragraphs, csv_text
from deckcheck.reports.check.output import Output, RenderOptions
from deckcheck.reports.paths import short_path
from deckcheck.rules.report import Report, Verdict
from deckcheck.rules.syntax import USABLE_LISTS
from deckcheck.support.errors import InputError
from deckcheck.support.language import Language
from deckcheck.support.messages import say

if TYPE_CHECKING:
    from deckcheck.events.entrants import Entrant

_COLUMNS = ("name", "id", "email", "status", "message", "path")
_OPENINGS = {
    Verdict.LEGAL: say("Your deck list is legal in %(rules)s."),
    Verdict.ILLEGAL: say("Your deck list is not legal in %(rules)s."),
    Verdict.NEEDS_REVIEW: say("We could not confirm that your deck list is legal in %(rules)s."),
    Verdict.UNREADABLE: say("We could not read your deck list."),
}
_REQUESTS = {
    Verdict.ILLEGAL: say("Please send a corrected list."),
    Verdict.NEEDS_REVIEW: say("Please check these cards, and send a corrected list or tell us that they are right."),
    Verdict.UNREADABLE: say("Please send it again as %(usable_lists)s.", usable_lists=USABLE_LISTS),
    "missing": say("Please send it as %(usable_lists)s.", usable_lists=USABLE_LISTS),
}
_MOST_FINDINGS = 30


def render(run: Run, options: RenderOptions) -> str:
    from deckcheck.events.entrants import entrants_of

    rows: list[tuple[object, ...]] = [_COLUMNS]
    for entrant in entrants_of(run.reports, run.roster):
        player, paths = entrant.player, " ".join(short_path(report.path) for report in entrant.reports)
        message = Paragraphs(map(_language_of(entrant, options), _message(entrant)))
        rows.append((player.name, player.player_id, player.email, entrant.standing, message, paths))
    rows += [("", "", "", "passed-over", "", path) for path in run.passed_over]
    return csv_text(rows)


def _language_of(entrant: "Entrant", options: RenderOptions) -> Language:
    """The language in which the player handed in at a desk, or else the run's."""
    code = next(filter(None, (report.details.get(LANGUAGE) for report in entrant.reports)), None)
    with suppress(InputError):  # Its catalogue may be gone.
        return options.language_for(code) if code and options.language_for else options.language
    return options.language


def _message(entrant: "Entrant") -> Iterator[str]:
    yield say("Hello %(name)s,", name=entrant.player.name) if entrant.player.name else say("Hello,")
    if entrant.missing:
        yield say("You are registered, but we have no deck list under your name.")
    elif not entrant.reports:
        yield say("You have dropped from this event.")
    if entrant.superseded:
        yield say("You sent more than one list, and the latest counts.")
    for number, report in enumerate(entrant.reports, 1):
        opening = _OPENINGS[report.verdict].filled(rules=report.rules)
        yield (
            say("List %(number)s: %(verdict)s", number=number, verdict=opening) if len(entrant.reports) > 1 else opening
        )
        yield from _points(report)
    if entrant.own_standing in _REQUESTS:
        yield _REQUESTS[entrant.own_standing]


def _points(report: Report) -> Iterator[str]:
    findings = [finding for finding in report.findings if finding.severity != "advice"]
    for finding in findings[:_MOST_FINDINGS]:
        point = say("• Note: %(finding)s") if finding.severity == "warning" else say("• %(finding)s")
        yield point.filled(finding=finding.notice)
    if len(findings) > _MOST_FINDINGS:
        yield say("• There are %(number)s more.", number=len(findings) - _MOST_FINDINGS)


NOTICES = Output("notices", render, f"{BYTE_ORDER_MARK}?name,id,email,status,message")
