"""The cards that a script needs in its opening hand, and the exact chance of that."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import pairwise
from math import comb
from typing import TYPE_CHECKING, NamedTuple

from deckcheck.duel.notation import verb_of
from deckcheck.duel.state import DuelState, Piece, Place

if TYPE_CHECKING:
    from deckcheck.support import documents


class Combo(NamedTuple):
    needs: Sequence[str]
    """The cards of Player 1's opening hand that the script uses, a name for each copy."""
    hand_size: int
    chance: Fraction
    chance_with_deck: Fraction
    """That the Deck also still has each card which the script takes from it."""
    drawn: Sequence[str]
    """The cards that it draws later and uses. Neither chance allows for them."""

    def to_dict(self) -> "documents.Combo":
        return {
            "needs": list(self.needs),
            "hand_size": self.hand_size,
            "chance": float(self.chance),
            "exact": str(self.chance),
            "chance_with_deck": float(self.chance_with_deck),
            "drawn": list(self.drawn),
        }


def combo_of(duel: DuelState) -> Combo | None:
    """What the moves so far need. None if they use no card of the opening hand, or reach Player 1's second turn."""
    setup = duel.setup
    first_turn = 1 + setup.is_second
    if duel.earlier_winners or duel.turn > first_turn + 1:
        return None
    needs, searched, drawn = _cards_used(duel, first_turn)
    if not needs:
        return None
    deck = Counter(card.facts.name for card in duel.lineups[0].main)
    size = setup.starting_hand + (setup.is_second or setup.first_turn_draw)
    return Combo(needs, size, _chance(deck, size, needs, ()), _chance(deck, size, needs, searched), drawn)


def _cards_used(duel: DuelState, first_turn: int) -> tuple[list[str], list[str], list[str]]:
    """The names of the cards that Player 1 used from the opening hand, took from the Deck, and drew and used."""
    states = [*duel.history, duel]
    opening = {piece.id: piece for piece in states[0].cards(1, "hand")}
    searched: dict[int, Piece] = {}
    drawn: dict[int, Piece] = {}
    used: set[int] = set()
    for line, (before, after) in zip(duel.script[-len(duel.history) :], pairwise(states), strict=False):
        verb = verb_of(line)
        left_deck, left_hand = _left(before, after, "deck"), _left(before, after, "hand")
        if verb == "hand" or (after.turn == first_turn > before.turn):
            opening = {number: piece for number, piece in opening.items() if number not in left_hand} | left_deck
            continue
        if verb in ("draw", "end", "next"):
            drawn |= left_deck
        elif verb != "mill":
            searched |= {number: piece for number, piece in left_deck.items() if number not in opening}
        for number in {*left_hand, *(link.piece for link in after.chain)} - used:
            used.add(number)
            spare = searched.keys() - used - opening.keys() if number in opening else set()
            twins = (each for each in after.cards(1, "hand") if each.id in spare and each.name == opening[number].name)
            # A searched copy would have done as well, so the two change roles.
            if twin := next(twins, None):
                opening[twin.id] = opening.pop(number)
    return (
        [piece.name for number, piece in opening.items() if number in used],
        [piece.name for piece in searched.values()],
        [piece.name for number, piece in drawn.items() if number in used],
    )


def _left(before: DuelState, after: DuelState, place: Place) -> dict[int, Piece]:
    stayed = {piece.id for piece in after.cards(1, place)}
    return {piece.id: piece for piece in before.cards(1, place) if piece.id not in stayed}


def _chance(deck: Mapping[str, int], size: int, held: Sequence[str], kept: Sequence[str]) -> Fraction:
    """The chance that a hand has at least the copies `held`, and leaves at least those `kept` in the Deck."""
    hands = Counter({0: 1})
    for name, copies in deck.items():
        smaller, hands = hands, Counter()
        for count, ways in smaller.items():
            for more in range(held.count(name), min(copies - kept.count(name), size - count) + 1):
                hands[count + more] += ways * comb(copies, more)
    return Fraction(hands[size], comb(sum(deck.values()), size))
