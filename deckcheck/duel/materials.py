"""Whether some cards are the materials of a monster. What the data cannot judge is accepted, with a note."""

import re
from collections.abc import Sequence
from itertools import product

from deckcheck.cards import traits
from deckcheck.cards.card import split
from deckcheck.duel.state import Piece
from deckcheck.duel.step import Step
from deckcheck.support.wording import listing, plural

_UNJUDGED = "the table does not know all that {} asks of its materials. Read the card."


def fusion(step: Step, monster: Piece, materials: Sequence[Piece]) -> None:
    named, spare = split(monster.facts.materials), list(materials)
    missing = []
    for name in named:
        if found := next((piece for piece in spare if name in _names_of(piece)), None):
            spare.remove(found)
        else:
            missing.append(name)
    if len(missing) == 1 and any(piece.facts.has(traits.REPLACES_MATERIAL) for piece in spare):
        step.note(f"a material is taken to stand in for {missing.pop()}.")
    elif spare:
        step.note(_UNJUDGED.format(monster.name))
    message = f"A Fusion Summon takes the materials that the card names, and {monster.name} needs {listing(named)}."
    step.require(not missing, "materials", message)
    has_own_way = not named and monster.facts.has(traits.OWN_WAY)
    step.require(len(materials) > 1 or has_own_way, "materials", "A Fusion Summon takes at least two materials.")


def ritual(step: Step, monster: Piece, tributes: Sequence[Piece]) -> None:
    if (total := _levels(step, tributes, "A Ritual Summon")) is not None:
        message = (
            f"The Tributes' Levels must reach the Ritual Monster's: {monster.name} needs {monster.level}, not {total}."
        )
        step.require(total >= (monster.level or 0), "materials", message)


def ritual_spell_fits(spell: Piece, monster: Piece) -> bool | None:
    """None if the data cannot tell."""
    targets, own = split(spell.facts.summons), {monster.name, *split(monster.facts.archetypes)}
    if spell.name in split(monster.facts.materials) or any(target in name for target in targets for name in own):
        return True
    return (
        False if targets or (not spell.facts.has(traits.RITUAL_SUMMONS) and spell.facts.type_line != "Ritual") else None
    )


def synchro(step: Step, monster: Piece, materials: Sequence[Piece]) -> None:
    _require_face_up(step, materials, "Synchro")
    tuners = sum("Tuner" in piece.facts.types for piece in materials)
    may_be_tuner = not tuners and any(piece.facts.kind == "Token" for piece in materials)
    if may_be_tuner:
        step.note("a Token is taken to be the Tuner.")
    message = "A Synchro Summon takes exactly one Tuner, and at least one monster that is no Tuner."
    step.require((tuners == 1 or may_be_tuner) and len(materials) > 1, "materials", message)
    if (total := _levels(step, materials, "A Synchro Summon")) is not None:
        message = f"The materials' Levels must add up exactly to {monster.level} for {monster.name}, not to {total}."
        step.require(total == monster.level, "materials", message)


def xyz(step: Step, monster: Piece, materials: Sequence[Piece]) -> None:
    _require_face_up(step, materials, "Xyz")
    step.require(
        all(piece.facts.kind != "Token" for piece in materials), "materials", "A Token cannot be Xyz material."
    )
    needs, levels = re.search(r"(\d)xL(\d+)", monster.facts.materials), {piece.level for piece in materials}
    is_unusual = len(materials) == 1 or levels == {None}
    if is_unusual and (monster.facts.has(traits.OWN_WAY) or not needs):
        step.note(_UNJUDGED.format(monster.name))
        return
    count, level = (int(needs[1]), int(needs[2])) if needs else (2, next(iter(levels)))
    wanted = f"{plural(count, 'monster')} of Level {level}" if needs else "two or more"
    message = f"An Xyz Summon takes monsters of one Level, and {monster.name} needs {wanted}."
    step.require(len(materials) >= count and levels == {level} and level, "materials", message)
    if len(materials) > count or not needs:
        step.note(_UNJUDGED.format(monster.name))


def link(step: Step, monster: Piece, materials: Sequence[Piece]) -> None:
    _require_face_up(step, materials, "Link")
    worth = ({1, piece.facts.level or 1} if piece.facts.extra_type == "Link" else {1} for piece in materials)
    message = (
        f"The materials must add up to the Link Rating, which is {monster.facts.level} for {monster.name}. "
        "Each counts as 1, and a Link Monster may count as its own Rating."
    )
    step.require(any(sum(each) == monster.facts.level for each in product(*worth)), "materials", message)


def _names_of(piece: Piece) -> set[str]:
    return {piece.name, piece.facts.treated_as, *split(piece.facts.poses_as)}


def _require_face_up(step: Step, materials: Sequence[Piece], kind: str) -> None:
    is_ready = all(piece.place == "monsters" and piece.face_up for piece in materials)
    step.require(is_ready, "materials", f"{kind} materials must be face-up on the field.")


def _levels(step: Step, pieces: Sequence[Piece], summon: str) -> int | None:
    """Their sum, if it is known."""
    have_none = [piece.name for piece in pieces if piece.facts.extra_type in ("Xyz", "Link")]
    step.require(not have_none, "materials", f"{summon} counts Levels, and an Xyz or Link Monster has none.")
    if unknown := [piece.name for piece in pieces if piece.level is None]:
        step.note(f"the Level of {unknown[0]} is not known, so the Levels are yours to count.")
        return None
    return sum(piece.level or 0 for piece in pieces)
