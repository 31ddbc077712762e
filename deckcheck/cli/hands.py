"""draw, odds, tune."""

from typing import Annotated

import typer

from deckcheck.cli import odds_text
from deckcheck.cli.session import DeckPath, Json, Session, with_reading_session
from deckcheck.cli.terminal import progress_bar
from deckcheck.reports.paths import short_path

Hand = Annotated[
    int | None, typer.Option(min=1, metavar="N", help="Cards in the hand. Default: 5, or 6 if the first player draws.")
]
Second = Annotated[bool, typer.Option("--second", help="Going second, with 6 cards.")]
DrawSpells = Annotated[bool, typer.Option("--draw-spells", help="Play the hand's draw Spells as well as can be.")]
_CONDITION = """Such as 'combo(starters, extenders) and not "Thunder Dragon"'."""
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
        line
        for n, cards in enumerate(dealt.hands, 1)
        for line in (f"Hand {n}", *(f"  {session.language.card_name(name)}" for _, name in cards))
    )
    session.voice.answer(as_json, dealt, lines)
    session.voice.caution(dealt.caveats)


@with_reading_session
def odds(
    session: Session,
    path: DeckPath,
    condition: Annotated[
        str | None, typer.Argument(help=f"{_CONDITION} Without one, report the deck's hands and groups.")
    ] = None,
    hand: Hand = None,
    second: Second = False,
    siding: Siding = None,
    draw_spells: DrawSpells = False,
    versus: Annotated[str | None, typer.Option(metavar="DECK", help="Set another deck beside it.")] = None,
    as_json: Json = False,
) -> None:
    """Give the exact chance that an opening hand meets a condition."""
    deck, other = session.two_decks(path, versus) if versus else (session.deck(path), None)
    titles = [short_path(each) for each in (path, versus) if each]
    if condition is None:
        report = session.workspace.odds_report(
            deck, hand=hand, second=second, siding=siding, draw_spells=draw_spells, versus=other, **session.rules
        )
        session.voice.answer(as_json, report, odds_text.report_lines(report, titles))
        session.voice.caution(report.caveats)
        return
    found = session.workspace.odds(
        deck, condition, hand=hand, second=second, siding=siding, draw_spells=draw_spells, versus=other, **session.rules
    )
    session.voice.answer(as_json, found, odds_text.odds_lines(found, titles, second, session.language))
    session.voice.caution(found.caveats)


@with_reading_session
def tune(
    session: Session,
    path: DeckPath,
    condition: Annotated[str, typer.Argument(help=_CONDITION)],
    vary: Annotated[
        list[str], typer.Option(metavar="CARD=0-3", help="A card, or each card of a group, and its counts. Repeat it.")
    ],
    size: Annotated[
        str | None, typer.Option(metavar="40-42", help="The Main Deck's sizes. Default: its size now.")
    ] = None,
    hand: Hand = None,
    second: Second = False,
    draw_spells: DrawSpells = False,
    top: Annotated[int, typer.Option(min=1, max=100, metavar="N", help="How many decks to rank.")] = 5,
    write: Annotated[bool, typer.Option("--write", help="Put the best counts into the deck's file.")] = False,
    as_json: Json = False,
) -> None:
    """Find the legal counts of some cards that give the best chance."""
    with progress_bar("Tuning") as progress:
        found = session.workspace.tune(
            session.deck(path), condition, vary, size=size, hand=hand, second=second, draw_spells=draw_spells,
            top=top, write=write, progress=progress, **session.rules,
        )  # fmt: skip
    session.voice.answer(as_json, found, odds_text.tuning_lines(found, path, session.language), found.warnings)
    session.voice.caution(found.caveats)
