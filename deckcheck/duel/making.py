"""A Summon from materials: when it may happen, where they may come from, and where they go."""

from collections.abc import Sequence
from typing import cast

from deckcheck.cards import traits
from deckcheck.cards.playing import Allowance
from deckcheck.duel import materials
from deckcheck.duel.allowances import by_its_text, resolving_card, summons_by_effect
from deckcheck.duel.state import PLACES, Piece, Place
from deckcheck.duel.step import Step
from deckcheck.duel.turns import go_to_main_phase

_BY_A_SPELL = ("Fusion", "Ritual")
_OWN_MONSTERS = "Materials are monsters from your own hand or field."


def use_materials(step: Step, monster: Piece, kind: str, used: Sequence[Piece]) -> list[Piece]:
    """Checks a Summon's timing and materials, and sends them away. Returns the Spell, if any, and the monsters."""
    resolving = resolving_card(step)
    _require_timing(step, kind)
    step.require(used, "materials", f"{monster.name} takes a {kind} Summon. Name its materials with `using`.")
    spells, monsters = _spells_and_monsters(step, kind, used)
    if kind == "Ritual":
        spells = _ritual_spell(step, monster, spells)
    # The maker is the card whose text says where the materials may come from, and where they go.
    has_own_way = kind not in _BY_A_SPELL or (monster.facts.has(traits.OWN_WAY) and resolving is None)
    maker = spells[0] if spells else monster if has_own_way else resolving
    if kind == "Fusion" and maker is None:
        step.note("a Fusion Summon takes a card's effect, and none is being carried out.")
    for piece in monsters:
        _require_within_reach(step, piece, kind, maker)
    if kind == "Ritual":
        materials.ritual(step, monster, monsters, maker)
    else:
        step.require(not monster.face_up, "materials", "A face-up monster leaves the Extra Deck by a Pendulum Summon.")
        materials.from_extra_deck(step, monster, monsters)
    _send_away(step, monster, spells, monsters, maker if kind in _BY_A_SPELL else None)
    return [*spells, *monsters]


def _require_timing(step: Step, kind: str) -> None:
    # A Spell's effect makes two kinds, so they happen while its chain resolves.
    last = step.duel.piece(step.duel.chain[-1].piece) if step.duel.chain else None
    is_in_a_chain = kind in _BY_A_SPELL and last and last.side == step.player
    if not (is_in_a_chain or summons_by_effect(step, cast(Allowance, kind))):
        go_to_main_phase(step, "phase", f"A monster is {kind} Summoned")


def _spells_and_monsters(step: Step, kind: str, used: Sequence[Piece]) -> tuple[list[Piece], list[Piece]]:
    spells = [piece for piece in used if kind in _BY_A_SPELL and piece.facts.kind in ("Spell", "Trap")]
    monsters = [piece for piece in used if piece not in spells]
    are_at_hand = all(piece.place in ("hand", "spells") for piece in spells)
    is_sound = len(spells) < 2 and are_at_hand and all(piece.facts.kind not in ("Spell", "Trap") for piece in monsters)
    step.require(is_sound, "materials", _OWN_MONSTERS)
    return spells, monsters


def _require_within_reach(step: Step, piece: Piece, kind: str, maker: Piece | None) -> None:
    is_own = piece.side == step.player
    if kind not in _BY_A_SPELL:
        is_ready = (
            piece.face_up if piece.place == "monsters" else piece.place == "hand" and piece.allows("material-in-hand")
        )
        step.require(is_ready, "materials", f"{kind} materials must be face-up on the field.")
    if not (is_own and piece.place in ("hand", "monsters")):
        theirs = "using-theirs" if piece.place == "monsters" else "using-their-graveyard"
        if maker and maker.allows(cast(Allowance, f"using-{piece.place}" if is_own else theirs)):
            by_its_text(step, maker)
        else:
            step.require(False, "materials", _OWN_MONSTERS)


def _send_away(step: Step, monster: Piece, spells: Sequence[Piece], used: Sequence[Piece], maker: Piece | None) -> None:
    # Materials from the hand and field alone go to the Graveyard, as the scripts of earlier releases expect.
    if all(piece.place in ("hand", "monsters") for piece in used):
        maker = None
    for piece in used:
        if monster.facts.extra_type == "Xyz":
            for material in step.duel.held_by(piece, "attached"):
                step.change(material, host=monster.id)
            step.send(piece, "attached", host=monster.id)
        else:
            step.send(piece, _destination(piece, maker))
    for spell in spells:
        if spell.place != "graveyard" and spell.id not in step.duel.resolving:
            step.send(spell, "graveyard")
    touches_deck = any("deck" in (piece.place, _destination(piece, maker)) for piece in (monster, *used))
    if touches_deck and not step.duel.setup.is_stacked:
        step.shuffle(step.player)


def _destination(material: Piece, maker: Piece | None) -> Place:
    if maker and maker.allows("shuffles"):
        return "deck"
    return "banished" if material.place == "graveyard" or (maker and maker.allows("banishes")) else "graveyard"


def _ritual_spell(step: Step, monster: Piece, named: Sequence[Piece]) -> list[Piece]:
    """Picks the Ritual Spell: the one named, or else one that was activated this turn, or else one at hand."""
    duel = step.duel
    activated = [piece for piece in filter(None, map(duel.piece, duel.ritual_spells)) if piece.owner == step.player]
    at_hand = [
        piece
        for piece in duel.cards(step.player, "spells", "hand")
        if piece.facts.kind == "Spell" and piece.facts.type_line == "Ritual"
    ]
    fitting = (
        each
        for each in named or [*activated, *at_hand]
        if materials.ritual_spell_fits(each, monster) is not False
        and (monster.place == "hand" or each.allows(cast(Allowance, f"ritual-from-{monster.place}")))
    )
    spell, where = next(fitting, None), "" if monster.place == "hand" else f" in the {PLACES[monster.place]}"
    message = f"A Ritual Summon takes a Ritual Spell that fits the monster, and none here fits {monster.name}{where}."
    step.require(spell, "materials", message)
    if spell is None:
        return list(named)
    if not materials.ritual_spell_fits(spell, monster):
        step.note(f"the table does not know whether {spell.name} can Summon {monster.name}.")
    step.set(ritual_spells=tuple(number for number in duel.ritual_spells if number != spell.id))
    return [spell]
