"""banlist list, show, diff, export."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Annotated, Any

import typer

from deckcheck.cli.session import Force, Json, Output, Session, with_session
from deckcheck.cli.terminal import answer, complain, warn, write
from deckcheck.formats.changes import ListChange, list_changes, standing
from deckcheck.formats.export import LIST_FORMATS, export_list
from deckcheck.formats.ruleset import Ruleset
from deckcheck.support.days import today
from deckcheck.support.files import write_user_file
from deckcheck.support.wording import plural

banlist = typer.Typer(
    name="banlist", help="Read the dated lists.", add_completion=False, no_args_is_help=True, rich_markup_mode=None
)


@banlist.command("list")
@with_session
def list_(session: Session, as_json: Json = False) -> None:
    """List the format's ban lists, oldest first."""
    rules = session.rules()
    days = rules.history.days if rules.history and not rules.format.date else list(filter(None, [rules.effective]))
    lists = [{"effective": day, "in_force": day == rules.effective, "upcoming": day > today()} for day in days]
    lines = [
        f"{day}  in force on {rules.day}" if day == rules.effective else day + "  upcoming" * (day > today())
        for day in days
    ]
    answer(
        as_json,
        {"format": rules.format.name, "lists": lists},
        lines or [f"{rules.format.name} has no dated lists."],
        session.warnings(rules),
    )


@banlist.command()
@with_session
def show(session: Session, as_json: Json = False) -> None:
    """Show the list in force on a date."""
    rules = session.rules()
    entries = _changes(None, rules)
    cards = [{"passcode": e.passcode, "name": e.name, "points" if e.uses_points else "limit": e.after} for e in entries]

    def lines() -> Iterator[str]:
        yield str(rules)
        for heading, group in groupby(entries, lambda entry: standing(entry.after, entry.uses_points)):
            names = [f"  {entry.name}" for entry in group]
            yield from ("", f"{heading} ({len(names)})", *names)

    answer(as_json, {**_about(rules), "cards": cards}, lines(), session.warnings(rules))


@banlist.command()
@with_session
def diff(
    session: Session,
    first: Annotated[str, typer.Argument(metavar="FROM", help="A date.")],
    second: Annotated[str, typer.Argument(metavar="TO", help="A date, or 'upcoming'.")],
    as_json: Json = False,
) -> None:
    """Show what changed between the lists in force on two dates."""
    before, after = (session.catalog.ruleset(session.choice()._replace(date=day)) for day in (first, second))
    changes = _changes(before, after)
    document = {"from": _about(before), "to": _about(after), "changes": [change.to_json() for change in changes]}
    title = f"From {before.list_name} to {after.list_name}: {plural(len(changes), 'change')}"
    warnings = dict.fromkeys([*session.warnings(before), *session.warnings(after)])
    answer(as_json, document, [title, *(f"  {change}" for change in changes)], warnings)


@banlist.command()
@with_session
def export(
    session: Session,
    output: Output = None,
    to: Annotated[
        str, typer.Option(metavar="|".join(LIST_FORMATS), help="An lflist.conf for EDOPro or YGOPro, or YAML.")
    ] = "conf",
    whitelist: Annotated[bool, typer.Option("--whitelist", help="Also list the whole card pool of the date.")] = False,
    force: Force = False,
) -> None:
    """Write the list in force as a simulator's lflist.conf."""
    rules = session.rules()
    text, caveats = export_list(rules, to, with_pool=whitelist)
    for caveat in caveats:
        complain(f"warning: {caveat}")
    if output:
        write_user_file(Path(output), text.encode(), overwrite=force)
    else:
        write(text, is_file=True)
    warn(session.warnings(rules))


def _about(rules: Ruleset) -> dict[str, Any]:
    return {"format": rules.format.name, "date": rules.day, "effective": rules.effective}


def _changes(before: Ruleset | None, after: Ruleset) -> list[ListChange]:
    """Without `before`, every entry of `after`."""
    limits = list_changes(before.limits if before else {}, after.limits, False, after.cards)
    return limits + list_changes(before.points if before else {}, after.points, True, after.cards)
