"""new, add, remove, move, fix, build."""

import os
import sys
from collections.abc import Sequence
from difflib import unified_diff
from typing import Annotated

import typer

from deckcheck.cli.session import Force, Json, Session, with_session
from deckcheck.cli.terminal import answer, complain
from deckcheck.decks.deck import Deck
from deckcheck.editing import edits
from deckcheck.editing.draft import Draft
from deckcheck.formats.catalog import UPCOMING, as_written_in
from deckcheck.reports.check.json_report import deck_json
from deckcheck.reports.check.outputs import RenderOptions
from deckcheck.reports.check.text import finding_line, verdict_line
from deckcheck.rules.judge import judge
from deckcheck.support.errors import InputError

File = Annotated[str, typer.Argument(metavar="FILE", help="A YAML, YDK or text deck.")]
Cards = Annotated[list[str], typer.Argument(metavar="CARD...", help='Entries such as "3 Thunder Dragon".')]
Side = Annotated[bool, typer.Option("--side", help="In the Side Deck.")]
BreakRules = Annotated[bool, typer.Option("--force", help="Do it even if it breaks a rule.")]


@with_session
def new(
    session: Session,
    path: File,
    name: Annotated[str | None, typer.Option(help="The deck's name.")] = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Start an empty deck. A YAML one remembers --format and --date."""
    if os.path.lexists(path) and not force:
        raise InputError("The file exists. Pass --force to replace it.", path=path)
    draft = _blank(session, path, name)
    session.rules(draft.deck)
    _report(session, edits.Edit(draft.save(overwrite=force), [f"Created {path}."]), as_json)
    if draft.deck.file_format != "yaml" and (session.flags.format or session.flags.date):
        complain("warning: only YAML remembers a format or a date. Pass them each time, or set them in deckcheck.toml.")


@with_session
def add(
    session: Session, path: File, cards: Cards, side: Side = False, force: BreakRules = False, as_json: Json = False
) -> None:
    """Add cards, each to its right section."""
    draft = Draft.open(path, session.cards)
    _save(session, edits.add(draft, cards, session.rules(draft.deck), side=side, force=force), as_json)


@with_session
def remove(session: Session, path: File, cards: Cards, side: Side = False, as_json: Json = False) -> None:
    """Remove cards."""
    _save(session, edits.remove(Draft.open(path, session.cards), cards, section="side" if side else None), as_json)


@with_session
def move(
    session: Session,
    path: File,
    cards: Cards,
    to: Annotated[str, typer.Option(metavar="main|extra|side", help="Where to.")],
    force: BreakRules = False,
    as_json: Json = False,
) -> None:
    """Move cards to another section."""
    draft = Draft.open(path, session.cards)
    _save(session, edits.move(draft, cards, to.lower(), session.rules(draft.deck), force=force), as_json)


@with_session
def fix(
    session: Session,
    path: File,
    cut: Annotated[
        bool, typer.Option("--cut", help="Also cut copies over a limit and cards outside the pool.")
    ] = False,
    diff: Annotated[bool, typer.Option("--diff", "--dry-run", help="Show the changes without writing them.")] = False,
    as_json: Json = False,
) -> None:
    """Move cards to their sections and replace pre-release passcodes."""
    draft = Draft.open(path, session.cards)
    edit = edits.fix(draft, session.rules(draft.deck), cut=cut)
    if diff:
        lines = list(unified_diff(draft.text.splitlines(), edit.draft.text.splitlines(), path, path, lineterm=""))
        answer(as_json, {"changes": edit.done, "diff": "\n".join(lines)}, lines or ["Nothing to fix."])
    else:
        _save(session, edit, as_json, unfinished=())


@with_session
def build(session: Session, path: File) -> None:
    """Build a deck on the full screen. The file need not exist yet."""
    draft = Draft.open(path, session.cards) if os.path.lexists(path) else _blank(session, path, None)
    rules = session.rules(draft.deck)
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise InputError("The builder needs a terminal. In a script, use `add`, `remove` and `move`.")
    from deckcheck.tui.builder import Builder

    builder = Builder(draft, rules, session.config(draft.deck).ignore)
    builder.run()
    raise typer.Exit(2 if builder.return_code else 0)


def _blank(session: Session, path: str, name: str | None) -> Draft:
    flags = session.flags
    format = flags.format and as_written_in(os.path.dirname(path), flags.format)
    date = session.rules().day if flags.date == UPCOMING else flags.date
    return Draft.blank(Deck(path=path, name=name, format=format, date=date), session.cards)


def _save(
    session: Session, edit: edits.Edit, as_json: bool, unfinished: Sequence[str] = ("main-size", "side-size")
) -> None:
    session.rules(edit.draft.deck)  # Rules that cannot be used must fail before the write, not after it.
    _report(session, edit._replace(draft=edit.draft.save()), as_json, unfinished)


def _report(session: Session, edit: edits.Edit, as_json: bool, unfinished: Sequence[str] = ("main-size",)) -> None:
    """`unfinished` names the findings that go without saying while a deck is being built."""
    deck = edit.draft.deck
    rules = session.rules(deck)
    report = judge(deck, rules)
    problems = [
        finding_line(deck.path, finding, RenderOptions())
        for finding in report.findings
        if finding.rule not in unfinished
    ]
    lines = [*(edit.done or ["Nothing to fix."]), *problems, verdict_line(deck.path, report, RenderOptions())]
    answer(as_json, {"changes": edit.done, "deck": deck_json(report)}, lines, session.warnings(rules, deck))
