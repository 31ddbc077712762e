"""update."""

from collections.abc import Iterator
from typing import Annotated

import typer

from deckcheck.cli.session import Json, Session, with_session
from deckcheck.cli.terminal import complain, progress_bar
from deckcheck.sources.outcome import SourceOutcome
from deckcheck.support.days import today
from deckcheck.support.errors import SourceError
from deckcheck.support.language import Language
from deckcheck.support.wording import plural
from deckcheck.workspace.updating import DataSet


@with_session
def update(
    session: Session,
    lists_only: Annotated[bool, typer.Option("--lists-only", help="Skip the large card download.")] = False,
    status: Annotated[bool, typer.Option("--status", help="Show the age and origin of the data instead.")] = False,
    as_json: Json = False,
) -> None:
    """Fetch new ban lists and cards."""
    if status:
        found = session.workspace.data_status()
        session.voice.answer(
            as_json, found, [*map(_status_line, found.data), f"Data folder: {found.home}"], found.warnings
        )
        return
    with progress_bar("Updating", in_bytes=True) as progress:
        result = session.workspace.update(lists_only=lists_only, progress=progress, **session.rules)
    session.voice.answer(
        as_json, result, (line for source in result.sources for line in _outcome_lines(source, session.language))
    )
    errors = []
    for source in result.sources:
        problems = [f"{source.name}: {problem}" for problem in source.problems]
        if source.state == "failed" and source.name in result.needed:
            errors += problems
        else:
            session.voice.caution(problems)
    session.voice.caution(result.notes)
    for error in errors[:-1]:
        complain(f"error: {error}")
    if errors:
        raise SourceError(errors[-1])


def _outcome_lines(source: SourceOutcome, language: Language) -> Iterator[str]:
    states = {"updated": "updated", "unchanged": "up to date", "failed": "not updated; the old data stays in force"}
    yield f"{source.name}: {states[source.state]}"
    for day, changes in source.lists:
        yield f"  {'Upcoming list' if day > today() else 'List'} of {day}, {plural(len(changes), 'change')}"
        yield from (f"    {language(change)}" for change in changes)
    yield from (f"  {language.card_name(change.name)}: {change.change}" for change in source.cards)


def _status_line(data: DataSet) -> str:
    age = plural(data.age_days, "day")
    line = f"{data.name:<12}{data.origin} from {data.source}, confirmed {data.confirmed} ({age} ago)"
    if data.lists is None:
        return line
    in_force, upcoming, gaps = data.lists
    missing = "".join(f"; may lack a list between {first} and {last}" for first, last in gaps)
    return f"{line}; list of {in_force}{f', upcoming {upcoming}' if upcoming else ''}{missing}"
