"""Summoning and Setting monsters, and changing their positions."""

from collections.abc import Sequence

from deckcheck.cards import traits
from deckcheck.duel import materials
from deckcheck.duel.state import Piece
from deckcheck.duel.step import Step
from deckcheck.duel.turns import go_to_main_phase
from deckcheck.support.wording import listing, plural

_BY_KIND = {"Fusion": materials.fusion, "Synchro": materials.synchro, "Xyz": materials.xyz, "Link": materials.link}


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
    is_beyond_normal = tributes_for(monster) or "normal-summon" in step.duel.used or monster.place == "extra"
    wants_pendulum = all(piece.is_scale for piece in used) and (used or (is_beyond_normal and not step.move.is_waived))
    if len(scales) == 2 and wants_pendulum and (not kind or (monster.place == "extra" and monster.face_up)):
        _pendulum_summon(step, [monster])
    elif kind and (used or not step.move.is_waived):
        _summon_by_kind(step, monster, kind, used)
    else:
        normal_summon(step, is_set=False)


def normal_summon(step: Step, is_set: bool) -> None:
    monster, tributes, kind = step.card, step.others, kind_of(step.card)
    go_to_main_phase(step, "phase", "A monster is Normal Summoned or Set")
    way = f"It takes a {kind} Summon, using its materials." if kind else "It takes a Pendulum Summon."
    step.require(
        not kind and monster.place == "hand", "normal-summon", f"{monster.name} cannot be Normal Summoned or Set. {way}"
    )
    step.require(
        "normal-summon" not in step.duel.used,
        "normal-summon",
        "A player has one Normal Summon or Set a turn, and it is used.",
    )
    needed = tributes_for(monster)
    message = (
        f"{monster.name} is Level {monster.level}, so it takes {plural(needed, 'Tribute')}. "
        "Levels 5 and 6 take one monster from your field, and higher Levels two."
    )
    if monster.facts.is_deck_card:
        step.require(
            len(tributes) == needed and all(each.place == "monsters" for each in tributes), "tributes", message
        )
    else:
        step.note(f"{monster.name} is no card that the table knows.")
    if monster.facts.has(traits.NO_NORMAL_SUMMON):
        step.note(f"the text of {monster.name} may forbid this.")
    for tribute in tributes:
        step.send(tribute, "graveyard")
    step.set(used=step.duel.used | {"normal-summon"})
    arrive(step, monster, face_up=not is_set, in_defense=is_set)
    deed = "Sets a monster" if is_set else f"Normal Summons {monster.name}"
    step.does(deed + (f", Tributing {_names(tributes)}" if tributes else ""))


def pendulum(step: Step) -> None:
    _pendulum_summon(step, step.others)


def arrive(step: Step, monster: Piece, *, face_up: bool = True, in_defense: bool = False) -> None:
    step.require(
        not in_defense or monster.facts.extra_type != "Link", "position", "A Link Monster has no Defense Position."
    )
    from_extra = monster.place == "extra"
    step.send(monster, "monsters", side=step.player, face_up=face_up, in_defense=in_defense, from_extra=from_extra)
    step.require_room(step.player)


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


def _summon_by_kind(step: Step, monster: Piece, kind: str, used: Sequence[Piece]) -> None:
    # A Spell's effect makes these two, so they happen while its chain resolves.
    last = step.duel.piece(step.duel.chain[-1].piece) if step.duel.chain else None
    if not (kind in ("Fusion", "Ritual") and last and last.side == step.player):
        go_to_main_phase(step, "phase", f"A monster is {kind} Summoned")
    step.require(used, "materials", f"{monster.name} takes a {kind} Summon. Name its materials with `using`.")
    spells = [piece for piece in used if kind in ("Fusion", "Ritual") and piece.facts.kind in ("Spell", "Trap")]
    monsters = [piece for piece in used if piece not in spells]
    is_own = all(
        piece.facts.kind not in ("Spell", "Trap") and piece.place in ("hand", "monsters") for piece in monsters
    )
    step.require(is_own and len(spells) < 2, "materials", "Materials are monsters from your own hand or field.")
    if kind == "Ritual":
        spells = _ritual_spell(step, monster, spells)
        materials.ritual(step, monster, monsters)
    else:
        step.require(not monster.face_up, "materials", "A face-up monster leaves the Extra Deck by a Pendulum Summon.")
        _BY_KIND[kind](step, monster, monsters)
        if kind in ("Synchro", "Link"):
            step.note(f"only the numbers are checked. {monster.name} may ask more of its materials.")
    for piece in monsters:
        if kind == "Xyz":
            for material in step.duel.held_by(piece, "attached"):
                step.change(material, host=monster.id)
            step.send(piece, "attached", host=monster.id)
        else:
            step.send(piece, "graveyard")
    for spell in spells:
        if spell.place != "graveyard" and spell.id not in step.duel.resolving:
            step.send(spell, "graveyard")
    arrive(step, monster, in_defense=step.move.word == "defense")
    step.does(f"{kind} Summons {monster.name}, using {_names([*spells, *monsters])}")


def _ritual_spell(step: Step, monster: Piece, named: Sequence[Piece]) -> list[Piece]:
    """The one that was named, or else one that was activated this turn, or else one that is at hand."""
    duel = step.duel
    activated = [piece for piece in filter(None, map(duel.piece, duel.ritual_spells)) if piece.owner == step.player]
    at_hand = [
        piece
        for piece in duel.cards(step.player, "spells", "hand")
        if piece.facts.kind == "Spell" and piece.facts.type_line == "Ritual"
    ]
    spell = next(
        (each for each in named or [*activated, *at_hand] if materials.ritual_spell_fits(each, monster) is not False),
        None,
    )
    step.require(
        spell,
        "materials",
        f"A Ritual Summon takes a Ritual Spell that fits the monster, and none here fits {monster.name}.",
    )
    if spell is None:
        return list(named)
    if not materials.ritual_spell_fits(spell, monster):
        step.note(f"the table does not know whether {spell.name} can Summon {monster.name}.")
    step.set(ritual_spells=tuple(number for number in duel.ritual_spells if number != spell.id))
    return [spell]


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
