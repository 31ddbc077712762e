"""play."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated

import typer

from deckcheck.cli.session import DeckPath, Json, Session, with_reading_session
from deckcheck.cli.terminal import complain, is_interactive
from deckcheck.duel.combo import Combo
from deckcheck.duel.duel import Duel
from deckcheck.duel.state import PHASES, Place
from deckcheck.support.errors import InputError
from deckcheck.support.wording import listing
from deckcheck.workspace.duels import with_local_names

_SHOWN: dict[Place, str] = {
    "monsters": "Monsters", "spells": "Spells, Traps", "hand": "Hand", "graveyard": "Graveyard", "banished": "Banished",
}  # fmt: skip


@with_reading_session
def play(
    session: Session,
    path: DeckPath,
    opponent: Annotated[str | None, typer.Argument(help="A second deck, to play both sides.")] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same shuffle.")] = None,
    stacked: Annotated[
        bool, typer.Option("--stacked", help="Do not shuffle: the file's first card is on top.")
    ] = False,
    second: Annotated[bool, typer.Option("--second", help="Let the opponent start.")] = False,
    script: Annotated[str | None, typer.Option(metavar="FILE", help="Play these moves, with no screen.")] = None,
    as_json: Json = False,
) -> None:
    """Playtest a deck. The table enforces the rulebook, and you carry out card effects by hand."""
    deck, other = session.deck(path), session.deck(opponent) if opponent else None
    played = session.workspace.play(
        deck, other, script=script, seed=seed, stacked=stacked, second=second, **session.rules
    )
    if script or as_json:
        renamed = with_local_names(played.duel, session.language)
        session.voice.answer(as_json, played, map(renamed, [*_lines(played.duel), *_combo_lines(played.combo)]))
        session.voice.caution(() if as_json else map(renamed, played.duel.setup.notes))
        if played.refused and not as_json:
            complain(
                f"{script}:{played.refused.line}: refused[{played.refused.rule}] {renamed(played.refused.message)}"
            )
        raise typer.Exit(1 if played.refused else 0)
    if not is_interactive():
        raise InputError("The table needs a terminal. Without one, give the moves with --script.")
    from deckcheck.tui.table.screen import TableApp

    app = TableApp(played.duel, session.workspace.ruleset(deck, **session.rules), deck.path, session.language)
    app.run()
    raise typer.Exit(2 if app.return_code else 0)


def _lines(duel: Duel) -> Iterator[str]:
    yield from duel.log
    yield from ("", f"Turn {duel.turn}, Player {duel.active}'s {PHASES[duel.phase]}")
    yield from [f"Chain: {'; '.join(link.name for link in duel.chain)}"] if duel.chain else []
    for player in (1, 2):
        yield f"Player {player}: {duel.lp[player - 1]} LP, {len(duel.cards(player, 'deck'))} in the Deck"
        for place, title in _SHOWN.items():
            names = [
                card.name + (" (Set)" if not card.face_up else " (Defense)" if card.in_defense else "")
                for card in duel.cards(player, place)
            ]
            yield from [f"  {title}: {'; '.join(names)}"] if names else []


def _combo_lines(combo: Combo | None) -> Iterator[str]:
    if combo is None:
        return
    needs = listing([f"{copies} {name}" for name, copies in Counter(combo.needs).items()])
    yield from ("", f"{float(combo.chance):.2%} of {combo.hand_size}-card hands have {needs}.")
    if combo.chance_with_deck != combo.chance:
        yield f"{float(combo.chance_with_deck):.2%} also leave in the Deck what the script takes from it."
    if combo.drawn:
        yield f"That does not count drawing {listing(combo.drawn)}."
