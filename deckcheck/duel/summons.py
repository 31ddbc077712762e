"""Summoning and Setting monsters, and changing their positions."""

from collections.abc import Sequence

from deckcheck.cards import traits
from deckcheck.duel import zones
from deckcheck.duel.allowances import by_its_text, summons_by_effect
from deckcheck.duel.making import use_materials
from deckcheck.duel.state import ON_FIELD, Piece, opponent
from deckcheck.duel.step import Step
from deckcheck.duel.turns import go_to_main_phase
from deckcheck.support.wording import listing, plural


def kind_of(piece: Piece) -> str | None:
    """The kind of Summon that a monster needs, unless it is a Normal Summon."""
    return piece.facts.extra_type or ("Ritual" if piece.is_monster and "Ritual" in piece.facts.types else None)


def tributes_for(piece: Piece) -> int:
    return ((piece.level or 0) > 4) + ((piece.level or 0) > 6)


def summon(step: Step) -> None:
    monster, used = step.card, step.others
    step.require(
        monster.facts.kind not in ("Spell", "Trap"), "card", f"{monster.name} is no monster. Activate or Set it."
    )
    kind, scales = kind_of(monster), _scales(step)
    is_at_hand = monster.place in ("hand", "extra")
    step.require(is_at_hand or kind == "Ritual", "card", f"{monster.name} is not in your hand or your Extra Deck.")
    is_beyond_normal = tributes_for(monster) or "normal-summon" in step.duel.used or monster.place == "extra"
    wants_pendulum = all(piece.is_scale for piece in used) and (used or (is_beyond_normal and not step.move.is_waived))
    if len(scales) == 2 and wants_pendulum and (not kind or (monster.place == "extra" and monster.face_up)):
        _pendulum_summon(step, [monster])
    elif kind and (used or not step.move.is_waived):
        materials = use_materials(step, monster, kind, used)
        arrive(step, monster, in_defense=step.move.word == "defense")
        step.does(f"{kind} Summons {monster.name}, using {_names(materials)}")
    elif tributes_of_theirs(monster) and used and all(piece.side != step.player for piece in used):
        _summon_to_their_field(step, monster, used)
    else:
        normal_summon(step, is_set=False)


def normal_summon(step: Step, is_set: bool) -> None:
    monster, tributes, kind = step.card, step.others, kind_of(step.card)
    if not (is_by_effect := not is_set and summons_by_effect(step, "Normal")):
        go_to_main_phase(step, "phase", "A monster is Normal Summoned or Set")
    way = f"It takes a {kind} Summon, using its materials." if kind else "It takes a Pendulum Summon."
    step.require(
        not kind and monster.place == "hand", "normal-summon", f"{monster.name} cannot be Normal Summoned or Set. {way}"
    )
    if not is_by_effect:
        _spend_normal_summon(step)
    needed = tributes_for(monster)
    message = (
        f"{monster.name} is Level {monster.level}, so it takes {plural(needed, 'Tribute')}. "
        "Levels 5 and 6 take one monster from your field, and higher Levels two."
    )
    if monster.facts.is_deck_card:
        step.require(
            len(tributes) == needed and all((each.place, each.side) == ("monsters", step.player) for each in tributes),
            "tributes",
            message,
        )
    else:
        step.note(f"{monster.name} is no card that the table knows.")
    if monster.facts.has(traits.NO_NORMAL_SUMMON):
        step.note(f"the text of {monster.name} may forbid this.")
    for tribute in tributes:
        step.send(tribute, "graveyard")
    arrive(step, monster, face_up=not is_set, in_defense=is_set)
    deed = "Sets a monster" if is_set else f"Normal Summons {monster.name}"
    step.does(deed + (f", Tributing {_names(tributes)}" if tributes else ""))


def _spend_normal_summon(step: Step) -> None:
    duel = step.duel
    face_up = (piece for piece in duel.cards(step.player, *ON_FIELD) if piece.face_up)
    granting = next((piece for piece in face_up if piece.allows("second-normal-summon")), None)
    spent = "second-normal-summon" if granting and "normal-summon" in duel.used else "normal-summon"
    step.require(
        spent not in duel.used, "normal-summon", "A player has one Normal Summon or Set a turn, and it is used."
    )
    if granting and spent != "normal-summon":
        step.note(f"{granting.name} gives a second Normal Summon. Read it to see for which monsters.")
    step.set(used=duel.used | {spent})


