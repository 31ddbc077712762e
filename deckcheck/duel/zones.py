"""Where a monster may go: the five Main Monster Zones, the Extra Monster Zones, and Link Arrows.

A move that names no zone leaves the choice open. The table shows a legal one, and takes another of those that were
legal at the time if a later Summon needs that.
"""

from collections.abc import Iterator, Mapping, Sequence

from deckcheck.duel.state import EXTRA_ZONES, MAIN_ZONES, Piece, opponent
from deckcheck.duel.step import Step

_Square = tuple[int, int]
"""A column, and a row counted from one player's Main Monster Zones."""
_Seating = Mapping[int, Piece]
"""One player's monsters, by zone."""
_SQUARES: dict[int, _Square] = {zone: (zone, 0) for zone in MAIN_ZONES} | dict(
    zip(EXTRA_ZONES, [(2, 1), (4, 1)], strict=True)
)
_ARROWS = {"↑": (0, 1), "↓": (0, -1), "←": (-1, 0), "→": (1, 0), "↖": (-1, 1), "↗": (1, 1), "↙": (-1, -1), "↘": (1, -1)}


def seat(step: Step, monster: Piece, player: int) -> None:
    """Gives a zone to a monster that has just reached the player's field. `monster` is as it was before that."""
    duel, named = step.duel, step.move.zone
    rule = duel.setup.extra_zone_rule if monster.place == "extra" else None
    is_bound = rule == "all" or (rule == "links" and (monster.facts.extra_type == "Link" or monster.face_up))
    own = [piece for piece in duel.cards(player, "monsters") if piece.id != monster.id]
    theirs = {_opposite(_SQUARES[piece.zone]): piece for piece in duel.cards(opponent(player), "monsters")}
    wanted = (*MAIN_ZONES, *(EXTRA_ZONES if rule else ()))
    found: dict[int, _Seating] = {}
    for seating in _seatings(own, theirs, {}):
        for zone in (named,) if named else wanted:
            if zone in wanted and zone not in found and _may_enter(monster, zone, is_bound, seating, theirs):
                found[zone] = seating
        if found and not is_bound:
            break
    step.require(found, "zones", _why_not(monster, is_bound, bool(rule), named))
    zone, seating = next(iter(found.items()))
    for at, piece in seating.items():
        step.change(piece, zone=at)
    step.change(monster, zone=zone, other_zones=() if named else tuple(found) if is_bound else wanted)


def _seatings(waiting: Sequence[Piece], theirs: Mapping[_Square, Piece], seated: _Seating) -> Iterator[_Seating]:
    """Each way in which the monsters may be seated, the present one first."""
    if not waiting:
        if _is_possible(seated):
            yield seated
        return
    piece = waiting[0]
    for zone in dict.fromkeys((piece.zone, *piece.other_zones)):
        if zone not in seated and _SQUARES[zone] not in theirs:
            yield from _seatings(waiting[1:], theirs, {**seated, zone: piece})


def _is_possible(seating: _Seating) -> bool:
    """Only an Extra Link has put a player in both Extra Monster Zones, so no monster is moved to make it so."""
    in_both = [(zone, seating[zone]) for zone in EXTRA_ZONES if zone in seating]
    return len(in_both) < 2 or all(piece.zone == zone for zone, piece in in_both)


def _may_enter(monster: Piece, zone: int, is_bound: bool, seating: _Seating, theirs: Mapping[_Square, Piece]) -> bool:
    if zone in seating or _SQUARES[zone] in theirs:
        return False
    if zone in MAIN_ZONES and not is_bound:
        return True
    pointing = {_SQUARES[at]: _pointed_at(_SQUARES[at], piece, 1) for at, piece in seating.items()}
    pointing |= {square: _pointed_at(square, piece, -1) for square, piece in theirs.items()}
    if zone in MAIN_ZONES:
        return any(_SQUARES[zone] in squares for squares in pointing.values())
    held = next((_SQUARES[at] for at in EXTRA_ZONES if at in seating), None)
    pointing[_SQUARES[zone]] = _pointed_at(_SQUARES[zone], monster, 1)
    return held is None or held in _co_linked(_SQUARES[zone], pointing)


def _co_linked(start: _Square, pointing: Mapping[_Square, set[_Square]]) -> list[_Square]:
    reached = [start]
    for square in reached:
        reached += [other for other in pointing[square] if square in pointing.get(other, ()) and other not in reached]
    return reached


def _pointed_at(square: _Square, piece: Piece, facing: int) -> set[_Square]:
    steps = (_ARROWS[arrow] for arrow in piece.card.arrows if arrow in _ARROWS)
    return {(square[0] + facing * right, square[1] + facing * up) for right, up in steps}


def _opposite(square: _Square) -> _Square:
    return 6 - square[0], 2 - square[1]


def _why_not(monster: Piece, is_bound: bool, may_use_extra: bool, named: int) -> str:
    if is_bound:
        return (
            f"From the Extra Deck, {monster.name} must go to an Extra Monster Zone, of which a player has one, or to a "
            f"zone that a Link Monster points to. {'That zone is neither, or is taken' if named else 'None is free'}."
        )
    if named in EXTRA_ZONES and not may_use_extra:
        return "Only a monster from the Extra Deck can use an Extra Monster Zone, and only in a format that has them."
    return "That zone is not free." if named else "A player has five Main Monster Zones, and all are taken."
