"""update."""

from collections.abc import Iterator
from typing import Annotated, Any

import typer

from deckcheck.cli.session import Json, Session, with_session
from deckcheck.cli.terminal import answer, complain, progress_bar
from deckcheck.formats.banlist import GAMES
from deckcheck.rules.finding import Finding
from deckcheck.sources.outcome import SourceOutcome
from deckcheck.support.days import days_between, today
from deckcheck.support.wording import plural


@with_session
def update(
    session: Session,
    lists_only: Annotated[bool, typer.Option("--lists-only", help="Skip the large card download.")] = False,
    status: Annotated[bool, typer.Option("--status", help="Show the age and origin of the data instead.")] = False,
    as_json: Json = False,
) -> None:
    """Fetch new ban lists and cards."""
    if status:
        _show_status(session, as_json)
        return
    from deckcheck.sources.update import update_everything

    game = session.catalog.format_of(session.choice()).list
    with progress_bar("Updating", in_bytes=True) as progress:
        result = update_everything(session.data.home, game, lists_only, progress)
    document = {"ok": result.ok, "sources": list(map(_outcome_json, result.sources)), "notes": result.notes}
    answer(as_json, document, (line for source in result.sources for line in _outcome_lines(source)))
    for source in result.sources:
        is_error = source.state == "failed" and source.name in result.needed
        for problem in source.problems:
            complain(f"{'error' if is_error else 'warning'}: {source.name}: {problem}")
    for note in result.notes:
        complain(f"warning: {note}")
    raise typer.Exit(0 if result.ok else 2)


def _outcome_json(source: SourceOutcome) -> dict[str, Any]:
    return {
        "name": source.name,
        "state": source.state,
        "problems": source.problems,
        "lists": [
            {"effective": day, "changes": [change.to_json() for change in changes]} for day, changes in source.lists
        ],
        "cards": [change._asdict() for change in source.cards],
    }


def _outcome_lines(source: SourceOutcome) -> Iterator[str]:
    states = {"updated": "updated", "unchanged": "up to date", "failed": "not updated; the old data stays in force"}
    yield f"{source.name}: {states[source.state]}"
    for day, changes in source.lists:
        yield f"  {'Upcoming list' if day > today() else 'List'} of {day}, {plural(len(changes), 'change')}"
        yield from (f"    {change}" for change in changes)
    yield from (f"  {change.name}: {change.change}" for change in source.cards)


def _show_status(session: Session, as_json: bool) -> None:
    data = session.data
    sets = [_data_set("cards", data.cards.as_of, data.cards_are_fetched, "yaml-yugi and YGOPRODeck")]
    notes = [""]
    for game in GAMES:
        history = data.history(game)
        in_force, upcoming = history.day_in_force(today()), history.day_after(today())
        facts = _data_set(game, history.confirmed, data.fetched_lists(game) is not None, "yaml-yugi-limit-regulation")
        all_gaps = sorted([*history.lasting_gaps, *history.gaps])
        sets.append(facts | {"in_force": in_force, "upcoming": upcoming, "gaps": all_gaps})
        gaps = "".join(f"; may lack a list between {first} and {last}" for first, last in all_gaps)
        notes.append(f"; list of {in_force}{f', upcoming {upcoming}' if upcoming else ''}{gaps}")
    lines = [
        f"{facts['name']:<12}{facts['origin']} from {facts['source']}, confirmed {facts['confirmed']} "
        f"({plural(facts['age_days'], 'day')} ago){note}"
        for facts, note in zip(sets, notes, strict=True)
    ]
    warnings = [Finding("damaged-data", message) for message in data.damage.values()]
    answer(
        as_json, {"home": str(data.home.folder), "data": sets}, [*lines, f"Data folder: {data.home.folder}"], warnings
    )


def _data_set(name: str, confirmed: str, is_fetched: bool, source: str) -> dict[str, Any]:
    origin = "fetched" if is_fetched else "bundled"
    return {
        "name": name,
        "origin": origin,
        "source": source,
        "confirmed": confirmed,
        "age_days": days_between(confirmed, today()),
    }
