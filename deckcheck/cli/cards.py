"""card, search."""

import textwrap
from collections import defaultdict
from collections.abc import Iterator
from typing import Annotated, Any

import typer

from deckcheck.cards.card import split
from deckcheck.cards.query import SORT_KEYS, Query
from deckcheck.cards.roles import ROLES
from deckcheck.cards.terms import summary
from deckcheck.cli.session import Collection, Json, Session, with_session
from deckcheck.cli.terminal import padded, width_of
from deckcheck.support.language import Language
from deckcheck.support.messages import CardName
from deckcheck.support.wording import plural
from deckcheck.workspace.cards import LEGALITIES, CardPage

USUAL_LIMIT = 50


@with_session
def card(
    session: Session,
    name: Annotated[list[str], typer.Argument(metavar="NAME", help="A name in any language, or a passcode.")],
    as_json: Json = False,
) -> None:
    """Show a card's facts, its status in each format, and its ban history."""
    page = session.workspace.card(" ".join(name), language=session.language, **session.rules)
    session.voice.answer(as_json, page, _page_lines(page, session.language), page.warnings)
    session.voice.caution(page.caveats)


def _page_lines(page: CardPage, language: Language) -> Iterator[str]:
    yield from (
        CardName(page.card.name),
        f"  {', '.join(filter(None, (summary(page.card, language), language(page.markings))))}",
    )
    facts = {
        "Passcodes": ", ".join(map(str, page.passcodes)),
        "Always treated as": language.card_name(page.card.treated_as),
        "Archetypes": ", ".join(split(page.card.archetypes)),
        "Roles": ", ".join(page.roles),
        "Released": ", ".join(f"{region.title} {day}" for region, day in page.released.items() if day),
    }
    yield from (f"  {label}: {value}" for label, value in facts.items() if value)
    period = [("As worded in this format", page.period_text)] if page.period_text else []
    for title, text in period or (page.text_parts.parts() if page.text_parts else ()):
        for line in f"{language(title)}: {text}".split("\n") if title else text.split("\n"):
            yield from textwrap.wrap(line, 88, initial_indent="  | ", subsequent_indent="  | ")
    yield from ("", "Printings") if page.printings else ()
    yield from (f"  {number:<14}{name}" for number, name in page.printings)
    yield from ("", f"Status on {page.day}")
    eras_by_status = defaultdict(list)
    for name, status in page.status.items():
        if name in page.eras:
            eras_by_status[language(status)].append(name)
        else:
            yield f"  {name:<14}{language(status)}"
    yield from ("", "In the named eras") if eras_by_status else ()
    for status, names in eras_by_status.items():
        yield from textwrap.wrap(
            ", ".join(names),
            88,
            initial_indent=f"  {padded(status, 13)} ",
            subsequent_indent=" " * 16,
            break_on_hyphens=False,
        )
    yield from ("", "Ban history" if any(page.history.values()) else "It has never been on a list.")
    for series, changes in page.history.items():
        for number, change in enumerate(changes):
            yield f"  {'' if number else series.title:<14}{change.effective}  {language(change.status)}"


def _filter(*names: str, about: str, metavar: str = "TEXT") -> Any:
    return typer.Option(*names, metavar=metavar, help=about)


@with_session
def search(
    session: Session,
    name: Annotated[
        list[str] | None, typer.Argument(metavar="[NAME]", help="Part of a name; typos are forgiven.")
    ] = None,
    types: Annotated[
        list[str] | None,
        _filter(
            "--type", "--card-type", "--monster-type", about="Such as spell, counter, xyz or dragon. Repeat to narrow."
        ),
    ] = None,
    attribute: Annotated[list[str] | None, _filter(about="Such as dark, or dark,light for either.")] = None,
    level: Annotated[list[str] | None, _filter(about="Level, Rank or Link: 4, 1-4 or 7+.", metavar="RANGE")] = None,
    atk: Annotated[list[str] | None, _filter(about="Such as 1900, 2500+ or '<=1500'.", metavar="RANGE")] = None,
    defense: Annotated[list[str] | None, _filter("--def", about="As --atk.", metavar="RANGE")] = None,
    archetype: Annotated[list[str] | None, _filter(about="Such as blue-eyes.")] = None,
    text: Annotated[list[str] | None, _filter(about="A phrase of the card text, which `update` fetches.")] = None,
    cost: Annotated[list[str] | None, _filter(about="A card's points in Genesys.", metavar="RANGE")] = None,
    related: Annotated[list[str] | None, _filter(about="Cards that name it or its archetype.", metavar="CARD")] = None,
    sets: Annotated[list[str] | None, _filter("--set", about="A set's code or name, such as LOB.")] = None,
    role: Annotated[list[str] | None, _filter(about=f"One of {', '.join(ROLES)}.")] = None,
    found_by: Annotated[list[str] | None, _filter(about="Cards that it can get from the Deck.", metavar="CARD")] = None,
    finds: Annotated[list[str] | None, _filter(about="Cards that can get it from the Deck.", metavar="CARD")] = None,
    rarity: Annotated[list[str] | None, _filter(about="In Master Duel: N, R, SR or UR.")] = None,
    scale: Annotated[list[str] | None, _filter(about="The Pendulum Scale.", metavar="RANGE")] = None,
    arrows: Annotated[list[str] | None, _filter(about="Link Arrows that it has, such as top,bottom-left.")] = None,
    legend: Annotated[bool, typer.Option("--legend", help="Only Rush Duel's Legend cards.")] = False,
    exclude: Annotated[
        list[str] | None,
        _filter("--not", "--exclude", about="Leave out a filter's cards, as in type:xyz, or a part of a name."),
    ] = None,
    sort: Annotated[str | None, _filter(about=f"One of {', '.join(SORT_KEYS)}.", metavar="KEY")] = None,
    reverse: Annotated[bool, typer.Option("--reverse", help="Sort from the highest or newest down.")] = False,
    collection: Collection = None,
    legality: Annotated[str, _filter(about=f"One of {', '.join(LEGALITIES)}.")] = "in-pool",
    limit: Annotated[
        int | None,
        typer.Option(min=0, metavar="N", help=f"The most to show; 0 for all. Default: {USUAL_LIMIT}, or all as JSON."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Find cards in the format's pool."""
    order = f"-{(sort or 'name').lstrip('-')}" if reverse else sort
    facts = (attribute, level, atk, defense, archetype, text, cost, related, sets)
    query = Query(
        " ".join(name or ()),
        types or (),
        *facts,
        exclude or (),
        order,
        role,
        found_by,
        finds,
        rarity,
        scale,
        arrows,
        legend,
    )
    most = USUAL_LIMIT if limit is None and not as_json else limit
    found = session.workspace.search(query, legality=legality, limit=most, **session.owning(collection))
    language = session.language
    width = min(44, max((width_of(language.card_name(card.name)) for card, _ in found.cards), default=0))
    lines = [
        f"{card.passcode or '':>8}  {padded(language.card_name(card.name), width)}  {padded(language(status), 12)}  "
        + summary(card, language)
        for card, status in found.cards
    ]
    more = f"; showing {len(lines)}, and --limit 0 shows all" if len(lines) < found.total else ""
    lines.append(f"{plural(found.total, 'card')} in {found.rules}{more}.")
    if found.outside_pool:
        where = "outside the pool or not owned" if collection else "outside the pool"
        lines.append(f"{plural(found.outside_pool, 'more is', 'more are')} {where}; --legality any shows all.")
    session.voice.answer(as_json, found, lines, found.warnings)
    session.voice.caution(found.caveats)
