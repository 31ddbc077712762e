"""banlist list, show, diff, export."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Annotated, Any

import typer

from deckcheck.cli.session import Force, Json, Output, Session, with_session
from deckcheck.cli.terminal import answer, complain, warn, write
from deckcheck.formats.changes import ListChange, list_changes, standing
from deckcheck.formats.lflist import without_passcodes, write_lflist
from deckcheck.formats.ruleset import Ruleset
from deckcheck.support.days import today
from deckcheck.support.errors import InputError
from deckcheck.support.files import write_user_file
from deckcheck.support.wording import plural, unknown_choice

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
    to: Annotated[str, typer.Option(metavar="conf|yaml", help="EDOPro's lflist.conf, or deckcheck's YAML.")] = "conf",
    whitelist: Annotated[bool, typer.Option("--whitelist", help="Also list the whole card pool of the date.")] = False,
    force: Force = False,
) -> None:
    """Write the list in force as an EDOPro lflist.conf."""
    rules = session.rules()
    exported, cards = rules.as_banlist(with_pool=whitelist), session.cards
    if to == "conf":
        text = write_lflist(exported, cards)
        if missing := without_passcodes(exported, cards):
            complain(f"warning: left out, for want of a passcode: {', '.join(missing)}. --to yaml keeps them.")
        if exported.points:
            complain("warning: lflist.conf has no points. They are written as comments that only deckcheck reads.")
    elif to == "yaml":
        from deckcheck.formats.list_file import write_list

        text = write_list(exported, {card.key: card.name for card in cards.deck_cards()})
    else:
        raise InputError(unknown_choice("list format", to, ("conf", "yaml")))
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
