"""What `check` does once its arguments are understood. It needs no Typer, so that plain_check.py can call it."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from deckcheck.cli.terminal import Voice, complain, progress_bar, wants_colour, write
from deckcheck.reports.check import text
from deckcheck.reports.check.output import Output, RenderOptions
from deckcheck.reports.check.table import output_named
from deckcheck.support.errors import InputError
from deckcheck.support.language import ENGLISH, Language
from deckcheck.support.parallel import usable_cores
from deckcheck.workspace.checking import CheckRun
from deckcheck.workspace.options import FormatOptions
from deckcheck.workspace.workspace import Workspace

PROGRESS_FROM = 200


def open_workspace(no_config: bool = False, offline: bool = False, columns: Iterable[str] = ()) -> Workspace:
    """With the settings in which a command differs from a library call. Each of `columns` is ROLE=HEADER."""
    return Workspace(
        use_config=not no_config,
        follow_deck_paths=True,
        refresh=True,
        offline=offline,
        processes=usable_cores(),
        columns={role.strip().lower(): header for role, _, header in (each.partition("=") for each in columns)},
    )


def run_check(
    workspace: Workspace,
    rules: FormatOptions,
    paths: list[str],
    *,
    as_json: bool = False,
    output_format: str | None = None,
    target: str | None = None,
    roster: str | None = None,
    strict: bool = False,
    advice: bool = False,
    short_names: bool = False,
    with_cards: bool = False,
    quiet: bool = False,
    only_decks: bool = False,
    governed: bool = False,
    update: bool = False,
    force: bool = False,
    language: Language = ENGLISH,
) -> int:
    """Prints the result, or saves it to `target`, and returns the exit status."""
    chosen = chosen_output(as_json, output_format, with_cards)
    with (
        _annotating_failure(chosen.name == "github", target, language),
        progress_bar("Checking", wanted=not quiet, from_total=PROGRESS_FROM) as progress,
    ):
        run = workspace.check_paths(
            paths,
            strict=strict,
            advice=advice,
            short_names=short_names,
            only_decks=only_decks,
            governed=governed,
            update=update,
            keep_decks=chosen.needs_decks,
            with_cards=with_cards,
            progress=progress,
            roster=roster,
            **rules,
        )
    inputs = [*paths, str(rules.get("format")), str(rules.get("banlist"))]
    return show_run(run, chosen, target, inputs, RenderOptions(quiet=quiet, language=language), force=force)


def chosen_output(as_json: bool, output_format: str | None, with_cards: bool) -> Output:
    chosen = output_named(output_format or ("json" if as_json else "text"))
    if as_json and chosen.name != "json":
        raise InputError(f"--json and --output-format {chosen.name} ask for different things.")
    if with_cards and chosen.name != "json":
        raise InputError("--with-cards adds to the JSON, so pass --json too.")
    return chosen


def show_run(
    run: CheckRun, chosen: Output, target: str | None, inputs: list[str], options: RenderOptions, *, force: bool
) -> int:
    """Prints it, or saves it to `target`, which may be none of `inputs`. Returns the exit status."""
    _, quiet, language, language_for = options
    if target:
        run.save(
            target, chosen.name, quiet=quiet, force=force, inputs=inputs, language=language, language_for=language_for
        )
        for line in () if quiet else text.summary(run, options):
            complain(line)
    else:
        is_text = chosen is text.TEXT
        write(chosen.render(run, options._replace(colour=is_text and wants_colour())), is_file=not is_text)
    if chosen.name == "github" and (summary := os.environ.get("GITHUB_STEP_SUMMARY")):
        Voice(language).caution(run.add_to_job_summary(summary, language))
    return run.exit_status()


@contextmanager
def _annotating_failure(wanted: bool, target: str | None, language: Language) -> Iterator[None]:
    """A broken configuration, format or list stops the run, and a pull request should show where."""
    try:
        yield
    except InputError as error:
        if wanted:
            from deckcheck.reports.check.github import failure_command
            from deckcheck.reports.check.job_summary import failure_summary
            from deckcheck.workspace.checking import append_to_summary

            write("" if target else failure_command(error, language), is_file=True)
            if summary := os.environ.get("GITHUB_STEP_SUMMARY"):
                Voice(language).caution(append_to_summary(summary, failure_summary(error, language)))
        raise
