"""The exact chance of meeting a condition once the hand's draw Spells are played as well as they can be.

It tries every play and every draw, and remembers each position. Four things keep the positions few:

- A card that can no longer leave the hand is taken into the goal, and forgotten.
- Once a hand has a spare card for every discard that may come, its other cards count as staying.
- Cards that the goal and the Spells cannot tell apart are one kind.
- Besides its subjects, a kind has a bit for being each Spell, and one for being a card that the Spell can use up.
  A Spell that may no longer be played loses its bits everywhere, so a position needs no record of the turn.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import reduce
from itertools import product
from math import comb, factorial
from operator import and_
from typing import NamedTuple

from deckcheck.analysis.condition import Condition
from deckcheck.analysis.draw_spells import DrawSpell, draw_spells
from deckcheck.analysis.goal import Goal, Goals
from deckcheck.analysis.piles import Pile, Piles
from deckcheck.cards.card import CardRef
from deckcheck.cards.index import CardIndex
from deckcheck.support.errors import InputError
from deckcheck.support.messages import CardName, say

MOST_POSITIONS = 600_000
LARGEST_DECK = 100
_LARGEST_HAND = 15
_TOO_LARGE = say(
    "There are too many ways to play these draw Spells to work out exactly. Use fewer groups in the condition."
)


class _Spell(NamedTuple):
    rules: DrawSpell
    bit: int
    usable_bit: int
    amounts: Sequence[int]
    ruled_out: int = 0
    """The bits of the Spells that it rules out."""


class _Position(NamedTuple):
    goal: Goal
    """What the cards in `hand` and those still to come must meet."""
    hand: Pile
    """Only the cards that may yet leave it."""
    unseen: Pile
    hand_size: int
    """0 where no Spell asks."""
    banished: int = 0
    """How many of the unseen cards are no longer in the Deck."""
    bottom: Pile | None = None
    """Known cards under the unseen ones, where a small Deck brings them within reach."""


_Counts = list[tuple[int, int]]
"""Kinds, each with its copies."""
_Fields = tuple[Goal, Pile, Pile, int, int, Pile | None]
"""A position as a plain tuple, which is several times quicker to make."""


class PlayOut:
    """A value is a chance times `_certain[n]`, where n cards are unseen. That makes every value a whole number."""

    def __init__(self, condition: Condition, refs: Iterable[CardRef], extra_deck: int, cards: CardIndex) -> None:
        """`refs` are the identities of all the cards that a deck may have."""
        self._goals, self._piles = Goals(condition.subjects, 20 * MOST_POSITIONS), Piles()
        self._goal, self._empty = self._goals[condition.formula], self._piles[()]
        known = {ref: cards.by_ref[ref] for ref in refs}
        held = {card.name for card in known.values() if card}
        usable = [rules for rules in draw_spells().values() if rules.name in held and rules.amounts(extra_deck)]
        idle = sorted(held.intersection(draw_spells()) - {rules.name for rules in usable})
        self.caveats = [say("the Extra Deck is too small to play %(card)s.", card=CardName(name)) for name in idle]
        if not (usable or idle):
            self.caveats.append(say("the Main Deck has none of the draw Spells that are known."))
        first = len(condition.subjects)
        spells = [
            _Spell(rules, 1 << first + 2 * at, 2 << first + 2 * at, rules.amounts(extra_deck))
            for at, rules in enumerate(usable)
        ]
        self._spells = [s._replace(ruled_out=sum(o.bit for o in spells if s.rules.rules_out(o.rules))) for s in spells]
        self._spell_bits = sum(spell.bit for spell in spells)
        self._counting_bits = sum(spell.bit for spell in spells if spell.rules.other_cards_in_hand)
        self._order_bits = sum(spell.bit for spell in spells if spell.rules.excavates or spell.rules.bans_draws)
        self._is_deep_enough = False
        """Whether the Deck outlasts all of its Spells."""
        self._most_lost = 0
        """How many cards the Deck's Spells can take from the hand in all."""
        self.kinds = {ref: condition.kind_of(ref) & self._goal.subjects for ref in known}
        for (ref, card), spell in product(known.items(), spells):
            if card:
                self.kinds[ref] |= spell.bit * (card.name == spell.rules.name) | spell.usable_bit * spell.rules.can_use(
                    card
                )
        self._usable_bits = sum(spell.usable_bit for spell in spells if spell.rules.cards)
        self._any_card_bits = reduce(and_, self.kinds.values(), self._usable_bits)
        """The usable bits of the Spells for which any card will do."""
        # Each excavation divides by a binomial coefficient, which the factorial of the Deck's size allows for.
        spare = factorial(LARGEST_DECK) ** sum(bool(spell.rules.excavates) for spell in spells)
        self._certain: list[int] = [spare * factorial(size) for size in range(LARGEST_DECK + 1)]
        self._known: dict[tuple[object, ...], int] = {}
        self._tidied: dict[tuple[Goal, Pile, int, int], tuple[Goal, Pile, int]] = {}
        self._most_known = 0
        self.work = 0
        """How many positions have been worked out."""

    @property
    def spell_names(self) -> list[str]:
        return [spell.rules.name for spell in self._spells]

    def chance(self, kinds: Mapping[int, int], hand: int) -> Fraction:
        """`kinds` has the copies of each kind in the Main Deck."""
        deck = self._piles.of(kinds.items())
        if deck.size > LARGEST_DECK or hand > _LARGEST_HAND:
            raise InputError(
                say(
                    "Draw Spells are played in decks of up to %(limit)s cards, and hands of %(other_limit)s.",
                    limit=LARGEST_DECK,
                    other_limit=_LARGEST_HAND,
                )
            )
        if len(self._known) > MOST_POSITIONS // 2:
            self._known.clear()
        self._most_known = len(self._known) + MOST_POSITIONS
        spells = [(spell.rules, n) for (kind, n), spell in product(deck.counts, self._spells) if kind & spell.bit]
        self._is_deep_enough = deck.size - hand >= sum(
            (rules.draws + rules.banishes) * (1 if rules.once_per_turn else copies) for rules, copies in spells
        )
        self._most_lost = sum((rules.costs + rules.then_gives_up) * copies for rules, copies in spells)
        return Fraction(self._value(_Position(self._goal, self._empty, deck, 0), hand), self._certain[deck.size])

    def _value(self, position: _Fields, draws: int = 0, spell: _Spell | None = None, playable: int = -1) -> int:
        """With `draws` cards still to draw, and then `spell` to finish. Spells outside `playable` are ruled out."""
        goal, hand, unseen, hand_size, banished, bottom = position
        live = (hand.bits | unseen.bits | (bottom.bits if bottom else 0)) & self._spell_bits & playable
        if not (draws or spell):
            if self._holding(goal, hand).is_met:
                return self._certain[unseen.size]
            if not live & hand.bits:
                return 0
        goal, hand, bits = self._tidy(goal, hand, live | live << 1 | (spell.usable_bit if spell else 0))
        hand_size = hand_size if live & self._counting_bits else 0
        fields = (goal, hand, unseen.masked(bits), hand_size, banished, bottom and bottom.masked(bits))
        key = (*fields, draws, spell and spell.bit)
        if (value := self._known.get(key)) is None:
            self.work += 1
            if len(self._known) > self._most_known:
                raise InputError(_TOO_LARGE)
            if draws:
                value = self._draw(_Position(*fields), draws, spell)
            else:
                values = self._losses(_Position(*fields), spell) if spell else self._plays(_Position(*fields))
                value = _best(values, self._certain[unseen.size])
            self._known[key] = value
        return value

    def _holding(self, goal: Goal, hand: Pile) -> Goal:
        """The goal if the whole hand stays."""
        return self._tidy(goal, hand, 0)[0]

    def _tidy(self, goal: Goal, hand: Pile, live: int) -> tuple[Goal, Pile, int]:
        """Takes the cards that stay into the goal. Also gives the bits that still matter."""
        key = (goal, hand, live, self._most_lost)
        if (tidied := self._tidied.get(key)) is None:
            after = _with_cards(goal, [(kind, copies) for kind, copies in hand.counts if not kind & live])
            loose = [(kind, copies) for kind, copies in hand.counts if kind & live]
            if (usable := live & self._usable_bits) and not (usable & ~self._any_card_bits or after.unwanted):
                after, loose = self._with_blanks(after, loose, usable)
            bits = after.subjects | live
            tidied = self._tidied[key] = after, self._piles.of((kind & bits, copies) for kind, copies in loose), bits
        return tidied

    def _with_blanks(self, goal: Goal, loose: _Counts, blank: int) -> tuple[Goal, _Counts]:
        """If enough cards are spare for every discard, makes them blanks and takes the others into the goal."""
        after, spare, spells = goal, 0, []
        # Cards in many subjects come first, since they leave more of the others spare.
        for kind, copies in sorted(loose, key=lambda each: -each[0].bit_count()):
            if kind & self._spell_bits:
                spells.append((kind, copies))
                continue
            for _ in range(copies):
                before, after = after, after.after(kind)
                spare += after is before
        return (after, [*spells, (blank, self._most_lost)]) if spare >= self._most_lost else (goal, loose)

    def _draw(self, position: _Position, draws: int, spell: _Spell | None) -> int:
        goal, hand, unseen, hand_size, banished, _ = position
        # Most last draws end the turn, and need no position of their own.
        is_last = draws == 1 and not spell
        held, total, winners = self._holding(goal, hand), 0, 0
        for kind, copies in unseen.counts:
            if is_last and held.after(kind).is_met:
                winners += copies
            elif not is_last or (hand.bits | kind) & self._spell_bits:
                drawn = (goal, hand.changed(kind, 1), unseen.changed(kind, -1), hand_size + 1, banished, None)
                total += copies * self._value(drawn, draws - 1, spell)
        return total + winners * self._certain[unseen.size - 1]

    def _losses(self, position: _Position, spell: _Spell) -> Iterator[int]:
        """The value of each choice of the cards that a Spell takes after its draws."""
        goal, hand, unseen, hand_size, banished, _ = position
        count = spell.rules.then_gives_up
        choices = _without_cards(hand, spell.usable_bit, count, goal)
        if not choices:
            yield self._certain[unseen.size] * self._goal.is_met
        for kept in choices:
            yield self._value((goal, kept, unseen, hand_size - count, banished, None))

    def _plays(self, position: _Position) -> Iterator[int]:
        goal, hand, unseen, hand_size, banished, bottom = position
        in_deck = unseen.size - banished + (bottom.size if bottom else 0)
        for spell in self._worth_trying(position):
            rules = spell.rules
            if hand_size - 1 < rules.other_cards_in_hand > 0:
                continue
            (without,) = _without_cards(hand, spell.bit, 1, goal)
            for rest, amount in product(_without_cards(without, spell.usable_bit, rules.costs, goal), spell.amounts):
                if amount + rules.banishes > in_deck:
                    continue
                paid = _Position(goal, rest, unseen, hand_size - 1 - rules.costs, banished + rules.banishes, bottom)
                if rules.draws:
                    yield self._value(paid, amount, spell if rules.then_gives_up else None, ~spell.ruled_out)
                else:
                    yield self._excavate(paid, amount, spell)

    def _worth_trying(self, position: _Position) -> list[_Spell]:
        """Where no card can hurt and the Deck cannot run out, a Spell that only draws is best played at once."""
        goal, hand, unseen, *_ = position
        held = [spell for spell in self._spells if spell.bit & hand.bits]
        if goal.unwanted or (hand.bits | unseen.bits) & self._order_bits or not self._is_deep_enough:
            return held
        has_no_other_use = {kind for kind, _ in hand.counts}
        return [spell for spell in held if spell.rules.only_draws and spell.bit in has_no_other_use][:1] or held

    def _excavate(self, position: _Position, amount: int, spell: _Spell) -> int:
        goal, hand, unseen, _, _, bottom = position
        live = (hand.bits | unseen.bits) & self._spell_bits & ~spell.ruled_out
        if spell.rules.rest == "bottom" and live:
            goal, hand, bits = self._tidy(goal, hand, live)
            return self._excavate_to_bottom(
                position._replace(goal=goal, hand=hand, unseen=unseen.masked(bits)), amount, live
            )

        def taking(kind: int, rest: Pile) -> int:
            taken = position._replace(hand=hand.changed(kind, 1), unseen=rest, hand_size=position.hand_size + 1)
            return self._value(taken._replace(bottom=None), playable=~spell.ruled_out)

        values = [(taking(kind, rest) * unseen.size, copies) for kind, copies, rest in unseen.draws]
        # The player has ordered the bottom, so any one of those cards can be the one within reach.
        floor = max(taking(kind, unseen) for kind, _ in bottom.counts) if bottom else 0
        seen = min(amount, unseen.size)
        # The best kind among the cards seen is taken, so a kind is taken if it is seen and no better one is.
        total, worse = 0, unseen.size
        for value, copies in sorted(values, reverse=True):
            total += max(value, floor) * (comb(worse, seen) - comb(worse - copies, seen))
            worse -= copies
        return total // comb(unseen.size, seen) if seen else floor

    def _excavate_to_bottom(self, position: _Position, amount: int, live: int) -> int:
        """Only another excavation can follow, and it does not see these cards again. So each handful counts."""
        goal, hand, unseen, *_ = position
        held = self._holding(goal, hand)
        kinds = [kind for kind, _ in unseen.counts]
        alike: dict[object, int] = {}
        unseen = self._piles.of(
            (
                alike.setdefault(
                    (kind & live, held.after(kind).is_met, *(goal.after(kind).after(o).is_met for o in kinds)), kind
                ),
                n,
            )
            for kind, n in unseen.counts
        )
        failing = [(kind, copies) for kind, copies in unseen.counts if not held.after(kind).is_met]
        reach = max(spell.rules.excavates for spell in self._spells if spell.bit & live)
        left = unseen.size - amount
        total = (comb(unseen.size, amount) - comb(sum(copies for _, copies in failing), amount)) * self._certain[left]
        for handful, ways in _handfuls(failing, amount):
            if not (hand.bits & live or any(kind & live for kind, _ in handful)):
                continue
            rest = self._piles.of([*unseen.counts, *((kind, -copies) for kind, copies in handful)])
            under = self._piles.of(handful)
            picks = (
                _Position(goal, hand.changed(kind, 1), rest, 0, 0, others if left < reach else None)
                for kind, _, others in under.draws
            )
            total += ways * _best((self._value(pick, playable=live) for pick in picks), self._certain[left])
        return total * factorial(amount)


