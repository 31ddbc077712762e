"""A slow and plain play-out of draw Spells, card by card, to check the quick one against."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, permutations

from kit import CARDS

DRAWS = {
    "Pot of Greed": 2, "Upstart Goblin": 1, "Chicken Game": 1, "Into the Void": 1, "Graceful Charity": 3,
    "Allure of Darkness": 2, "Trade-In": 2, "Spellbook of Knowledge": 2, "Pot of Desires": 2,
}  # fmt: skip
ONCE = {"Spellbook of Knowledge", "Pot of Desires", "Pot of Prosperity", "Pot of Duality"}


def minus(cards, gone):
    return tuple(sorted((Counter(cards) - Counter(gone)).elements()))


def plus(cards, more):
    return tuple(sorted((*cards, *more)))


def average(deck, count, value):
    ways = Counter(combinations(deck, count))
    return sum(value(taken, minus(deck, taken)) * times for taken, times in ways.items()) / Fraction(ways.total())


def can_pay(spell, name):
    card = CARDS.by_ref[name]
    if spell == "Trade-In":
        return card.level == 8
    return name == "Spellbook of Secrets" or ("Spellcaster" in card.types and card.level <= 4)


def best_chance(deck, size, is_good, extra=15):
    @cache
    def best(hand, deck, played, bottom=()):
        return max(
            [Fraction(is_good(hand)), *(v for spell in set(hand) for v in plays(spell, hand, deck, played, bottom))]
        )

    def plays(spell, hand, deck, played, bottom):
        hand, after = minus(hand, [spell]), played | {spell}
        in_deck = len(deck) + len(bottom) - 10 * ("Pot of Desires" in played)
        if spell in ONCE & played:
            return
        if spell == "Pot of Extravagance" and not played:
            for count in (count for count in (1, 2) if extra >= 3 * count and in_deck >= count):
                yield average(deck, count, lambda new, rest: best(plus(hand, new), rest, after))
        elif spell == "Pot of Prosperity" and played <= {"Pot of Duality"}:

            def choose(seen, rest):
                orders = permutations if len(rest) < 3 else lambda cards: [cards]
                return max(
                    best(plus(hand, [c]), rest, after, o) for c in set(seen) for o in set(orders(minus(seen, [c])))
                )

            yield from (average(deck, count, choose) for count in (3, 6) if min(extra, in_deck) >= count)
        elif spell == "Pot of Duality" and in_deck >= 3:
            known = bottom[: max(0, 3 - len(deck))]
            yield average(deck, 3 - len(known), lambda seen, _: max(
                best(plus(hand, [card]), minus(plus(deck, bottom), [card]), after) for card in (*seen, *known)
            ))  # fmt: skip
        elif spell in DRAWS and not played & {"Pot of Extravagance", "Pot of Prosperity"}:
            if in_deck < DRAWS[spell] + 10 * (spell == "Pot of Desires") or (
                spell == "Into the Void" and len(hand) < 3
            ):
                return
            has_cost = spell in ("Trade-In", "Spellbook of Knowledge")
            for kept in {minus(hand, [name]) for name in hand if can_pay(spell, name)} if has_cost else [hand]:
                yield average(
                    deck, DRAWS[spell], lambda new, rest, kept=kept: finish(spell, plus(kept, new), rest, after)
                )

    def finish(spell, hand, deck, played):
        losses = [()]
        if spell == "Graceful Charity":
            losses = set(combinations(hand, 2))
        elif spell == "Allure of Darkness":
            losses = [[name] for name in set(hand) if CARDS.by_ref[name].attribute == "DARK"] or [hand]
        return max(best(minus(hand, lost), deck, played) for lost in losses)

    return average(tuple(sorted(deck)), size, lambda hand, rest: best(hand, rest, frozenset()))
