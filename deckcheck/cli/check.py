"""check, side."""

from typing import Annotated

import typer

from deckcheck.cli.check_run import run_check
from deckcheck.cli.session import Json, OnlyDecks, Output, Roster, Session, file_named, with_reading_session
from deckcheck.cli.terminal import wants_colour, write
from deckcheck.reports.check import text
from deckcheck.reports.check.table import outputs
from deckcheck.reports.paths import short_path
from deckcheck.support.wording import printable

_OUTPUTS = ", ".join(output.name for output in outputs())
OutputFormat = Annotated[str | None, typer.Option(metavar="NAME", help=f"One of {_OUTPUTS}.")]
WithCards = Annotated[bool, typer.Option("--with-cards", help="List each deck's cards in the JSON.")]
Quiet = Annotated[bool, typer.Option("-q", "--quiet", help="Print only what is wrong.")]
ReplaceReport = Annotated[bool, typer.Option("--force", help="Let -o replace a file that is not an earlier report.")]


@with_reading_session
def check(
    session: Session,
    paths: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="PATH...", help="Files, forms, sign-up sheets, folders, zips, links, or - for standard input."
        ),
    ] = None,
    as_json: Json = False,
    output_format: OutputFormat = None,
    output: Output = None,
    roster: Roster = None,
    strict: Annotated[bool, typer.Option("--strict", help="Let warnings fail the run too.")] = False,
    advice: Annotated[bool, typer.Option("--advice", help="Add advice. It never changes a verdict.")] = False,
    short_names: Annotated[
        bool, typer.Option("--short-names", help='Accept clear short names, such as "Ash", with a warning.')
    ] = False,
    with_cards: WithCards = False,
    quiet: Quiet = False,
    only_decks: OnlyDecks = False,
    governed: Annotated[
        bool, typer.Option("--governed", help="For a named format, list or configuration file, check its decks.")
    ] = False,
    update: Annotated[bool, typer.Option("--update", help="Fetch new cards if that could settle a doubt.")] = False,
    force: ReplaceReport = False,
) -> None:
    """Judge decks, and give every problem with its line."""
    if not (paths or governed):
        raise typer.BadParameter("Give a file or a folder to check.", param_hint="'PATH...'")
    status = run_check(
        session.workspace, session.rules, paths or [], as_json=as_json, output_format=output_format,
        target=file_named(output), roster=roster, strict=strict, advice=advice, short_names=short_names, quiet=quiet,
        with_cards=with_cards, only_decks=only_decks, governed=governed, update=update, force=force,
        language=session.language,
    )  # fmt: skip
    raise typer.Exit(status)


@with_reading_session
def side(
    session: Session,
    registered: Annotated[str, typer.Argument(help="The deck as it was registered.")],
    sided: Annotated[str, typer.Argument(help="The deck after siding.")],
    as_json: Json = False,
) -> None:
    """Judge a change of decks between duels."""
    run = session.workspace.check_siding(*session.two_decks(registered, sided), **session.rules)
    (report,) = run.reports
    if as_json:
        write(run.render("json", language=session.language))
    else:
        path, options = printable(short_path(sided)), session.render_options._replace(colour=wants_colour())
        lines = [text.finding_line(path, finding, options) for finding in report.findings]
        lines.append(f"{path}: {report.verdict} siding from {printable(short_path(registered))}")
        write("\n".join(lines) + "\n")
    raise typer.Exit(run.exit_status())
