"""formats, rule, schema."""

from typing import Annotated

import typer

from deckcheck.cli.common_options import voice_of
from deckcheck.cli.session import Json
from deckcheck.cli.terminal import write
from deckcheck.reports.json_text import dumps
from deckcheck.reports.rule_pages import markdown_page, rule_lines
from deckcheck.workspace.workspace import Workspace

_KINDS = (
    "A file: deck, format, list or config. Or a document: report for check and side, edit for the editing commands, "
    "error, or another command's name, as in odds or banlist-show."
)


def formats(context: typer.Context, as_json: Json = False) -> None:
    """List the game formats."""
    found = Workspace().formats()
    voice_of(context).answer(
        as_json, found, (f"{f.name:<18}{f.date or 'any date':<12}{f.description}" for f in found.formats)
    )


def rule(
    context: typer.Context,
    name: Annotated[str | None, typer.Argument(metavar="[NAME]", help="As in error[NAME]. Default: list all.")] = None,
    markdown: Annotated[bool, typer.Option("--markdown", help="Write the manual's page of rules.")] = False,
    as_json: Json = False,
) -> None:
    """Explain a rule, with examples."""
    found = Workspace().rules(name)
    if markdown:
        write(markdown_page(found.rules), is_file=True)
    elif name:
        voice_of(context).answer(as_json, found, rule_lines(found.rules[0]))
    else:
        voice_of(context).answer(
            as_json, found, (f"{each.id:<20}{each.severity:<9}{each.summary}" for each in found.rules)
        )


def schema(
    kind: Annotated[str, typer.Argument(metavar="KIND", help=_KINDS)],
    as_json: Annotated[bool, typer.Option("--json", hidden=True)] = True,
) -> None:
    """Print the JSON Schema of a file or of a command's JSON."""
    write(dumps(Workspace().schema(kind)), is_file=True)
