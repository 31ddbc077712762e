"""draw, odds."""

from typing import Annotated

import typer

from deckcheck.analysis.condition import parse_condition
from deckcheck.analysis.odds import chances, deal
from deckcheck.cli.session import DeckPath, Json, Session, with_session
from deckcheck.cli.terminal import answer, complain
from deckcheck.decks.deck import Deck
from deckcheck.formats.format import OpeningHands
from deckcheck.rules.siding import sided_deck

Hand = Annotated[
    int | None, typer.Option(min=1, metavar="N", help="Cards in the hand. Default: 5, or 6 if the first player draws.")
]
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
    deck = _deck(session, path, siding)
    dealt = deal(deck, hand or _opening_hands(session, deck)[second], hands, seed)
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
    deck = _deck(session, path, siding)
    usual = _opening_hands(session, deck)
    size = hand or usual[second]
    parsed = parse_condition(condition, deck, session.cards)
    rows = [(label, n) for label, n in zip(("Going first", "Going second"), usual, strict=True) if n <= len(deck.main)]
    rows = sorted(rows if size in usual else [*rows, ("Hand", size)], key=lambda row: row[1])
    found = chances(deck, parsed, [size, *(n for _, n in rows)], session.cards)
    document = {
        "probability": float(found[size]),
        "fraction": str(found[size]),
        "hand": size,
        **{turn: float(found[n]) if n in found else None for turn, n in usual._asdict().items()},
    }
    answer(as_json, document, (f"{label:<13}({n} cards) {float(found[n]):8.2%}  {found[n]}" for label, n in rows))
    for subject in parsed.absent:
        complain(f"warning: the Main Deck has no {subject}.")


def _deck(session: Session, path: str, plan: str | None) -> Deck:
    deck = session.deck(path)
    return deck if plan is None else sided_deck(deck, plan, session.rules(deck))


def _opening_hands(session: Session, deck: Deck) -> OpeningHands:
    hands, doubt = session.resolver.opening_hands(deck, session.config(deck))
    if doubt:
        complain(f"warning: {doubt}")
    return hands
