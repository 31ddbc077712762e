"""Parses a condition on a hand, such as `draw >= 1 and not "Thunder Dragon" == 0`."""

import operator
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from deckcheck.cards.card import DECK_KINDS, CardRef
from deckcheck.cards.index import CardIndex
from deckcheck.cards.lookup import explain_unknown, find_card_or_short_name, short_name_among, taken_for
from deckcheck.decks.deck import Deck
from deckcheck.support.errors import InputError
from deckcheck.support.wording import quoted, unknown_choice

Test = Callable[[Sequence[int]], bool]
"""Given how many cards of each subject a hand holds, whether it meets the condition."""

_TOKEN = re.compile(r"""\s*("(?:[^"\\]|\\.)*"|'[^']*'|“[^”]*”|[<>=!]=|[<>=()]|[\w-]+|\S)""")
_COMPARISONS = {
    ">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt,
    "==": operator.eq, "=": operator.eq, "!=": operator.ne,
}  # fmt: skip
_MOST_LEVELS = 20


class Condition(NamedTuple):
    subjects: dict[frozenset[CardRef], int]
    """Each set of cards that is counted, with the count from which more makes no difference."""
    test: Test
    absent: list[str]
    """The subjects that the Main Deck has no card of."""
    short_names: list[str]
    """What each short name was taken for, in words."""


def parse_condition(text: str, deck: Deck, cards: CardIndex) -> Condition:
    parser = _Parser(text, deck, cards)
    test = parser.any_of(0)
    if parser.tokens:
        raise InputError(f"The condition has {quoted(parser.tokens[-1])} where `and`, `or` or the end should be.")
    return Condition(parser.subjects, test, parser.absent, parser.short_names)


class _Parser:
    def __init__(self, text: str, deck: Deck, cards: CardIndex) -> None:
        self.tokens: list[str] = _TOKEN.findall(text)[::-1]
        self.deck, self.cards = deck, cards
        self.main = set(map(cards.identity, deck.main))
        self.subjects: dict[frozenset[CardRef], int] = {}
        self.absent: list[str] = []
        self.short_names: list[str] = []

    def any_of(self, level: int) -> Test:
        tests = [self._all_of(level)]
        while self._accept("or"):
            tests.append(self._all_of(level))
        return tests[0] if len(tests) == 1 else lambda counts: any(test(counts) for test in tests)

    def _all_of(self, level: int) -> Test:
        tests = [self._one(level)]
        while self._accept("and"):
            tests.append(self._one(level))
        return tests[0] if len(tests) == 1 else lambda counts: all(test(counts) for test in tests)

    def _one(self, level: int) -> Test:
        if level > _MOST_LEVELS:
            raise InputError(f"The condition is nested over the limit of {_MOST_LEVELS} levels.")
        if self._accept("not"):
            negated = self._one(level + 1)
            return lambda counts: not negated(counts)
        if self._accept("("):
            inner = self.any_of(level + 1)
            if not self._accept(")"):
                raise InputError("The condition has a bracket that is never closed.")
            return inner
        return self._term()

    def _term(self) -> Test:
        word = self._next("a group, a quoted name or a passcode")
        members = frozenset(self._members(word) & self.main)
        sign, number = ">=", "1"
        if self.tokens and self.tokens[-1] in _COMPARISONS:
            sign, number = self.tokens.pop(), self._next("a number")
        if not number.isdecimal() or len(number) > 9:
            raise InputError(f"The condition has {quoted(number)} where a number should be.")
        if not members:
            self.absent.append(word)
        compare, bound = _COMPARISONS[sign], int(number)
        self.subjects[members] = max(self.subjects.get(members, 0), bound + (sign not in (">=", "<")))
        position = list(self.subjects).index(members)
        return lambda counts: compare(counts[position], bound)

    def _members(self, word: str) -> set[CardRef]:
        is_quoted = word[0] in "\"'“" and len(word) > 1
        name = re.sub(r"\\(.)", r"\1", word[1:-1]) if is_quoted else word
        if name in self.deck.groups and not (is_quoted and self.cards.by_name[name]):
            for member in self.deck.groups[name]:
                if self.cards.by_ref[member.ref] is None:
                    raise InputError(str(explain_unknown(member.ref, self.cards)), member.line, self.deck.path)
            return {self.cards.identity(member.ref) for member in self.deck.groups[name]}
        if is_quoted or name.isdecimal():
            return {self._card(name)}
        kinds = {f"{kind.lower()}s": kind for kind in DECK_KINDS}
        if name not in kinds:
            raise InputError(
                f"{unknown_choice('group', name, [*self.deck.groups, *kinds])} Put a card's name in quotes."
            )
        return {ref for ref in self.main if (card := self.cards.by_ref[ref]) and card.kind == kinds[name]}

    def _card(self, name: str) -> CardRef:
        if name.isdecimal() and len(name) < 11 and int(name) in self.main:
            return int(name)
        own = None if self.cards.by_name[name] or name.isdecimal() else short_name_among(name, self.main, self.cards)
        card, is_short = (own, True) if own else find_card_or_short_name(name, self.cards)
        if is_short:
            self.short_names.append(taken_for(name, card))
        return card.ref

    def _accept(self, word: str) -> bool:
        return bool(self.tokens) and self.tokens[-1].lower() == word and bool(self.tokens.pop())

    def _next(self, expected: str) -> str:
        if not self.tokens:
            raise InputError(f"The condition ends where {expected} should be.")
        return self.tokens.pop()
