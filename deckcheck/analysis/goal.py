"""What a hand still needs in order to meet a condition.

A condition counts *subjects*, which are sets of cards. Each subject has a bit, and a card's *kind* has the bits of
the subjects that it is in. Taking a card turns a goal into a simpler one, and hands that leave the same goal need
not be told apart. That is what keeps the counting exact and quick.
"""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from deckcheck.cards.card import CardRef
from deckcheck.support.errors import InputError
from deckcheck.support.memo import Memo
from deckcheck.support.messages import say

MOST_WORK = 400_000
TOO_LARGE = say("The condition is too large to work out exactly. Put cards that do the same job into one group.")


class Bound(NamedTuple):
    subject: int
    number: int
    is_least: bool
    """Whether the hand needs at least that many, or else fewer than that many."""


class Junction(NamedTuple):
    word: Literal["and", "or"]
    parts: frozenset["Formula"]


Formula = bool | Bound | Junction


def bound(subject: int, number: int, is_least: bool) -> Formula:
    return Bound(subject, number, is_least) if number > 0 else is_least


def joined(word: Literal["and", "or"], parts: Iterable[Formula]) -> Formula:
    kept: set[Formula] = set()
    deciding = word == "or"
    for part in parts:
        if part is deciding:
            return deciding
        if isinstance(part, Junction) and part.word == word:
            kept |= part.parts
        elif not isinstance(part, bool):
            kept.add(part)
    return Junction(word, frozenset(kept)) if len(kept) > 1 else next(iter(kept), not deciding)


def negated(formula: Formula) -> Formula:
    if isinstance(formula, Junction):
        return joined("or" if formula.word == "and" else "and", map(negated, formula.parts))
    return formula._replace(is_least=not formula.is_least) if isinstance(formula, Bound) else not formula


class Goal:
    """There is one for each formula, so goals compare and hash by identity."""

    __slots__ = ("_after", "_closed", "_goals", "formula", "is_met", "parts", "subjects", "unwanted")

    def __init__(self, formula: Formula, goals: "Goals") -> None:
        self.formula, self._goals = formula, goals
        self._after: dict[int, Goal] = {0: self}
        self._closed: dict[int, Goal] = {0: self}
        self.parts = [goals[part] for part in formula.parts] if isinstance(formula, Junction) else []
        self.subjects: int = formula.subject if isinstance(formula, Bound) else 0
        """The bits of those that still matter."""
        self.unwanted: int = formula.subject if isinstance(formula, Bound) and not formula.is_least else 0
        """The bits of those of which a hand can have too many."""
        for part in self.parts:
            self.subjects |= part.subjects
            self.unwanted |= part.unwanted
        self.is_met: bool = formula is True or (isinstance(formula, Bound) and not formula.is_least)
        """Whether it is met with no further card."""
        if isinstance(formula, Junction):
            self.is_met = (all if formula.word == "and" else any)(part.is_met for part in self.parts)

    def after(self, kind: int) -> "Goal":
        """With one more card in the hand."""
        kind &= self.subjects
        if (goal := self._after.get(kind)) is None:
            if isinstance(formula := self.formula, Bound):
                goal = self._goals[bound(formula.subject, formula.number - 1, formula.is_least)]
            else:
                goal = self._rejoined([part.after(kind) for part in self.parts])
            self._after[kind] = goal
        return goal

    def without(self, subjects: int) -> "Goal":
        """Given that no more cards of these subjects will come."""
        subjects &= self.subjects
        if (goal := self._closed.get(subjects)) is None:
            parts = [part.without(subjects) for part in self.parts]
            goal = self._closed[subjects] = self._rejoined(parts) if parts else self._goals[self.is_met]
        return goal

    def _rejoined(self, parts: list["Goal"]) -> "Goal":
        assert isinstance(self.formula, Junction)
        self._goals.spend(len(parts))
        return self._goals[self._goals.without_implied(joined(self.formula.word, (part.formula for part in parts)))]


class Goals(dict[Formula, Goal]):
    """The goals of one calculation. It counts their work, and refuses a condition that takes too much."""

    def __init__(self, subjects: Mapping[frozenset[CardRef], int], most_work: int = MOST_WORK) -> None:
        self.work_left = most_work
        self._members = {bit: members for members, bit in subjects.items()}
        self._within = Memo[int, int](
            lambda bit: sum(b for members, b in subjects.items() if members < self._members[bit])
        )

    def __missing__(self, formula: Formula) -> Goal:
        goal = self[formula] = Goal(formula, self)
        return goal

    def without_implied(self, formula: Formula) -> Formula:
        """A hand that needs a starter need not also be told to have a starter or an extender, as a combo would."""
        if not (isinstance(formula, Junction) and formula.word == "and"):
            return formula
        needs = [part for part in formula.parts if isinstance(part, Bound) and part.is_least]
        present = sum({need.subject for need in needs})
        implied = [
            need
            for need in needs
            if (within := self._within[need.subject] & present)
            and any(other.subject & within and other.number >= need.number for other in needs)
        ]
        return joined("and", formula.parts.difference(implied)) if implied else formula

    def spend(self, work: int) -> None:
        self.work_left -= work
        if self.work_left < 0:
            raise InputError(TOO_LARGE)
