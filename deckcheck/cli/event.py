"""event new, set, import, report, rule, history, poster, close, open, publish, export, erase."""

import os
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Annotated, Any

import typer

from deckcheck.cli.check import OutputFormat, Quiet, ReplaceReport, WithCards
from deckcheck.cli.check_run import chosen_output, open_workspace, show_run
from deckcheck.cli.common_options import common_options, language_of, voice_of, with_common_options
from deckcheck.cli.session import Force, Json, Output, Roster, Session, file_named, with_reading_session
from deckcheck.cli.terminal import Voice, is_interactive, write
from deckcheck.cli.wildcards import expand_paths
from deckcheck.reports.check.output import RenderOptions
from deckcheck.reports.check.text import passed_over_lines
from deckcheck.reports.json_text import dumps
from deckcheck.rules.report import Report
from deckcheck.support.errors import InputError
from deckcheck.support.wording import plural, some_of, unknown_choice
from deckcheck.web.addresses import LOCAL_ROOT, checked_root, event_link, is_only_local
from deckcheck.workspace.event.event import Event
from deckcheck.workspace.event.making_rulings import KINDS, Ruling
from deckcheck.workspace.saving import save_output
from deckcheck.workspace.workspace import Workspace

if TYPE_CHECKING:
    from deckcheck.support.event_documents import EventInfo

event = typer.Typer(name="event", add_completion=False, no_args_is_help=True, rich_markup_mode=None)
event.callback(help="Run an event's desk: take lists, rule on them and publish them.")(common_options)

File = Annotated[str, typer.Argument(metavar="FILE", help="The event's file.")]
Deadline = Annotated[
    str | None, typer.Option(metavar="TIME", help='With its zone, as in "2026-06-05 18:00 Europe/Berlin"; or none.')
]
Url = Annotated[
    str, typer.Option(metavar="PUBLIC", callback=checked_root, help="The address at which people reach `serve`.")
]
_PHASES = {"open": "Entries are open", "closed": "Entries are closed", "published": "The lists are public"}


