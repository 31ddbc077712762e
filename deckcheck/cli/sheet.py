"""sheet."""

from typing import Annotated

import typer

from deckcheck.cli.session import Json, Roster, Session, file_named, with_reading_session
from deckcheck.cli.terminal import complain, write
from deckcheck.support.errors import InputError
from deckcheck.support.wording import plural


@with_reading_session
def sheet(
    session: Session,
    paths: Annotated[list[str], typer.Argument(metavar="PATH...", help="Decks, as for check.")],
    output: Annotated[
        str, typer.Option("-o", "--output", metavar="FILE.pdf", help="The PDF to write, or - for standard output.")
    ],
    player: Annotated[
        str | None, typer.Option("--player", "--name", help="'First Last', or 'Last Names, First'.")
    ] = None,
    player_id: Annotated[str | None, typer.Option("--player-id", "--id", help="The CARD GAME ID.")] = None,
    country: Annotated[str | None, typer.Option(help="The country of residence.")] = None,
    event: Annotated[str | None, typer.Option(help="The event's name. Its date is --date.")] = None,
    form: Annotated[str | None, typer.Option(metavar="FILE", help="Fill this copy of Konami's form instead.")] = None,
    roster: Roster = None,
    force: Annotated[
        bool, typer.Option("--force", help="Accept illegal decks, skip unreadable ones, replace another PDF.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Write the deck list to hand in at an event."""
    if as_json and not file_named(output):
        raise InputError("--json and -o - both ask for standard output.")
    sheets = session.workspace.sheet(
        paths,
        file_named(output),
        player=player,
        player_id=player_id,
        country=country,
        event=event,
        form=form,
        roster=roster,
        force=force,
        language=session.language,
        **session.rules,
    )
    for problem in sheets.problems:
        complain(session.language(problem))
    skipped = (
        f" Skipped {plural(len(sheets.skipped), 'unreadable entry', 'unreadable entries')}." if sheets.skipped else ""
    )
    if sheets.path:
        session.voice.answer(
            as_json, sheets, [f"Wrote {plural(sheets.decks, 'deck')} to {output}.{skipped}"], sheets.warnings
        )
    else:
        write(sheets.pdf)
        session.voice.warn(sheets.warnings)
    raise typer.Exit(sheets.exit_status())
