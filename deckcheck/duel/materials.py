"""Whether some cards are the materials of a monster. What the data cannot judge is accepted, with a note."""

from collections.abc import Sequence
from itertools import product

from deckcheck.cards import traits
from deckcheck.cards.card import names_of, split, xyz_needs
from deckcheck.duel import recipes
from deckcheck.duel.state import ON_FIELD, Piece
from deckcheck.duel.step import Step
from deckcheck.support.wording import listing, plural

_UNJUDGED = "the table does not know all that {} asks of its materials. Read the card."


def from_extra_deck(step: Step, monster: Piece, materials: Sequence[Piece]) -> None:
    """Checks the materials by the card's own line, or failing that by what holds for every monster of its kind."""
    kind, (line, *other_ways) = monster.facts.extra_type, monster.card.playing.recipes or [()]
    if kind == "Xyz":
        step.require(
            all(each.facts.kind != "Token" for each in materials), "materials", "A Token cannot be Xyz material."
        )
    if line and recipes.fits(line, materials):
        if not all(part.is_exact for part in line):
            step.note(_UNJUDGED.format(monster.name))
        elif line[0].kinds != ((),) and not all(piece.facts.is_deck_card for piece in materials):
            step.note(
                f"the table does not know a Token's Type or Attribute. {monster.name} needs {recipes.in_words(line)}."
            )
    elif any(recipes.fits(way, materials) for way in other_ways):
        step.note(f"{monster.name} is Summoned in its other way, whose conditions are yours to watch.")
    elif line and not _may_be_exception(step, monster, materials, bool(other_ways)):
        step.require(False, "materials", f"{monster.name} needs {recipes.in_words(line)}.")
    else:
        if check := {"Fusion": _any_fusion, "Synchro": _any_synchro, "Xyz": _any_xyz}.get(kind or ""):
            check(step, monster, materials)
        step.note(_UNJUDGED.format(monster.name))
    if kind == "Synchro" and (total := _levels(step, materials, "A Synchro Summon")) is not None:
        message = f"The materials' Levels must add up exactly to {monster.level} for {monster.name}, not to {total}."
        step.require(total == monster.level, "materials", message)
    if kind == "Link":
        _require_link_rating(step, monster, materials)


def _may_be_exception(step: Step, monster: Piece, materials: Sequence[Piece], knows_its_ways: bool) -> bool:
    """Whether a card here may change what a monster is, or this one has a way of its own that was not read."""
    face_up = [piece for side in (1, 2) for piece in step.duel.cards(side, *ON_FIELD) if piece.face_up]
    is_unusual = len(materials) == 1 or all(piece.level is None for piece in materials)
    has_own_way = monster.facts.has(traits.OWN_WAY) and monster.facts.extra_type != "Link" and not knows_its_ways
    return (is_unusual and has_own_way) or any(piece.allows("changes-monsters") for piece in (*materials, *face_up))


def _any_fusion(step: Step, monster: Piece, materials: Sequence[Piece]) -> None:
    named, spare = split(monster.facts.materials), list(materials)
    missing = []
    for name in named:
        if found := next((piece for piece in spare if name in names_of(piece.facts)), None):
            spare.remove(found)
        else:
            missing.append(name)
    if len(missing) == 1 and any(piece.facts.has(traits.REPLACES_MATERIAL) for piece in spare):
        step.note(f"a material is taken to stand in for {missing.pop()}.")
    message = f"A Fusion Summon takes the materials that the card names, and {monster.name} needs {listing(named)}."
    step.require(not missing, "materials", message)
    has_own_way = not named and monster.facts.has(traits.OWN_WAY)
    step.require(len(materials) > 1 or has_own_way, "materials", "A Fusion Summon takes at least two materials.")


def ritual(step: Step, monster: Piece, tributes: Sequence[Piece], spell: Piece | None) -> None:
    is_exact = spell is not None and spell.allows("exact-levels")
    if spell and spell.allows("counts-atk"):
        message = f"The Tributes' ATK must reach the {monster.atk} of {monster.name}."
        step.require(sum(piece.atk for piece in tributes) >= monster.atk, "materials", message)
    elif len(tributes) == 1 and tributes[0].allows("whole-tribute"):
        step.note(f"{tributes[0].name} is taken to be the whole Tribute.")
    elif (total := _levels(step, tributes, "A Ritual Summon")) is not None:
        message = (
            f"The Tributes' Levels must reach the Ritual Monster's: {monster.name} needs {monster.level}, not {total}."
        )
        spare = total - (monster.level or 0)
        step.require(spare >= 0, "materials", message)
        message = f"A Ritual Summon takes no spare Tribute, and the others reach Level {monster.level} without one."
        step.require(all(spare < (piece.level or 0) for piece in tributes), "materials", message)
        message = f"This Ritual Spell takes Levels that add up exactly to {monster.level}, not to {total}."
        step.require(not (is_exact and spare > 0), "materials", message)


def ritual_spell_fits(spell: Piece, monster: Piece) -> bool | None:
    """Whether the Spell can Ritual Summon the monster. None if the data cannot tell."""
    targets, own = split(spell.facts.summons), {monster.name, *split(monster.facts.archetypes)}
    if spell.name in split(monster.facts.materials) or any(target in name for target in targets for name in own):
        return True
    return (
        False if targets or (not spell.facts.has(traits.RITUAL_SUMMONS) and spell.facts.type_line != "Ritual") else None
    )


def _any_synchro(step: Step, monster: Piece, materials: Sequence[Piece]) -> None:
    tuners = sum("Tuner" in piece.facts.types for piece in materials)
    may_be_tuner = not tuners and any(piece.facts.kind == "Token" for piece in materials)
    if may_be_tuner:
        step.note("a Token is taken to be the Tuner.")
    message = "A Synchro Summon takes exactly one Tuner, and at least one monster that is no Tuner."
    step.require((tuners == 1 or may_be_tuner) and len(materials) > 1, "materials", message)


def _any_xyz(step: Step, monster: Piece, materials: Sequence[Piece]) -> None:
    needs, levels = xyz_needs(monster.facts), {piece.level for piece in materials}
    is_unusual = len(materials) == 1 or levels == {None}
    if is_unusual and (monster.facts.has(traits.OWN_WAY) or not needs):
        return
    count, level = needs or (2, next(iter(levels)))
    wanted = f"{plural(count, 'monster')} of Level {level}" if needs else "two or more"
    message = f"An Xyz Summon takes monsters of one Level, and {monster.name} needs {wanted}."
    step.require(len(materials) >= count and levels == {level} and level, "materials", message)


def _require_link_rating(step: Step, monster: Piece, materials: Sequence[Piece]) -> None:
    worth = ({1, piece.facts.level or 1} if piece.facts.extra_type == "Link" else {1} for piece in materials)
    message = (
        f"The materials must add up to the Link Rating, which is {monster.facts.level} for {monster.name}. "
        "Each counts as 1, and a Link Monster may count as its own Rating."
    )
    step.require(any(sum(each) == monster.facts.level for each in product(*worth)), "materials", message)


def _levels(step: Step, pieces: Sequence[Piece], summon: str) -> int | None:
    """Their sum, if it is known."""
    have_none = [piece.name for piece in pieces if piece.facts.extra_type in ("Xyz", "Link")]
    step.require(not have_none, "materials", f"{summon} counts Levels, and an Xyz or Link Monster has none.")
    if unknown := [piece.name for piece in pieces if piece.level is None]:
        step.note(f"the Level of {unknown[0]} is not known, so the Levels are yours to count.")
        return None
    return sum(piece.level or 0 for piece in pieces)