def _command(name: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return lambda function: event.command(name)(with_common_options(function))


@_command("new")
@with_reading_session
def new(
    session: Session,
    file: File,
    name: Annotated[str, typer.Option("--name", metavar="NAME", help="What players know the event as.")],
    deadline: Deadline = None,
    roster: Roster = None,
    url: Url = LOCAL_ROOT,
    as_json: Json = False,
) -> None:
    """Make an event, and print its links."""
    made = session.workspace.new_event(file, name, deadline=deadline, roster=roster, **session.rules)
    lines = [
        *_status_lines(made.info),
        "",
        f"Players:     {event_link(url, made.slug)}",
        f"Judges:      {event_link(url, made.slug, 'judge', made.judge_key)}",
        f"Head judge:  {event_link(url, made.slug, 'head', made.head_key)}",
        "",
        "Keep the last two: the file holds no key, so they cannot be shown again.",
        f"The links work while this runs: deckcheck serve --event {file}"
        + (f" --url {url}" if url != LOCAL_ROOT else ""),
    ]
    session.voice.answer(as_json, made, lines)


@_command("set")
@with_reading_session
def set_(
    session: Session,
    file: File,
    name: Annotated[str | None, typer.Option("--name", metavar="NAME", help="The links stay as they are.")] = None,
    deadline: Deadline = None,
    roster: Roster = None,
    as_json: Json = False,
) -> None:
    """Change the name, the deadline, the roster or the rules. With no option, show them."""
    with session.workspace.open_event(file) as opened:
        opened.change(name=name, deadline=deadline, roster=roster, **session.rules)
        _show_status(session.voice, as_json, opened)


@_command("import")
def import_(
    context: typer.Context,
    file: File,
    paths: Annotated[list[str], typer.Argument(metavar="PATH...", help="Whatever `check` reads.")],
    column: Annotated[
        list[str] | None, typer.Option(metavar="ROLE=HEADER", help="Name a sign-up sheet's columns, as in `check`.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Take in a pile of entries, legal or not."""
    with _open(context, file, column or ()) as opened:
        done = opened.import_entries(expand_paths(paths))
    line = f"Added {plural(len(done.added), 'entry', 'entries')}."
    known = f" {plural(len(done.already_there), 'was', 'were')} there already." if done.already_there else ""
    voice = voice_of(context)
    voice.answer(as_json, done, [line + known, *passed_over_lines(done.passed_over)])
    voice.caution(done.caveats)


@_command("report")
def report(
    context: typer.Context,
    file: File,
    as_json: Json = False,
    output_format: OutputFormat = None,
    output: Output = None,
    with_cards: WithCards = False,
    quiet: Quiet = False,
    force: ReplaceReport = False,
) -> None:
    """Judge every entry, with the rulings applied."""
    chosen = chosen_output(as_json, output_format, with_cards)
    with _open(context, file) as opened:
        run = opened.report(with_cards=with_cards)
    options = RenderOptions(quiet=quiet, language=language_of(context), language_for=Workspace().language)
    raise typer.Exit(show_run(run, chosen, file_named(output), [file], options, force=force))


def _usage(kind: str) -> str:
    words = (*(field.upper() for field in KINDS[kind].needs), *(f"[{field.upper()}]" for field in KINDS[kind].may_have))
    return " ".join((kind, *words))


def rule(
    context: typer.Context,
    file: File,
    kind: Annotated[str, typer.Argument(metavar="RULING", help="One of those above.")],
    reason: Annotated[str, typer.Option(metavar="TEXT", help="Why. It is kept in the history.")],
    words: Annotated[list[str] | None, typer.Argument(metavar="WORD...", help="What the ruling is about.")] = None,
    url: Url = LOCAL_ROOT,
    as_json: Json = False,
) -> None:
    if kind not in KINDS:
        raise InputError(unknown_choice("ruling", kind, KINDS))
    given, names = words or [], KINDS[kind].needs + KINDS[kind].may_have
    fields: dict[str, Any] = dict(zip(names, given, strict=False))
    if not len(KINDS[kind].needs) <= len(given) <= len(names) or not fields.get("number", "0").isdecimal():
        raise InputError(f"Write it as: {_usage(kind)}. Put quotes around a name of several words.")
    if "number" in fields:
        fields["number"] = int(fields["number"])
    with _open(context, file) as opened:
        made = opened.rule(Ruling(kind=kind, reason=reason, **fields))
        link = [event_link(url, opened.info()["slug"], made["role"], made["key"])] if "key" in made else []
    _show(voice_of(context), as_json, made, [made["summary"], *link])


rule.__doc__ = "\n".join(
    [
        "Record a ruling of the head judge.\n\n\b",
        *(f"{_usage(name):<45}{kind.summary}" for name, kind in KINDS.items()),
        "\nAn ENTRY is a path from the report, a receipt or a player. A PLAYER is a name, an ID or an address.",
    ]
)
_command("rule")(rule)


@_command("history")
def history(
    context: typer.Context,
    file: File,
    rulings: Annotated[bool, typer.Option("--rulings", help="Only the head judge's rulings.")] = False,
    as_json: Json = False,
) -> None:
    """List every entry, change and ruling, with its number."""
    with _open(context, file) as opened:
        told = language_of(context).document(opened.history(only_rulings=rulings))
    lines = (
        f"{step['number']:>5}  {step['time'][:16].replace('T', ' ')} UTC  {step['summary']}"
        + (f" Reason: {step['reason']}" if step["reason"] else "")
        for step in told["steps"]
    )
    _show(voice_of(context), as_json, told, lines)


@_command("poster")
def poster(
    context: typer.Context, file: File, output: Output = None, url: Url = LOCAL_ROOT, force: Force = False
) -> None:
    """Write a PDF with the QR code of the players' page."""
    with _open(context, file) as opened:
        address = event_link(url, opened.info()["slug"])
        pdf = opened.poster(address, language=language_of(context))
    if output == "-":
        write(pdf)
    else:
        target = output or f"{os.path.splitext(file)[0]}-poster.pdf"
        save_output(target, pdf, "poster", lambda old: b"(deckcheck poster)" in old, [file], force)
        voice_of(context).tell([f"Wrote {target}, for {address}"])
    if is_only_local(url):
        voice_of(context).caution(["no phone can reach that address. Give the server's own with --url."])


@_command("close")
def close(context: typer.Context, file: File, as_json: Json = False) -> None:
    """Close the entries, and take back whatever was published."""
    with _open(context, file) as opened:
        opened.close()
        _show_status(voice_of(context), as_json, opened)


@_command("open")
def open_(context: typer.Context, file: File, deadline: Deadline = None, as_json: Json = False) -> None:
    """Open the entries again. A deadline that has passed is lifted."""
    with _open(context, file) as opened:
        opened.open(deadline)
        _show_status(voice_of(context), as_json, opened)


@_command("publish")
def publish(
    context: typer.Context,
    file: File,
    only: Annotated[
        list[str] | None, typer.Option(metavar="ENTRY", help="Show only this list. Repeat it for more.")
    ] = None,
    no_lists: Annotated[bool, typer.Option("--no-lists", help="Show only the breakdown.")] = False,
    as_json: Json = False,
) -> None:
    """Close the entries, and make the breakdown and the lists public."""
    with _open(context, file) as opened:
        opened.publish([] if no_lists else only or None)
        shown = opened.published()
        line = f"Shown: {len(shown['lists']):,} of {plural(shown['decks'], 'list')}."
        _show_status(voice_of(context), as_json, opened, line, "They are at the players' link, with /lists after it.")
        if unsettled := [report.path for report in opened.report().reports if _is_unsettled(report)]:
            voice_of(context).caution(
                [f"the breakdown counts lists that are not legal or were sent twice: {some_of(unsettled, most=8)}."]
            )


def _is_unsettled(report: Report) -> bool:
    is_one_of_several = any(finding.rule == "resubmitted" for finding in report.findings)
    return report.status == "illegal" or (report.legal and is_one_of_several)


@_command("export")
def export(
    context: typer.Context,
    file: File,
    output: Annotated[
        str | None, typer.Option("-o", "--output", metavar="PATH", help="A new folder or zip. Default: FILE-export.")
    ] = None,
) -> None:
    """Write the lists, the report, the checks and the history as plain files."""
    target = output or f"{os.path.splitext(file)[0]}-export"
    with _open(context, file) as opened:
        files = opened.export(target, language=language_of(context))
    voice_of(context).tell([f"Wrote {plural(len(files), 'file')} to {target}."])


@_command("erase")
def erase(
    context: typer.Context,
    file: File,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    as_json: Json = False,
) -> None:
    """Erase every name, ID, address, note and reason, for good."""
    with _open(context, file) as opened:
        if not (yes or (is_interactive() and typer.confirm("This cannot be undone. Erase the personal details?"))):
            raise InputError("Nothing was erased. This cannot be undone, so it needs --yes.")
        opened.erase()
        _show_status(voice_of(context), as_json, opened)


def _open(context: typer.Context, file: str, columns: Iterable[str] = ()) -> Event:
    return open_workspace(True, context.meta.get("offline", False), columns).open_event(file)


def _status_lines(info: "EventInfo") -> list[str]:
    until = f" until {info['deadline_text']}" if info["deadline_text"] and info["phase"] == "open" else ""
    return [
        f"{info['name']}: {info['format']} on {info['date']} ({info['banlist_name'] or 'no ban list'})",
        f"{_PHASES[info['phase']]}{until}." + (" The personal details are erased." if info["erased"] else ""),
    ]


def _show_status(voice: Voice, as_json: bool, opened: Event, *more: str) -> None:
    info = opened.info()
    _show(voice, as_json, info, [*_status_lines(info), *more])


def _show(voice: Voice, as_json: bool, document: Mapping[str, object], lines: Iterable[str]) -> None:
    """As `Voice.answer`, for a result that is a document already."""
    if as_json:
        write(dumps(voice.language.document(document)))
    else:
        voice.tell(lines)
