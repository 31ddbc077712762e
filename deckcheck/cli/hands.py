"""draw, odds."""

from typing import Annotated

import typer

from deckcheck.builder.condition import parse_condition
from deckcheck.builder.odds import GOING_FIRST, GOING_SECOND, chances, deal
from deckcheck.cli.session import DeckPath, Json, Session, with_session
from deckcheck.cli.terminal import answer, complain
from deckcheck.decks.deck import Deck
from deckcheck.rules.siding import sided_deck

Hand = Annotated[int | None, typer.Option(min=1, metavar="N", help="Cards in the hand. Default: 5.")]
Second = Annotated[bool, typer.Option("--second", help="Going second, with 6 cards.")]
Siding = Annotated[str | None, typer.Option("--siding", "--plan", metavar="PLAN", help="Apply a siding plan first.")]


@with_session
def draw(
    session: Session,
    path: DeckPath,
    hand: Hand = None,
    second: Second = False,
    hands: Annotated[int, typer.Option("-n", "--hands", min=1, max=100_000, metavar="N", help="How many to deal.")] = 1,
    seed: Annotated[int | None, typer.Option(metavar="N", help="The same seed deals the same hands.")] = None,
    siding: Siding = None,
    as_json: Json = False,
) -> None:
    """Deal opening hands."""
    cards = session.cards
    dealt = deal(_deck(session, path, siding), _size(hand, second), hands, seed)
    named = [
        [{"passcode": ref if isinstance(ref, int) else None, "name": cards.label(ref)} for ref in refs]
        for refs in dealt
    ]
    lines = (
        line for n, refs in enumerate(dealt, 1) for line in (f"Hand {n}", *(f"  {cards.label(ref)}" for ref in refs))
    )
    answer(as_json, {"seed": seed, "hands": named}, lines)


@with_session
def odds(
    session: Session,
    path: DeckPath,
    condition: Annotated[str, typer.Argument(help="""Such as 'draw >= 1 and not "Thunder Dragon"'.""")],
    hand: Hand = None,
    second: Second = False,
    siding: Siding = None,
    as_json: Json = False,
) -> None:
    """Give the exact chance that an opening hand meets a condition."""
    deck, size = _deck(session, path, siding), _size(hand, second)
    parsed = parse_condition(condition, deck, session.cards)
    labels = {GOING_FIRST: "Going first", GOING_SECOND: "Going second"}
    sizes = sorted({size, *(usual for usual in labels if usual <= len(deck.main))})
    found = chances(deck, parsed, sizes, session.cards)
    document = {
        "probability": float(found[size]),
        "fraction": str(found[size]),
        "hand": size,
        **{label.lower().replace(" ", "_"): float(found[n]) if n in found else None for n, label in labels.items()},
    }
    answer(
        as_json, document, (f"{labels.get(n, 'Hand'):<13}({n} cards) {float(found[n]):8.2%}  {found[n]}" for n in sizes)
    )
    for subject in parsed.absent:
        complain(f"warning: the Main Deck has no {subject}.")


def _deck(session: Session, path: str, plan: str | None) -> Deck:
    deck = session.deck(path)
    return deck if plan is None else sided_deck(deck, plan, session.rules(deck))


def _size(hand: int | None, second: bool) -> int:
    return hand or (GOING_SECOND if second else GOING_FIRST)