def tributes_of_theirs(monster: Piece) -> int:
    return monster.allows("over-one-of-theirs") + 2 * monster.allows("over-two-of-theirs")


def _summon_to_their_field(step: Step, monster: Piece, tributes: Sequence[Piece]) -> None:
    go_to_main_phase(step, "phase", f"{monster.name} is Summoned")
    needed = tributes_of_theirs(monster)
    message = f"{monster.name} takes {plural(needed, 'Tribute')} from the opponent's field."
    step.require(len(tributes) == needed, "tributes", message)
    by_its_text(step, monster)
    for tribute in tributes:
        step.send(tribute, "graveyard")
    arrive(step, monster, in_defense=step.move.word == "defense", side=opponent(step.player))
    step.does(f"Special Summons {monster.name} to the opponent's field, Tributing {_names(tributes)}")


def pendulum(step: Step) -> None:
    _pendulum_summon(step, step.others)


def arrive(
    step: Step, monster: Piece, *, face_up: bool = True, in_defense: bool = False, side: int | None = None
) -> None:
    step.require(
        not in_defense or monster.facts.extra_type != "Link", "position", "A Link Monster has no Defense Position."
    )
    side, from_extra = side or step.player, monster.place == "extra"
    step.send(monster, "monsters", side=side, face_up=face_up, in_defense=in_defense, from_extra=from_extra)
    zones.seat(step, monster, side)


def flip(step: Step) -> None:
    step.require(
        not step.card.face_up,
        "position",
        f"Only a face-down monster can be Flip Summoned, and {step.card.name} is face-up.",
    )
    change_position(step, in_defense=False)


def position(step: Step) -> None:
    change_position(step, in_defense=step.card.face_up and not step.card.in_defense)


def change_position(step: Step, in_defense: bool) -> None:
    monster, turn = step.card, step.duel.turn
    go_to_main_phase(step, "position", "A monster changes its position")
    step.require(monster.side == step.player, "position", "A player changes the position of their own monsters only.")
    step.require(monster.facts.extra_type != "Link", "position", "A Link Monster has no Defense Position.")
    step.require(
        monster.arrived != turn, "position", "A monster cannot change its position in the turn in which it arrived."
    )
    step.require(monster.attacked != turn, "position", "A monster cannot change its position after it has attacked.")
    step.require(monster.changed != turn, "position", "A monster can change its position only once a turn.")
    step.change(monster, face_up=True, in_defense=in_defense, changed=monster.changed if step.move.is_waived else turn)
    to = "Defense" if in_defense else "Attack"
    step.does(f"changes {monster.name} to {to} Position" if monster.face_up else f"Flip Summons {monster.name}")


def turn_face_down(step: Step) -> None:
    monster = step.card
    step.require(False, "position", "A monster on the field is turned face down only by a card's effect.")
    step.change(monster, face_up=False, in_defense=True, stats=None, counters=0)
    step.does(f"turns {monster.name} face down")
    step.release(monster, "spells")


def _scales(step: Step) -> list[int]:
    return sorted(piece.card.scale or 0 for piece in step.duel.cards(step.player, "spells") if piece.is_scale)


def _pendulum_summon(step: Step, monsters: Sequence[Piece]) -> None:
    go_to_main_phase(step, "phase", "Monsters are Pendulum Summoned")
    scales = _scales(step)
    step.require(len(scales) == 2, "materials", "A Pendulum Summon needs a card in each of your two Pendulum Zones.")
    step.require(
        "pendulum" not in step.duel.used, "materials", "A player has one Pendulum Summon a turn, and it is used."
    )
    for monster in monsters:
        is_ready = monster.is_monster and (monster.face_up if monster.place == "extra" else not kind_of(monster))
        step.require(
            is_ready,
            "materials",
            "A Pendulum Summon takes monsters from the hand, or face-up ones from the Extra Deck.",
        )
        if len(scales) == 2:
            message = f"The Level of {monster.name} must lie strictly between the Scales, {scales[0]} and {scales[1]}."
            step.require(scales[0] < (monster.level or 0) < scales[1], "materials", message)
        arrive(step, monster, in_defense=step.move.word == "defense")
    step.set(used=step.duel.used | {"pendulum"})
    step.does(f"Pendulum Summons {_names(monsters)}")


def _names(pieces: Sequence[Piece]) -> str:
    return listing([piece.name for piece in pieces])