def _best(values: Iterable[int], certain: int) -> int:
    best = 0
    for value in values:
        if value == certain:
            return value
        best = max(best, value)
    return best


def _with_cards(goal: Goal, counts: Iterable[tuple[int, int]]) -> Goal:
    for kind, copies in counts:
        for _ in range(copies):
            goal = goal.after(kind)
    return goal


def _without_cards(hand: Pile, bit: int, count: int, goal: Goal) -> list[Pile]:
    """Each sensible way to take that many cards with the bit out of a hand."""
    hands = [hand]
    for _ in range(count):
        hands = list(dict.fromkeys(each.changed(kind, -1) for each in hands for kind in _worst(each, bit, goal)))
    return hands


def _worst(hand: Pile, bit: int, goal: Goal) -> list[int]:
    """The kinds with the bit, less those that are another one with more that the goal wants."""
    kinds, wanted = [kind for kind, _ in hand.counts if kind & bit], goal.subjects & ~goal.unwanted
    return [kind for kind in kinds if not any(o != kind == kind | o and not (kind ^ o) & ~wanted for o in kinds)]


def _handfuls(counts: Sequence[tuple[int, int]], size: int) -> Iterator[tuple[list[tuple[int, int]], int]]:
    """Each choice of that many cards by kind, with the number of ways to make it."""
    if not size:
        yield [], 1
    for at, (kind, copies) in enumerate(counts if size else ()):
        for taken in range(1, min(copies, size) + 1):
            for others, ways in _handfuls(counts[at + 1 :], size - taken):
                yield [(kind, taken), *others], ways * comb(copies, taken)
