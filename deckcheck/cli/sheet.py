"""sheet."""

from pathlib import Path
from typing import Annotated

import typer

from deckcheck.batch.discovery import discover
from deckcheck.batch.judging import run_checks
from deckcheck.cli.session import Json, Session, with_session
from deckcheck.cli.terminal import answer, complain, warn
from deckcheck.formats.catalog import UPCOMING
from deckcheck.reports.check.outputs import RenderOptions, short_path
from deckcheck.reports.check.text import finding_line
from deckcheck.reports.sheet.content import sheet_for
from deckcheck.support.errors import EditRefused, InputError
from deckcheck.support.files import write_user_file
from deckcheck.support.wording import plural


@with_session
def sheet(
    session: Session,
    paths: Annotated[list[str], typer.Argument(metavar="PATH...", help="Decks, as for check.")],
    output: Annotated[str, typer.Option("-o", "--output", metavar="FILE.pdf", help="The PDF to write.")],
    player: Annotated[
        str | None, typer.Option("--player", "--name", help="'First Last', or 'Last Names, First'.")
    ] = None,
    player_id: Annotated[str | None, typer.Option("--player-id", "--id", help="The CARD GAME ID.")] = None,
    country: Annotated[str | None, typer.Option(help="The country of residence.")] = None,
    event: Annotated[str | None, typer.Option(help="The event's name. Its date is --date.")] = None,
    form: Annotated[str | None, typer.Option(metavar="FILE", help="Fill this copy of Konami's form instead.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Write a sheet for an illegal deck too.")] = False,
    as_json: Json = False,
) -> None:
    """Write the deck list to hand in at an event."""
    target = Path(output)
    if target.is_file() and (
        target.suffix.lower() != ".pdf" or (form and Path(form).exists() and target.samefile(form))
    ):
        raise InputError("This file is not an earlier sheet. Write the sheet elsewhere.", path=output)
    run = run_checks(list(discover(paths, session.configs)), session.resolver, session.configs, keep_decks=True)
    for report in run.reports:
        for finding in report.findings:
            complain(finding_line(short_path(report.path), finding, RenderOptions()))
    if not run.reports or run.totals()["unreadable"]:
        raise InputError(f"{'A deck cannot be read' if run.reports else 'No deck found'}, so no sheet was written.")
    if (illegal := run.totals()["illegal"]) and not force:
        warn(run.warnings)
        raise EditRefused(f"{plural(illegal, 'deck is', 'decks are')} illegal. Pass --force to write the sheet anyway.")
    given = {"player": player, "player-id": player_id, "country": country, "event": event}
    sheets = []
    for report in run.reports:
        assert report.deck and report.rules
        # The day that a fixed format is played as is not the day of the event.
        date = (session.flags.date or report.deck.date or "") if report.rules.format.date else report.rules.day
        sheets.append(sheet_for(report.deck, session.cards, given, "" if date == UPCOMING else date))
    if form:
        from deckcheck.reports.sheet.konami_form import fill_form

        pdf = fill_form(form, sheets)
    else:
        from deckcheck.reports.sheet.own_sheet import write_sheets

        pdf = write_sheets(sheets)
    write_user_file(target, pdf, overwrite=True)
    answer(
        as_json,
        {"path": output, "decks": len(sheets)},
        [f"Wrote {plural(len(sheets), 'deck')} to {output}."],
        run.warnings,
    )
