"""meta, suggest, bridges."""

import textwrap
from collections.abc import Iterator
from typing import Annotated

import typer

from deckcheck.cli.session import Collection, DeckPath, Json, Session, with_reading_session
from deckcheck.cli.terminal import bar, padded, width_of
from deckcheck.cli.wildcards import expand_paths
from deckcheck.support.language import Language
from deckcheck.support.messages import CardName, say
from deckcheck.support.wording import plural
from deckcheck.workspace.meta import Meta

_BAR = 20


@with_reading_session
def meta(
    session: Session,
    paths: Annotated[list[str], typer.Argument(metavar="PATH...", help="Whatever `check` reads.")],
    archetype: Annotated[str | None, typer.Option(metavar="NAME", help="Count only the decks of this one.")] = None,
    each: Annotated[bool, typer.Option("--decks", help="Also list each deck with its archetype.")] = False,
    limit: Annotated[int, typer.Option(min=0, metavar="N", help="The most rows of a table; 0 for all.")] = 20,
    as_json: Json = False,
) -> None:
    """Name the archetypes in a pile of decks, and count each card's players."""
    found = session.workspace.meta(paths, archetype=archetype, **session.rules)
    session.voice.answer(as_json, found, _meta_lines(found, limit or None, each, session.language))
    session.voice.caution(found.caveats)
    raise typer.Exit(0 if found.decks else 2)


def _meta_lines(found: Meta, limit: int | None, with_decks: bool, language: Language) -> Iterator[str]:
    whole, archetypes, cards = len(found.decks), found.archetypes[:limit], found.cards[:limit]
    names = [language.card_name(each.card.name) for each in cards]
    width = max(map(width_of, ["Archetype", *(name for name, _ in archetypes), *names]))
    for deck in found.decks if with_decks else ():
        yield f"{deck.path}: {deck.archetype}" + (f", with {', '.join(deck.engines)}" if deck.engines else "")
    yield f"{plural(whole, 'deck')} of {plural(len(found.archetypes), 'archetype')}."
    yield from ("", f"{'Archetype':<{width}}  Decks  Share")
    for name, decks in archetypes:
        share = bar(round(_BAR * decks / archetypes[0][1]))
        yield f"{name:<{width}} {decks:>6,} {decks / whole:>6.0%}  {share}".rstrip()
    yield from ("", f"{'Card':<{width}}  Decks  Share  Copies  Only sided")
    for name, each in zip(names, cards, strict=True):
        figures = f"{each.decks:>6,} {each.decks / whole:>6.0%} {each.copies / each.decks:>7.1f} {each.sided or '':>11}"
        yield f"{padded(name, width)} {figures}".rstrip()
    if len(cards) < len(found.cards) or len(archetypes) < len(found.archetypes):
        yield from ("", "--limit 0 shows every row.")


@with_reading_session
def suggest(
    session: Session,
    path: DeckPath,
    among: Annotated[
        list[str] | None,
        typer.Option("--from", metavar="PATH", help="A pile of decks to learn from. Repeat it for more."),
    ] = None,
    like: Annotated[str | None, typer.Option(metavar="CARD", help="Give stand-ins for this card.")] = None,
    collection: Collection = None,
    limit: Annotated[int, typer.Option(min=1, metavar="N", help="The most to show.")] = 10,
    as_json: Json = False,
) -> None:
    """Suggest legal cards that a deck lacks, or stand-ins for one card."""
    pile = expand_paths(among) if among else None
    found = session.workspace.suggest(session.deck(path), pile, like=like, limit=limit, **session.owning(collection))
    language = session.language
    heading = say("In place of %(card)s, in %(rules)s:") if found.like else say("In %(rules)s:")
    lines: list[str] = [heading.filled(card=found.like and CardName(found.like.name), rules=found.rules)]
    for number, each in enumerate(found.cards, 1):
        lines.append(
            f"{number:>3}. {language.card_name(each.card.name)}"
            + ("" if each.standing.is_free else f" ({language(each.standing)})")
        )
        lines += textwrap.wrap(language(each.reason), 100, initial_indent=" " * 5, subsequent_indent=" " * 5)
    session.voice.answer(as_json, found, lines, found.warnings)
    session.voice.caution(found.caveats)


@with_reading_session
def bridges(
    session: Session,
    path: DeckPath,
    hand: Annotated[str | None, typer.Option("--from", metavar="CARD", help="The monster in the hand.")] = None,
    target: Annotated[str | None, typer.Option("--to", metavar="CARD", help="The monster that is wanted.")] = None,
    as_json: Json = False,
) -> None:
    """Show Small World's bridges between a deck's monsters."""
    found = session.workspace.bridges(session.deck(path), hand=hand, target=target, **session.rules)
    lines, last, local = [], None, session.language.card_name
    for (start, end), through in found.routes.items():
        lines += [] if end == last else [f"To get {local(end.name)}:"]
        lines.append(f"  {local(start.name)} -> {' | '.join(local(card.name) for card in through)}")
        last = end
    session.voice.answer(as_json, found, lines or ["Small World has no such route in this deck."])
    session.voice.caution(found.caveats)
