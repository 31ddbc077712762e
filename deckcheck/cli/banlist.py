"""banlist list, show, diff, export."""

from collections.abc import Iterator
from itertools import groupby
from typing import Annotated

import typer

from deckcheck.cli.common_options import common_options, with_common_options
from deckcheck.cli.session import Collection, Force, Json, Output, Session, file_named, with_session
from deckcheck.cli.terminal import write
from deckcheck.formats.export import LIST_FORMATS
from deckcheck.reports.check.text import passed_over_lines
from deckcheck.reports.paths import short_path
from deckcheck.support.errors import InputError
from deckcheck.support.language import Language
from deckcheck.support.wording import plural
from deckcheck.workspace.lists import DeckImpact

banlist = typer.Typer(name="banlist", add_completion=False, no_args_is_help=True, rich_markup_mode=None)
banlist.callback(help="Read the dated lists.")(common_options)


@banlist.command("list")
@with_common_options
@with_session
def list_(session: Session, as_json: Json = False) -> None:
    """List the format's ban lists, oldest first."""
    found = session.workspace.banlists(**session.rules)
    lines = [
        f"{day}  in force on {found.rules.day}" if in_force else f"{day}  upcoming" if upcoming else day
        for day, in_force, upcoming in found.lists
    ]
    session.voice.answer(as_json, found, lines or [f"{found.rules.format} has no dated lists."], found.warnings)


@banlist.command()
@with_common_options
@with_session
def show(session: Session, as_json: Json = False) -> None:
    """Show the list in force on a date."""
    found = session.workspace.banlist(**session.rules)

    def lines() -> Iterator[str]:
        yield str(found.rules)
        for heading, group in groupby(found.entries, lambda entry: entry.standing):
            names = [f"  {session.language.card_name(entry.name)}" for entry in group]
            yield from ("", f"{session.language(heading)} ({len(names)})", *names)

    session.voice.answer(as_json, found, lines(), found.warnings)


@banlist.command()
@with_common_options
@with_session
def diff(
    session: Session,
    first: Annotated[str, typer.Argument(metavar="FROM", help="A date, or a list file.")],
    second: Annotated[str, typer.Argument(metavar="TO", help="A date, 'upcoming', or a list file.")],
    decks: Annotated[
        list[str] | None, typer.Option(metavar="PATH", help="Only the moves that touch these decks, deck by deck.")
    ] = None,
    markdown: Annotated[bool, typer.Option("--markdown", help="Write an announcement.")] = False,
    as_json: Json = False,
) -> None:
    """Show what changed between two lists."""
    if markdown and (as_json or decks):
        raise InputError("--markdown announces a whole list, so it goes with neither --json nor --decks.")
    found = session.workspace.banlist_diff(first, second, decks=decks or (), **session.rules)
    if markdown:
        write(found.markdown(session.language), is_file=True)
        session.voice.warn(found.warnings)
        return
    count = len(found.changes) + len(found.joined) + len(found.left)
    title = f"From {found.before.list_title} to {found.after.list_title}: {plural(count, 'change')}"
    if found.decks is None:
        lines = [title, *(f"  {session.language(change)}" for change in found.changes)]
        for words, cards in (("now in the pool", found.joined), ("no longer in the pool", found.left)):
            lines += [f"  {session.language.card_name(card.name)}: {words}" for card in cards]
        session.voice.answer(as_json, found, lines, found.warnings)
        return
    lines = [
        f"{title} to these decks",
        *(line for deck in found.decks for line in _impact_lines(deck, session.language)),
    ]
    lines += passed_over_lines(found.passed_over)
    session.voice.answer(as_json, found, lines, found.warnings)
    raise typer.Exit(2 if any(deck.after.status == "unreadable" for deck in found.decks) else 0)


def _impact_lines(deck: DeckImpact, language: Language) -> Iterator[str]:
    before, after = deck.before, deck.after
    verdict = f"was {before.verdict}, now {after.verdict}" if before.verdict != after.verdict else after.verdict
    points = f", {before.points} -> {after.points} points" if before.points != after.points else ""
    yield f"{short_path(after.path)}: {verdict}{points}{', untouched' if after.deck and not deck.changes else ''}"
    yield from (f"  {language(change)} (the deck has {copies})" for change, copies in deck.changes)
    yield from (f"  error[{error.rule}] {error.message_in(language)}" for error in deck.new_errors)
    yield from (f"  no longer: {error.message_in(language)}" for error in deck.cleared_errors)


@banlist.command()
@with_common_options
@with_session
def export(
    session: Session,
    output: Output = None,
    to: Annotated[
        str, typer.Option(metavar="|".join(LIST_FORMATS), help="An lflist.conf for EDOPro or YGOPro, or YAML.")
    ] = "conf",
    whitelist: Annotated[bool, typer.Option("--whitelist", help="Also list the whole card pool of the date.")] = False,
    collection: Collection = None,
    force: Force = False,
) -> None:
    """Write the list in force as a simulator's lflist.conf."""
    exported = session.workspace.export_banlist(
        to, file_named(output), whitelist=whitelist, force=force, **session.owning(collection)
    )
    session.voice.caution(exported.caveats)
    if not file_named(output):
        write(exported.text, is_file=True)
    session.voice.warn(exported.warnings)
