"""convert."""

from typing import Annotated

import typer

from deckcheck.cli.session import DeckPath, Force, Output, Session, file_named, with_reading_session
from deckcheck.cli.terminal import caution, complain, write
from deckcheck.decks.files.writing import writable_formats
from deckcheck.reports.check.output import RenderOptions
from deckcheck.reports.check.text import finding_line


@with_reading_session
def convert(
    session: Session,
    path: DeckPath,
    to: Annotated[
        str | None, typer.Option(metavar="|".join(writable_formats()), help="Default: by the extension of -o.")
    ] = None,
    output: Output = None,
    force: Force = False,
) -> None:
    """Write a deck in another file format."""
    converted = session.workspace.convert(session.deck(path), to, file_named(output), force=force, **session.rules)
    if not file_named(output):
        write(converted.text, is_file=True)
    for warning in converted.warnings:
        complain(finding_line(path, warning, RenderOptions()))
    caution(converted.caveats)
