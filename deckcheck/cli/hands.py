"""draw, odds."""

from typing import Annotated

import typer

from deckcheck.cli.session import DeckPath, Json, Session, with_reading_session
from deckcheck.cli.terminal import answer, caution

Hand = Annotated[
    int | None, typer.Option(min=1, metavar="N", help="Cards in the hand. Default: 5, or 6 if the first player draws.")
]
Second = Annotated[bool, typer.Option("--second", help="Going second, with 6 cards.")]
Siding = Annotated[str | None, typer.Option("--siding", "--plan", metavar="PLAN", help="Apply a siding plan first.")]


@with_reading_session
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
    dealt = session.workspace.draw(
        session.deck(path), hands, hand=hand, second=second, seed=seed, siding=siding, **session.rules
    )
    lines = (
        line for n, cards in enumerate(dealt.hands, 1) for line in (f"Hand {n}", *(f"  {name}" for _, name in cards))
    )
    answer(as_json, dealt, lines)
    caution(dealt.caveats)


@with_reading_session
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
    found = session.workspace.odds(
        session.deck(path), condition, hand=hand, second=second, siding=siding, **session.rules
    )
    rows = list(zip(("Going first", "Going second"), found.opening_hands, strict=True))
    rows += [("Hand", found.hand)] * (found.hand not in found.opening_hands)
    lines = (
        f"{label:<13}({size} cards) {float(found.by_hand[size]):8.2%}  {found.by_hand[size]}"
        for label, size in sorted(rows, key=lambda row: row[1])
        if size in found.by_hand
    )
    answer(as_json, found, lines)
    caution(found.caveats)
