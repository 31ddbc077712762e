"""card, search."""

from typing import Annotated, Any

import typer

from deckcheck.analysis.statistics import summary
from deckcheck.cards.card import Card
from deckcheck.cards.lookup import find_card
from deckcheck.cards.search import CardSearch, Query
from deckcheck.cli.session import Json, Session, with_session
from deckcheck.cli.terminal import answer
from deckcheck.formats.banlist import STATUS_KEYS
from deckcheck.formats.ruleset import Ruleset
from deckcheck.reports.card_page import card_facts, card_page
from deckcheck.support.errors import InputError
from deckcheck.support.wording import plural, unknown_choice

LEGALITIES = ("in-pool", "legal", *STATUS_KEYS, "not-in-pool", "any")
USUAL_LIMIT = 50


@with_session
def card(
    session: Session,
    name: Annotated[list[str], typer.Argument(metavar="NAME", help="A name in any language, or a passcode.")],
    as_json: Json = False,
) -> None:
    """Show a card's facts, its status in each format, and its ban history."""
    rules = session.rules()
    document, lines = card_page(find_card(" ".join(name), session.cards), rules, session.catalog)
    answer(as_json, document, lines, session.warnings(rules))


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
    attribute: Annotated[str | None, _filter(about="Such as dark.")] = None,
    level: Annotated[str | None, _filter(about="Level, Rank or Link Rating: 4, 1-4 or 7+.", metavar="RANGE")] = None,
    atk: Annotated[str | None, _filter(about="Such as 1900, 2500+ or '<=1500'.", metavar="RANGE")] = None,
    defense: Annotated[str | None, _filter("--def", about="As --atk.", metavar="RANGE")] = None,
    archetype: Annotated[str | None, _filter(about="Such as blue-eyes.")] = None,
    text: Annotated[str | None, _filter(about="A phrase of the card text, which `update` fetches.")] = None,
    legality: Annotated[str, _filter(about=f"One of {', '.join(LEGALITIES)}.")] = "in-pool",
    limit: Annotated[
        int | None,
        typer.Option(min=0, metavar="N", help=f"The most to show; 0 for all. Default: {USUAL_LIMIT}, or all as JSON."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Find cards in the format's pool."""
    if legality not in LEGALITIES:
        raise InputError(unknown_choice("legality", legality, LEGALITIES))
    rules = session.rules()
    query = Query(" ".join(name or ()), types or (), attribute, level, atk, defense, archetype, text)
    found = CardSearch(session.cards, lambda card: _has_legality(card, legality, rules)).find(query)
    shown = found[: limit or (None if as_json or limit == 0 else USUAL_LIMIT)]
    width = min(44, max((len(card.name) for card in shown), default=0))
    lines = [
        f"{card.passcode or '':>8}  {card.name:<{width}}  {rules.status(card):<12}  {summary(card)}" for card in shown
    ]
    more = f"; showing {len(shown)}, and --limit 0 shows all" if len(shown) < len(found) else ""
    cards = [card_facts(card) | {"status": rules.status(card)} for card in shown]
    footer = f"{plural(len(found), 'card')} in {rules}{more}."
    answer(as_json, {"total": len(found), "cards": cards}, [*lines, footer], session.warnings(rules))


def _has_legality(card: Card, legality: str, rules: Ruleset) -> bool:
    if legality == "any":
        return True
    if rules.exclusion(card):
        return legality == "not-in-pool"
    return legality == "in-pool" or (
        rules.limit(card) > 0 if legality == "legal" else STATUS_KEYS[rules.limit(card)] == legality
    )
