"""The options that mean the same on every command, and what a command makes of them."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any, NamedTuple

import typer

from deckcheck.cli.check_run import open_workspace
from deckcheck.cli.common_options import language_code, with_parameters
from deckcheck.cli.terminal import Voice
from deckcheck.cli.wildcards import expand_path, expand_paths
from deckcheck.decks.deck import Deck
from deckcheck.reports.check.output import RenderOptions
from deckcheck.support.language import Language
from deckcheck.workspace.options import FormatOptions, RuleOptions
from deckcheck.workspace.workspace import Workspace

STANDARD_OUTPUT = "-"
_WILDCARDS: dict[str, Callable[[Any], Any]] = {
    **dict.fromkeys(("paths", "decks"), expand_paths),
    **dict.fromkeys(("path", "opponent", "banlist", "roster", "collection", "form", "script"), expand_path),
}
"""The parameters that name files to read or edit, and so take wildcards on Windows."""

Json = Annotated[bool, typer.Option("--json", help="Print JSON, and nothing else.")]
Force = Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")]
Output = Annotated[
    str | None, typer.Option("-o", "--output", metavar="FILE", help="Write to this file, or - for standard output.")
]
Roster = Annotated[
    str | None, typer.Option("--roster", metavar="FILE", help="A table of the registered players' names and IDs.")
]
Collection = Annotated[
    str | None, typer.Option(metavar="FILE", help="Keep to the cards that you own, in any readable format.")
]
OnlyDecks = Annotated[
    bool, typer.Option("--only-decks", help="Pass over named files that are excluded or are not decks.")
]
DeckPath = Annotated[str, typer.Argument(metavar="DECK", help="A deck file, a ydke:// link, or - for standard input.")]


class Session(NamedTuple):
    workspace: Workspace
    rules: FormatOptions
    language: Language

    @property
    def voice(self) -> Voice:
        return Voice(self.language)

    @property
    def render_options(self) -> RenderOptions:
        return RenderOptions(language=self.language)

    def owning(self, collection: str | None) -> RuleOptions:
        return {**self.rules, "collection": collection}

    def deck(self, path: str) -> Deck:
        return self.workspace.load_deck(expand_path(path), **self.rules)

    def two_decks(self, first: str, second: str) -> tuple[Deck, Deck]:
        """A name in the second means a card of the first's game."""
        deck = self.deck(first)
        return deck, self.workspace.load_deck(expand_path(second), like=deck, **self.rules)


def file_named(output: str | None) -> str | None:
    """The file that -o names, or None for standard output."""
    return None if output in ("", STANDARD_OUTPUT) else output


def _complete_format(incomplete: str) -> list[str]:
    return [format.name for format in Workspace().formats().formats if format.name.startswith(incomplete)]


def _open_session(
    context: typer.Context,
    format: Annotated[
        str | None,
        typer.Option(
            "-f",
            "--format",
            metavar="NAME|FILE",
            help="The game format. Default: tcg.",
            autocompletion=_complete_format,
        ),
    ] = None,
    date: Annotated[
        str | None,
        typer.Option("-d", "--date", metavar="YYYY-MM-DD", help="The day of play; or today, previous or upcoming."),
    ] = None,
    banlist: Annotated[
        str | None,
        typer.Option(metavar="PATH", help="Use this list, or folder of dated lists, in place of the format's."),
    ] = None,
    banlist_name: Annotated[str | None, typer.Option(metavar="NAME", help="Pick one list from that file.")] = None,
    points: Annotated[int | None, typer.Option(min=0, metavar="N", help="The points cap, in Genesys.")] = None,
    no_config: Annotated[bool, typer.Option("--no-config", help="Read no configuration file.")] = False,
    column: Annotated[
        list[str] | None,
        typer.Option(metavar="ROLE=HEADER", help="Name a sign-up sheet's name, id, email, time or deck column."),
    ] = None,
) -> Session:
    workspace = open_workspace(no_config, context.meta.get("offline", False), column or ())
    rules = FormatOptions(format=format, date=date, banlist=banlist, banlist_name=banlist_name, points=points)
    return Session(workspace, rules, workspace.language(language_code(context)))


def with_session(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command the shared options in place of its first parameter, a Session."""
    return _with_options(command, without="column")


def with_reading_session(command: Callable[..., None]) -> Callable[..., None]:
    """The same for a command that only reads decks, and so can take them from a sign-up sheet."""
    return _with_options(command)


def _with_options(command: Callable[..., None], without: str = "") -> Callable[..., None]:
    shared = {name: option for name, option in inspect.signature(_open_session).parameters.items() if name != without}
    own = list(inspect.signature(command).parameters.values())[1:]

    @wraps(command)
    def run(**options: Any) -> None:
        options |= {name: expand(options[name]) for name, expand in _WILDCARDS.items() if options.get(name)}
        command(_open_session(**{name: options.pop(name) for name in shared}), **options)

    context, *options = shared.values()
    return with_parameters(run, [context, *own, *options])
