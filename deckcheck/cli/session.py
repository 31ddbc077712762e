"""The options that mean the same on every command, and what a command makes of them."""

import inspect
import os
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any

import typer

from deckcheck.batch.config import Config, Configs
from deckcheck.batch.discovery import one_source
from deckcheck.batch.resolver import RulesResolver
from deckcheck.decks.deck import Deck
from deckcheck.decks.files.reading import deck_from_bytes
from deckcheck.formats.catalog import RulesRequest
from deckcheck.formats.ruleset import Ruleset
from deckcheck.rules.finding import Finding, not_ignored
from deckcheck.store.data import Data

Json = Annotated[bool, typer.Option("--json", help="Print JSON, and nothing else.")]
Force = Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")]
Output = Annotated[str | None, typer.Option("-o", "--output", metavar="FILE", help="Write to this file.")]
DeckPath = Annotated[str, typer.Argument(metavar="DECK", help="A deck file, a ydke:// link, or - for standard input.")]


class Session:
    def __init__(self, flags: RulesRequest, use_config: bool) -> None:
        self.flags = flags
        self.data = Data()
        self.cards = self.data.cards
        self.configs = Configs(use_config)
        self.resolver = RulesResolver(self.data, flags)
        self.catalog = self.resolver.catalog

    def deck(self, path: str) -> Deck:
        return deck_from_bytes(one_source(path).load(path), path, self.cards)

    def config(self, deck: Deck | None = None) -> Config:
        """That of the deck's folder, or of the working folder."""
        return self.configs.by_folder[one_source(deck.path).folder if deck else os.curdir]

    def choice(self, deck: Deck | None = None) -> RulesRequest:
        return self.resolver.choice_for(deck or Deck(), self.config(deck))

    def rules(self, deck: Deck | None = None) -> Ruleset:
        return self.resolver.rules_for(deck or Deck(), self.config(deck))

    def warnings(self, rules: Ruleset, deck: Deck | None = None) -> list[Finding]:
        return not_ignored(self.resolver.warnings(rules), self.config(deck).ignore)


def _complete_format(incomplete: str) -> list[str]:
    return [name for name in Data().catalog().names if name.startswith(incomplete)]


def _open_session(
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
        typer.Option("-d", "--date", metavar="YYYY-MM-DD", help="The day of play, or 'upcoming'. Default: today."),
    ] = None,
    banlist: Annotated[
        str | None, typer.Option(metavar="FILE", help="Use this list, YAML or lflist.conf, in place of the format's.")
    ] = None,
    banlist_name: Annotated[str | None, typer.Option(metavar="NAME", help="Pick one list from that file.")] = None,
    points: Annotated[int | None, typer.Option(min=0, metavar="N", help="The points cap, in Genesys.")] = None,
    no_config: Annotated[bool, typer.Option("--no-config", help="Read no configuration file.")] = False,
) -> Session:
    return Session(RulesRequest(format, date, banlist, banlist_name, points), not no_config)


def with_session(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command the shared options in place of its first parameter, a Session."""
    shared = inspect.signature(_open_session).parameters
    own = list(inspect.signature(command).parameters.values())[1:]

    @wraps(command)
    def run(**options: Any) -> None:
        command(_open_session(**{name: options.pop(name) for name in shared}), **options)

    parameters = [*own, *shared.values()]
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run
