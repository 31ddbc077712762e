"""new, add, remove, move, group, skill, fix, build."""

import os
from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from deckcheck.cards.card import Card
from deckcheck.cli.failures import fail_for
from deckcheck.cli.session import Collection, Force, Json, OnlyDecks, Session, with_session
from deckcheck.cli.terminal import is_interactive
from deckcheck.reports.check.text import finding_line, passed_over_lines, verdict_line
from deckcheck.support.errors import InputError
from deckcheck.support.language import Language
from deckcheck.support.wording import labelled, plural, printable, quoted
from deckcheck.workspace.editing import EditResult

if TYPE_CHECKING:
    from deckcheck.workspace.folders import FixedDecks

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
    _show(session, session.workspace.new(path, name, force=force, **session.rules), as_json)


@with_session
def add(
    session: Session, path: File, cards: Cards, side: Side = False, force: BreakRules = False, as_json: Json = False
) -> None:
    """Add cards, each to its right section."""
    result = session.workspace.add(path, cards, side=side, force=force, language=session.language, **session.rules)
    _show(session, result, as_json)


@with_session
def remove(session: Session, path: File, cards: Cards, side: Side = False, as_json: Json = False) -> None:
    """Remove cards."""
    _show(session, session.workspace.remove(path, cards, side=side, **session.rules), as_json)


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
    result = session.workspace.move(path, cards, to, force=force, language=session.language, **session.rules)
    _show(session, result, as_json)


@with_session
def group(
    session: Session,
    path: Annotated[str, typer.Argument(metavar="FILE", help="A YAML deck.")],
    name: Annotated[str, typer.Argument(metavar="GROUP", help="Such as starters.")],
    cards: Annotated[list[str], typer.Argument(metavar="CARD...", help="Names or passcodes.")],
    remove: Annotated[bool, typer.Option("--remove", help="Take them out of the group.")] = False,
    as_json: Json = False,
) -> None:
    """Put cards in a group, for odds and tune."""
    result = session.workspace.group(path, name, cards, remove=remove, language=session.language, **session.rules)
    _show(session, result, as_json)


@with_session
def skill(
    session: Session,
    path: Annotated[str, typer.Argument(metavar="FILE", help="A YAML deck for Speed Duel.")],
    name: Annotated[list[str], typer.Argument(metavar="SKILL", help="Its name, or none to take it out.")],
    as_json: Json = False,
) -> None:
    """Set the Skill that a Speed Duel deck starts with."""
    chosen = None if name == ["none"] else " ".join(name)
    _show(session, session.workspace.set_skill(path, chosen, language=session.language, **session.rules), as_json)


@with_session
def fix(
    session: Session,
    paths: Annotated[list[str], typer.Argument(metavar="PATH...", help="YAML, YDK or text decks, or folders.")],
    cut: Annotated[
        bool,
        typer.Option("--cut", help="Also cut copies over a limit, cards outside the pool, and a barred Side Deck."),
    ] = False,
    names: Annotated[bool, typer.Option("--names", help="Also write short, misspelt and old names in full.")] = False,
    diff: Annotated[bool, typer.Option("--diff", "--dry-run", help="Show the changes without writing them.")] = False,
    only_decks: OnlyDecks = False,
    as_json: Json = False,
) -> None:
    """Move cards to their sections and replace pre-release passcodes."""
    ask = partial(_ask, session.language) if is_interactive() and not as_json else None
    if len(paths) > 1 or only_decks or os.path.isdir(paths[0]):
        fixed = session.workspace.fix_paths(
            paths,
            cut=cut,
            write=not diff,
            names=names,
            ask=ask,
            only_decks=only_decks,
            language=session.language,
            **session.rules,
        )
        session.voice.answer(as_json, fixed, _fixed_lines(fixed, diff))
        fail_for(fixed.failures.values())
        return
    result = session.workspace.fix(
        paths[0], cut=cut, write=not diff, names=names, ask=ask, language=session.language, **session.rules
    )
    if diff:
        session.voice.answer(as_json, result, (result.diff or "Nothing to fix.").split("\n"))
    else:
        _show(session, result, as_json, is_finished=True)


@with_session
def build(session: Session, path: File, collection: Collection = None) -> None:
    """Build a deck on the full screen. The file need not exist yet."""
    editor = session.workspace.open_editor(path, language=session.language, **session.owning(collection))
    if not is_interactive():
        raise InputError("The builder needs a terminal. In a script, use `add`, `remove` and `move`.")
    from deckcheck.tui.builder import Builder

    builder = Builder(editor)
    builder.run()
    raise typer.Exit(2 if builder.return_code else 0)


def _fixed_lines(fixed: "FixedDecks", is_trial: bool) -> Iterator[str]:
    changed = [result for result in fixed.results if result.changes]
    for result in changed:
        path = result.report.path
        yield from result.diff.split("\n") if result.diff else (labelled(path, change) for change in result.changes)
    verb = "Would fix" if is_trial else "Fixed"
    yield f"{verb} {len(changed):,} of {plural(len(fixed.results), 'deck')}."
    if illegal := sum(not result.report.legal for result in fixed.results):
        yield f"That leaves {plural(illegal, 'deck')} illegal; `check` says why."
    if fixed.not_editable:
        yield f"Left alone and not counted, as they cannot be edited: {', '.join(fixed.not_editable)}"
    yield from passed_over_lines(fixed.passed_over)


def _ask(language: Language, typed: str, suggestions: Sequence[Card]) -> Card | None:
    choices = {str(number): card for number, card in enumerate(suggestions, 1)}
    typer.echo(f"Which card is {printable(quoted(typed))}?")
    for number, card in choices.items():
        typer.echo(f"  {number}. {language.card_name(card.name)}")
    while reply := typer.prompt("Number, or Enter to leave it", default="", show_default=False).strip():
        if reply in choices:
            return choices[reply]
    return None


def _show(session: Session, result: EditResult, as_json: bool, is_finished: bool = False) -> None:
    report, options = result.report, session.render_options
    findings, gone = (list(report.findings), []) if is_finished else result.changed_findings()
    cleared = [(each, session.language.card_name(each.card.name) if each.card else "") for each in gone]
    problems = [f"Cleared {finding.severity}[{finding.rule}] {name}".strip() for finding, name in cleared]
    problems += [finding_line(report.path, finding, options) for finding in findings]
    if not is_finished and (rest := len(result.findings_while_building()) - len(findings)):
        problems.append(f"{plural(rest, 'other finding is', 'other findings are')} unchanged; `check` lists all.")
    lines = [*(result.changes or ["Nothing to fix."]), *problems, verdict_line(report.path, report, options)]
    session.voice.answer(as_json, result, lines, report.warnings)
    session.voice.caution(result.caveats)
