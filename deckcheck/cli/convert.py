"""convert."""

import os
from pathlib import Path
from typing import Annotated

import typer

from deckcheck.cli.session import DeckPath, Force, Output, Session, with_session
from deckcheck.cli.terminal import complain, write
from deckcheck.decks.files.writing import BY_EXTENSION, WRITERS, deck_to_text, left_behind
from deckcheck.formats.catalog import as_written_in, resolve_format_path
from deckcheck.support.errors import InputError
from deckcheck.support.files import write_user_file
from deckcheck.support.wording import listing


@with_session
def convert(
    session: Session,
    path: DeckPath,
    to: Annotated[str | None, typer.Option(metavar="|".join(WRITERS), help="Default: by the extension of -o.")] = None,
    output: Output = None,
    force: Force = False,
) -> None:
    """Write a deck in another file format."""
    to = to or BY_EXTENSION.get(Path(output or "").suffix.lower())
    if to is None:
        raise InputError(f"Say what to write with --to {'|'.join(WRITERS)}.")
    deck, flags = session.deck(path), session.flags
    format = flags.format or (deck.format and resolve_format_path(os.path.dirname(path), deck.format))
    deck = deck._replace(
        format=format and as_written_in(os.path.dirname(output or path), format),
        date=flags.date or (None if flags.format else deck.date),
    )
    text = deck_to_text(deck, to, session.cards)
    if output:
        write_user_file(Path(output), text.encode(), overwrite=force)
    else:
        write(text, is_file=True)
    for note in deck.notes:
        complain(f"{path}:{note.line}: warning[{note.rule}] {note.message}")
    if unknown := [
        session.cards.label(ref) for ref in dict.fromkeys(deck.everything()) if not session.cards.by_ref[ref]
    ]:
        complain(f"warning: unknown cards were kept as they were written: {', '.join(unknown[:10])}.")
    if lost := left_behind(deck, to):
        complain(f"warning: {to} has no place for the deck's {listing(lost)}.")
