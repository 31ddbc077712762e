"""lsp."""

from typing import Annotated

import typer

from deckcheck.cli.common_options import language_of
from deckcheck.workspace.workspace import Workspace


def lsp(
    context: typer.Context,
    stdio: Annotated[bool, typer.Option("--stdio", help="The only way, which some editors ask for by name.")] = True,
) -> None:
    """Check decks in an editor as you type. The editor starts this language server."""
    from deckcheck.lsp.server import DeckServer

    workspace = Workspace(follow_deck_paths=True, offline=True)
    DeckServer(workspace, language_of(context)).start_io()
