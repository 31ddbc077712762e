"""The phases of a turn, and the ways in which a duel ends."""

from deckcheck.duel.move import RuleName
from deckcheck.duel.state import HAND_LIMIT, PHASES, Phase, opponent
from deckcheck.duel.step import Step
from deckcheck.support.wording import plural

EXODIA = frozenset(
    {"Exodia the Forbidden One"}
    | {f"{side} {limb} of the Forbidden One" for side in ("Left", "Right") for limb in ("Arm", "Leg")}
)


def require_calm(step: Step, rule: RuleName = "timing") -> None:
    attacker = step.duel.attack and step.duel.piece(step.duel.attack.attacker)
    if attacker is None or attacker.place != "monsters":  # An attack ends with its monster.
        step.set(attack=None)
    duel = step.duel
    step.require(not duel.chain, "timing", "Nothing else can happen until the chain has been resolved.")
    step.require(not duel.attack, rule, "Nothing else can happen until the attack has been resolved.")


def enter(step: Step, phase: Phase) -> None:
    if phase != step.duel.phase:
        step.set(phase=phase)
        step.say(f"{PHASES[phase]}.")


def go_to_main_phase(step: Step, rule: RuleName, what: str) -> None:
    """`what` begins a sentence, such as "A monster is Summoned"."""
    duel = step.duel
    is_in_time = step.player == duel.active and duel.phase != "end"
    step.require(is_in_time, rule, f"{what} only in a Main Phase of its player's own turn.")
    require_calm(step)
    duel = step.duel
    # With a waiver the move is an effect's, which happens where the turn stands.
    if is_in_time and not (duel.chain or duel.attack or (step.move.is_waived and duel.phase == "battle")):
        enter(step, "main2" if duel.phase in ("battle", "main2") else "main1")


def next_phase(step: Step) -> None:
    duel, order = step.duel, list(PHASES)
    if duel.phase == "end":
        end_turn(step)
        return
    _require_turn_player(step)
    enter(step, "end" if (duel.turn, duel.phase) == (1, "main1") else order[order.index(duel.phase) + 1])


def end_turn(step: Step) -> None:
    _require_turn_player(step)
    excess = len(step.duel.cards(step.duel.active, "hand")) - HAND_LIMIT
    message = f"A player may hold at most six cards at the end of their turn. Discard {plural(excess, 'card')} first."
    step.require(excess <= 0, "hand-limit", message)
    step.set(
        turn=step.duel.turn + 1, active=opponent(step.duel.active), used=frozenset(), ritual_spells=(), replay=None
    )
    begin_turn(step)


def begin_turn(step: Step) -> None:
    duel = step.duel
    draws = (duel.turn > 1 or duel.setup.first_turn_draw) and not (duel.setup.is_alone and duel.active == 2)
    step.set(phase="draw")
    step.say(f"Turn {duel.turn}: Player {duel.active}{' draws' if draws else ''}.")
    step.draw(duel.active, int(draws))


def concede(step: Step) -> None:
    step.finish(opponent(step.player), f"Player {step.player} concedes")


def look_for_winner(step: Step) -> None:
    duel = step.duel
    standing = [player for player in (1, 2) if duel.lp[player - 1] > 0]
    holders = [player for player in (1, 2) if {piece.name for piece in duel.cards(player, "hand")} >= EXODIA]
    if not standing:
        step.finish(None, "Both players have 0 LP")
    elif duel.winner is None and len(standing) == 1:
        step.finish(standing[0], f"Player {opponent(standing[0])} has 0 LP")
    elif duel.winner is None and holders and (not duel.chain or step.move.verb == "resolve"):
        step.finish(holders[0] if len(holders) == 1 else None, "The five pieces of Exodia are in hand")


def _require_turn_player(step: Step) -> None:
    step.require(step.player == step.duel.active, "phase", "Only the turn player moves the turn on.")
    require_calm(step)
    if step.duel.chain or step.duel.attack:  # A waiver has cut them off.
        for piece in filter(None, map(step.duel.piece, step.duel.resolving)):
            step.send(piece, "graveyard")
        step.set(chain=(), attack=None)
