"""check, side."""

import os
from pathlib import Path
from typing import Annotated

import typer

from deckcheck.batch.discovery import discover
from deckcheck.batch.judging import run_checks
from deckcheck.batch.run import Run
from deckcheck.cli.session import Json, Output, Session, with_session
from deckcheck.cli.terminal import complain, progress_bar, wants_colour, write
from deckcheck.reports.check import outputs, text
from deckcheck.reports.check.outputs import OUTPUTS, RenderOptions, short_path
from deckcheck.rules.judge import judge_siding
from deckcheck.sources.refresh import Refresher
from deckcheck.support.errors import InputError
from deckcheck.support.files import write_user_file
from deckcheck.support.wording import printable, unknown_choice

PROGRESS_FROM = 200


@with_session
def check(
    session: Session,
    paths: Annotated[
        list[str],
        typer.Argument(metavar="PATH...", help="Files, folders, zips, ydke:// links, or - for standard input."),
    ],
    as_json: Json = False,
    output_format: Annotated[str | None, typer.Option(metavar="NAME", help=f"One of {', '.join(OUTPUTS)}.")] = None,
    output: Output = None,
    strict: Annotated[bool, typer.Option("--strict", help="Let warnings fail the run too.")] = False,
    advice: Annotated[bool, typer.Option("--advice", help="Add advice. It never changes a verdict.")] = False,
    quiet: Annotated[bool, typer.Option("-q", "--quiet", help="Print only what is wrong.")] = False,
    only_decks: Annotated[
        bool, typer.Option("--only-decks", help="Pass over named files that are excluded or are not decks.")
    ] = False,
) -> None:
    """Judge decks, and give every problem with its line."""
    chosen = output_format or ("json" if as_json else "text")
    if chosen not in OUTPUTS:
        raise InputError(unknown_choice("output format", chosen, OUTPUTS))
    if as_json and chosen != "json":
        raise InputError(f"--json and --output-format {chosen} ask for different things.")
    session.resolver.refresher = Refresher(session.data.home)
    candidates = list(discover(paths, session.configs, as_found=only_decks))
    with progress_bar("Checking", wanted=not quiet and len(candidates) >= PROGRESS_FROM) as progress:
        run = run_checks(
            candidates,
            session.resolver,
            session.configs,
            strict=strict,
            advice=advice,
            keep_decks=chosen == "html",
            progress=progress,
        )
    if not run.reports and not only_decks:
        raise InputError(f"No deck found in {', '.join(map(short_path, paths))}.")
    if output:
        _refuse_to_replace_input(output, [*paths, *(report.path for report in run.reports)], session)
        write_user_file(Path(output), outputs.render(chosen, run, RenderOptions(quiet=quiet)).encode(), overwrite=True)
        for line in () if quiet else text.summary(run, RenderOptions()):
            complain(line)
    else:
        is_text = chosen == "text"
        write(outputs.render(chosen, run, RenderOptions(is_text and wants_colour(), quiet)), is_file=not is_text)
    raise typer.Exit(run.exit_status())


def _refuse_to_replace_input(output: str, inputs: list[str], session: Session) -> None:
    if not os.path.isfile(output):
        return
    read = [*inputs, session.flags.format or "", session.flags.banlist or ""]
    if output.lower().endswith(".ydk") or any(os.path.isfile(path) and os.path.samefile(path, output) for path in read):
        raise InputError("This is a deck or a file that the check reads. Write the report elsewhere.", path=output)


@with_session
def side(
    session: Session,
    registered: Annotated[str, typer.Argument(help="The deck as it was registered.")],
    sided: Annotated[str, typer.Argument(help="The deck after siding.")],
    as_json: Json = False,
) -> None:
    """Judge a change of decks between duels."""
    before = session.deck(registered)
    report = judge_siding(before, session.deck(sided), session.rules(before))
    run = Run([report])
    if as_json:
        write(outputs.render("json", run, RenderOptions()))
    else:
        path, look = printable(short_path(sided)), RenderOptions(wants_colour())
        lines = [text.finding_line(path, finding, look) for finding in report.findings]
        lines.append(f"{path}: {report.status} siding from {printable(short_path(registered))}")
        write("\n".join(lines) + "\n")
    raise typer.Exit(run.exit_status())
