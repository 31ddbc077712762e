"""need, picture."""

from typing import Annotated

import typer

from deckcheck.cli.session import DeckPath, Force, Json, Session, file_named, with_reading_session
from deckcheck.cli.terminal import complain, progress_bar, write
from deckcheck.support.errors import InputError
from deckcheck.support.wording import plural
from deckcheck.workspace.shopping import CRAFT_POINTS


@with_reading_session
def need(
    session: Session,
    paths: Annotated[list[str], typer.Argument(metavar="DECK...", help="The decks to build.")],
    collection: Annotated[
        str | None, typer.Option(metavar="FILE", help="The cards that you own, in any readable format.")
    ] = None,
    together: Annotated[bool, typer.Option("--together", help="Give each deck copies of its own.")] = False,
    as_json: Json = False,
) -> None:
    """List the cards still to get, to paste into a shop."""
    found = session.workspace.need(
        map(session.deck, paths), collection, together=together, language=session.language, **session.rules
    )
    lines = [f"{row.copies} {found.local_names.get(row.name, row.name)}" for row in found.cards]
    if found.by_rarity is not None and lines:
        costs = (f"{rarity:<3}{plural(n, 'card'):>9}{n * CRAFT_POINTS:>7,} CP" for rarity, n in found.by_rarity.items())
        lines += ["", *costs]
    session.voice.answer(as_json, found, lines)
    session.voice.caution(found.caveats)
    if not (lines or as_json):
        complain("You have every card.")


@with_reading_session
def picture(
    session: Session,
    path: DeckPath,
    output: Annotated[
        str, typer.Option("-o", "--output", metavar="FILE.png", help="The image to write, or - for standard output.")
    ],
    art: Annotated[bool, typer.Option("--art", help="Fetch the artwork, once, into the data folder.")] = False,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Draw a deck as one image."""
    if as_json and not file_named(output):
        raise InputError("--json and -o - both ask for standard output.")
    with progress_bar("Fetching artwork") as progress:
        found = session.workspace.picture(
            session.deck(path),
            file_named(output),
            art=art,
            force=force,
            progress=progress,
            language=session.language,
            **session.rules,
        )
    if found.path:
        session.voice.answer(as_json, found, [f"Wrote {output}."], found.warnings)
    else:
        write(found.png)
        session.voice.warn(found.warnings)
    session.voice.caution(found.caveats)
