"""convert."""

import os
from typing import Annotated

import typer

from deckcheck.cli.failures import fail_for
from deckcheck.cli.session import Force, Output, Session, file_named, with_reading_session
from deckcheck.cli.terminal import complain, write
from deckcheck.decks.files.writing import writable_formats
from deckcheck.reports.check.text import finding_line, passed_over_lines
from deckcheck.support.errors import InputError
from deckcheck.support.wording import plural
from deckcheck.workspace.converting import Conversion


@with_reading_session
def convert(
    session: Session,
    path: Annotated[
        str, typer.Argument(metavar="DECK", help="A deck file, a link, a folder, or - for standard input.")
    ],
    to: Annotated[
        str | None, typer.Option(metavar="|".join(writable_formats()), help="Default: by the extension of -o.")
    ] = None,
    output: Output = None,
    force: Force = False,
    period: Annotated[
        bool, typer.Option("--period", help="In Goat and Edison, write the passcodes that the simulators allow.")
    ] = False,
    anonymous: Annotated[
        bool, typer.Option("--anonymous", help="Leave out the player's ID, email address and timestamp.")
    ] = False,
) -> None:
    """Write a deck, or a folder of decks, in another file format."""
    target = file_named(output)
    if not os.path.isdir(path):
        converted = session.workspace.convert(
            session.deck(path),
            to,
            target,
            force=force,
            period=period,
            anonymous=anonymous,
            language=session.language,
            **session.rules,
        )
        if not target:
            write(converted.text, is_file=True)
        _warn_of(session, converted, path, "")
        return
    if not (to and target):
        raise InputError("To convert a folder, say what to write with --to, and into which folder with -o.")
    found = session.workspace.convert_folder(
        path, to, target, force=force, period=period, anonymous=anonymous, language=session.language, **session.rules
    )
    for deck in found.decks:
        _warn_of(session, deck.conversion, deck.source, f"{deck.source}: ")
    wrote = f"Wrote {plural(len(found.decks), 'deck')} to {target}."
    session.voice.tell([wrote, *passed_over_lines(found.passed_over)])
    fail_for(found.failures.values())


def _warn_of(session: Session, converted: Conversion, path: str, prefix: str) -> None:
    for warning in converted.warnings:
        complain(finding_line(path, warning, session.render_options))
    session.voice.caution(prefix + session.language(caveat) for caveat in converted.caveats)
