"""From a state and a move to the next state."""

from deckcheck.duel.move import Move, MoveRefused
from deckcheck.duel.notation import readings, verb_of, written
from deckcheck.duel.state import DuelState
from deckcheck.duel.step import Step
from deckcheck.duel.turns import look_for_winner
from deckcheck.duel.verbs import VERBS, within

_BETWEEN_DUELS = ("side", "duel")


def play(duel: DuelState, move: Move | str) -> DuelState:
    try:
        moves = readings(move, duel) if isinstance(move, str) else [move]
    except MoveRefused:
        if duel.winner and not (isinstance(move, str) and "side" in move.lower().split()[:2]):
            raise _over(duel) from None
        raise
    if moves[0].verb == "undo":
        if not duel.history:
            raise MoveRefused("card", "There is nothing to undo.")
        return duel.history[-1]._replace(history=duel.history[:-1])
    refusals = []
    for each in moves:
        try:
            after = outcome(duel, each)
        except MoveRefused as refusal:
            refusals.append(refusal)
        else:
            return after._replace(
                script=(*duel.script, written(each, duel)), history=(*duel.history, duel._replace(history=()))
            )
    raise refusals[0]


def outcome(duel: DuelState, move: Move) -> DuelState:
    """The next state, without the record that lets it be undone and saved."""
    if duel.winner and not _is_simultaneous_loss(duel, move) and (move.verb not in _BETWEEN_DUELS or duel.match_winner):
        raise _over(duel)
    step, verb = Step(duel, move), VERBS[move.verb].widened
    has_card = not verb.card or move.card in {piece.id for piece in within(verb.card, duel, move.player)}
    has_others = not move.others or {piece.id for piece in within(verb.others, duel, move.player)} - {move.card} >= set(
        move.others
    )
    step.require(
        has_card and has_others and len(set(move.others)) == len(move.others), "card", "That card is not there."
    )
    verb.run(step)
    step.set(is_fresh=move.verb in _BETWEEN_DUELS)
    if step.duel.just_resolved is duel.just_resolved:
        step.set(just_resolved=None)
    look_for_winner(step)
    return step.duel


def _is_simultaneous_loss(duel: DuelState, move: Move) -> bool:
    """An effect that hurts both players is two moves, of which the first must not settle the duel."""
    follows_one = bool(duel.script) and verb_of(duel.script[-1]) == "lp" and 0 in duel.lp
    return move.verb == "lp" and follows_one and 0 < duel.lp[move.player - 1] <= -move.numbers[0]


def _over(duel: DuelState) -> MoveRefused:
    if duel.match_winner:
        return MoveRefused("over", f"The match is over: Player {duel.match_winner} has won two duels.")
    return MoveRefused("over", "The duel is over. Side, or begin the next one with `duel`.")
