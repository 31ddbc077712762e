"""Parses a condition on a hand, such as `combo(starters, extenders) and not "Thunder Dragon" >= 2`."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import combinations, pairwise
from math import comb
from typing import NamedTuple

from deckcheck.analysis.goal import TOO_LARGE, Bound, Formula, Junction, bound, joined, negated
from deckcheck.cards.card import DECK_KINDS, CardRef
from deckcheck.cards.filters import NO_EFFECTS, Filters
from deckcheck.cards.index import CardIndex
from deckcheck.cards.lookup import explain_unknown, find_card_or_short_name, taken_for
from deckcheck.cards.query import FILTER_KEYS
from deckcheck.cards.roles import USUAL_GROUPS, role_named
from deckcheck.decks.deck import Deck
from deckcheck.support.errors import InputError
from deckcheck.support.messages import CardName, Figure, say, sentences
from deckcheck.support.wording import card_names, listing, quoted, unknown_choice

_QUOTED = r""""(?:[^"\\]|\\.)*"|'[^']*'|“[^”]*”"""
_RANGE = r"(?:[<>]=?)?\d+(?:(?:-|\.\.)\d+|\+(?![\w\"'“]))?(?![\w'-])"
_FILTER = rf"[A-Za-z]+(?:-by)?:(?:{_QUOTED}|{_RANGE}|[\w/!@.☆★-][\w/!@.☆★'-]*)"
_TOKEN = re.compile(rf"\s*({_QUOTED}|{_FILTER}|[<>=!]=|[\w-]+|\S)")
_SIGNS = (">=", "<=", ">", "<", "==", "=", "!=")
_HAND_MARK = "hand: "
_MOST_LEVELS = 20
_MOST_TOKENS = 5000
_MOST_PARTS = 7
_MOST_SETS_OF_NAMES = 20_000
KIND_GROUPS = {f"{kind.lower()}s": kind for kind in DECK_KINDS}

Members = frozenset[CardRef]


class Condition(NamedTuple):
    formula: Formula
    subjects: Mapping[Members, int]
    """Each set of cards that is counted, with its bit."""
    absent: Sequence[str]
    """The subjects that the Main Deck has no card of."""
    readings: Sequence[str]
    """What each short name or role was taken for, in words."""

    def kind_of(self, ref: CardRef) -> int:
        """`ref` is a card's identity."""
        return sum(bit for members, bit in self.subjects.items() if ref in members)

    def kinds_in(self, refs: Iterable[CardRef]) -> Counter[int]:
        kinds: Counter[int] = Counter()
        for ref, copies in Counter(refs).items():
            kinds[self.kind_of(ref)] += copies
        return kinds

    def caveats(self) -> list[str]:
        return [
            *dict.fromkeys(self.readings),
            *(
                say("the Main Deck has no %(subject)s.", subject=CardName(subject))
                for subject in dict.fromkeys(self.absent)
            ),
        ]


def parse_condition(text: str, deck: Deck, cards: CardIndex, filters: Filters | None = None) -> Condition:
    parser = _Parser(deck, cards, filters or Filters(cards))
    name = text.removeprefix(_HAND_MARK)
    formula = parser.hand(name, 0) if name != text and name in deck.hands else parser.whole(text, 0)
    return Condition(formula, parser.subjects, parser.absent, parser.readings)


def named_hand(name: str) -> str:
    """The condition that means one of the deck's hands, even if a group has the same name."""
    return f"{_HAND_MARK}{name}"


def group_members(name: str, deck: Deck, cards: CardIndex) -> Members:
    """Those of one of the deck's groups; or its monsters, spells or traps, or its cards of a role."""
    main = set(map(cards.identity, deck.main))
    if name not in deck.groups and (role := role_named(name)):
        if not cards.has_effects:
            raise InputError(NO_EFFECTS)
        return frozenset(ref for ref in main if (card := cards.by_ref[ref]) and role in cards.effects[card.key].roles)
    if name not in deck.groups:
        return frozenset(ref for ref in main if (card := cards.by_ref[ref]) and card.kind == KIND_GROUPS[name])
    for member in deck.groups[name]:
        if cards.by_ref[member.ref] is None:
            raise InputError(str(explain_unknown(member.ref, cards)), member.line, deck.path)
    return frozenset(main.intersection(cards.identity(member.ref) for member in deck.groups[name]))


class _Parser:
    def __init__(self, deck: Deck, cards: CardIndex, filters: Filters) -> None:
        self.deck, self.cards, self.filters = deck, cards, filters
        self.main = set(map(cards.identity, deck.main))
        self.subjects: dict[Members, int] = {}
        self.absent: list[str] = []
        self.readings: list[str] = []
        self._members_of: dict[int, Members] = {}
        self._tokens: list[str] = []
        self._tokens_left = _MOST_TOKENS
        self._open_hands: list[str] = []

    def whole(self, text: str, level: int) -> Formula:
        outer, text = self._tokens, text.strip()
        is_one_name = text in self.deck.groups or (text in self.deck.hands and not self._means_card(text))
        # YAML takes the quotes off a condition that is just a card's name.
        is_card = not is_one_name and text not in KIND_GROUPS and self.cards.by_name[text] and '"' not in text
        self._tokens = [f'"{text}"'] if is_card else [text] if is_one_name else _TOKEN.findall(text)[::-1]
        self._tokens_left -= len(self._tokens)
        if self._tokens_left < 0:
            raise InputError(
                say("The condition is over the limit of %(limit)s words.", limit=Figure(f"{_MOST_TOKENS:,}"))
            )
        formula = self._any_of(level)
        if self._tokens:
            hint = self._tokens[-1] == "," and say("For either of two, write type:spell + type:trap.")
            cause = say(
                "The condition has %(text)s where `and`, `or` or the end should be.", text=quoted(self._tokens[-1])
            )
            raise InputError(sentences(cause, hint))
        self._tokens = outer
        return formula

    def _any_of(self, level: int) -> Formula:
        parts = [self._all_of(level)]
        while self._accept("or"):
            parts.append(self._all_of(level))
        either = joined("or", parts)
        if not (isinstance(either, Junction) and either.word == "or"):
            return either
        # Any one of many cards is one subject.
        ones = [part for part in either.parts if isinstance(part, Bound) and part[1:] == (1, True)]
        union = frozenset[CardRef]().union(*(self._members_of[part.subject] for part in ones))
        return joined("or", [self._at_least(union, 1), *either.parts.difference(ones)])

    def _all_of(self, level: int) -> Formula:
        parts = [self._one(level)]
        while self._accept("and"):
            parts.append(self._one(level))
        return joined("and", parts)

    def _one(self, level: int) -> Formula:
        if level > _MOST_LEVELS:
            raise InputError(say("The condition is nested over the limit of %(limit)s levels.", limit=_MOST_LEVELS))
        if self._accept("not"):
            return negated(self._one(level + 1))
        if self._accept("combo", "("):
            return self._combo()
        if self._accept("names", "("):
            members = self._sum()
            self._close()
            return self._comparison(partial(self._different_names, members))
        if self._is_bracketed_sum() or not self._accept("("):
            if self._is_hand_ahead():
                return self.hand(_unquoted(self._tokens.pop()), level)
            return self._comparison(partial(self._at_least, self._sum()))
        inner = self._any_of(level + 1)
        self._close()
        return inner

    def _is_hand_ahead(self) -> bool:
        """A group of the same name comes first, so that a hand can be called after the group that it counts."""
        name = _unquoted(self._tokens[-1]) if self._tokens else ""
        is_other = name in self.deck.groups or name in KIND_GROUPS or self._means_card(name)
        return name in self.deck.hands and not is_other

    def _means_card(self, name: str) -> bool:
        """Within a hand that is called after a card, that name is the card."""
        return name in self._open_hands and bool(self.cards.by_name[name])

    def hand(self, name: str, level: int) -> Formula:
        hand = self.deck.hands[name]
        if name in self._open_hands:
            raise InputError(
                say("The hand %(name)s is defined by itself.", name=quoted(name)), hand.line, self.deck.path
            )
        self._open_hands.append(name)
        try:
            return self.whole(hand.condition, level + 1)
        except InputError as error:
            if error.line:
                raise
            raise InputError(
                say("Hand %(name)s: %(fault)s", name=quoted(name), fault=error.cause), hand.line, self.deck.path
            ) from error
        finally:
            self._open_hands.pop()

    def _combo(self) -> Formula:
        """By Hall's theorem, each part gets a card of its own if any n of the parts have n cards between them."""
        parts = [self._sum()]
        while self._accept(","):
            parts.append(self._sum())
        self._close()
        if len(parts) > _MOST_PARTS:
            raise InputError(say("A combo is over the limit of %(limit)s parts.", limit=_MOST_PARTS))
        needs = {
            frozenset[CardRef]().union(*chosen): size
            for size in range(1, len(parts) + 1)
            for chosen in combinations(parts, size)
            if _overlap_throughout(chosen)
        }
        return joined("and", (self._at_least(members, size) for members, size in needs.items()))

    def _different_names(self, members: Members, number: int) -> Formula:
        by_name = defaultdict(set)
        for ref in sorted(members, key=str):
            by_name[card.name_key if (card := self.cards.by_ref[ref]) else ref].add(ref)
        if number > len(by_name):
            return False
        if comb(len(by_name), number) > _MOST_SETS_OF_NAMES:
            raise InputError(TOO_LARGE)
        # reached[n] says that n of the names so far are in the hand.
        reached: list[Formula] = [True, *[False] * number]
        for held in reversed([self._at_least(frozenset(refs), 1) for refs in by_name.values()]):
            reached[1:] = [joined("or", [own, joined("and", [fewer, held])]) for fewer, own in pairwise(reached)]
        return reached[number]

    def _comparison(self, at_least: Callable[[int], Formula]) -> Formula:
        sign, number = ">=", "1"
        if self._tokens and self._tokens[-1] in _SIGNS:
            sign, number = self._tokens.pop(), self._next(say("a number"))
        if not number.isdecimal() or len(number) > 9:
            raise InputError(say("The condition has %(number)s where a number should be.", number=quoted(number)))
        reaches, exceeds = at_least(int(number)), at_least(int(number) + 1)
        equals = joined("and", [reaches, negated(exceeds)])
        by_sign = {">=": reaches, ">": exceeds, "<": negated(reaches), "<=": negated(exceeds), "!=": negated(equals)}
        return by_sign.get(sign, equals)

    def _at_least(self, members: Members, number: int) -> Formula:
        if not members:
            return number <= 0
        bit = self.subjects.setdefault(members, 1 << len(self.subjects))
        self._members_of[bit] = members
        return bound(bit, number, True)

    def _is_bracketed_sum(self) -> bool:
        """As in `(a + b) >= 2`."""
        ahead = self._tokens[-200:][::-1]
        end = ahead.index(")") if ahead[:1] == ["("] and ")" in ahead else 0
        return (
            end > 0 and "(" not in ahead[1:end] and any(token in (*_SIGNS, "+") for token in ahead[end + 1 : end + 2])
        )

    def _sum(self) -> Members:
        members = self._term()
        while self._accept("+"):
            members |= self._term()
        return members

    def _term(self) -> Members:
        if self._tokens[-1:] == ["("] and self._tokens[-2:-1] != ["("]:
            self._tokens.pop()
            members = self._sum()
            self._close()
            return members
        words = [self._next(say("a group, a quoted name or a passcode"))]
        while _is_filter(words[0]) and self._tokens and _is_filter(self._tokens[-1]):
            words.append(self._tokens.pop())
        members = frozenset(self.main.intersection(*map(self._members, words)))
        if not members:
            self.absent.append(" ".join(words))
        return members

    def _members(self, word: str) -> Iterable[CardRef]:
        name = _unquoted(word)
        if name in self.deck.groups and not (name != word and self.cards.by_name[name]):
            return group_members(name, self.deck, self.cards)
        if _is_filter(word):
            key, _, value = word.partition(":")
            if key.lower() not in FILTER_KEYS:
                raise InputError(unknown_choice(say("filter"), key, FILTER_KEYS))
            test = self.filters.test(key.lower(), _unquoted(value))
            return [ref for ref in self.main if (card := self.cards.by_ref[ref]) and test(card)]
        if name != word or name.isdecimal():
            return [self._card(name)]
        if name in self.deck.hands and name not in KIND_GROUPS:
            raise InputError(
                say("%(name)s is a hand, which has no cards to count. Use a group here.", name=quoted(name))
            )
        if role := role_named(name):
            if members := sorted(map(self.cards.label, group_members(name, self.deck, self.cards))):
                counted = say("%(name)s counts the role %(role)s: %(members)s.")
                self.readings.append(counted.filled(name=quoted(name), role=role, members=listing(card_names(members))))
        elif name not in KIND_GROUPS:
            choices = [*self.deck.groups, *self.deck.hands, *KIND_GROUPS, *USUAL_GROUPS]
            cause = unknown_choice(say("group"), name, choices)
            raise InputError(sentences(cause, say("Put a card's name in quotes.")))
        return group_members(name, self.deck, self.cards)

    def _card(self, name: str) -> CardRef:
        if name.isdecimal() and len(name) < 11 and int(name) in self.main:
            return int(name)
        card, is_short = find_card_or_short_name(name, self.cards, held=self.main)
        if is_short:
            self.readings.append(taken_for(name, card))
        return card.ref

    def _close(self) -> None:
        if not self._accept(")"):
            if self._tokens:
                cause = say("The condition has a bracket that is never closed: it has %(text)s there.")
                raise InputError(cause.filled(text=quoted(self._tokens[-1])))
            raise InputError(say("The condition has a bracket that is never closed."))

    def _accept(self, *words: str) -> bool:
        """Takes these words if they come next."""
        if is_next := tuple(token.lower() for token in reversed(self._tokens[-len(words) :])) == words:
            del self._tokens[-len(words) :]
        return is_next

    def _next(self, expected: str) -> str:
        if not self._tokens:
            raise InputError(say("The condition ends where %(expected)s should be.", expected=expected))
        return self._tokens.pop()


def _is_filter(word: str) -> bool:
    return re.match(r"[A-Za-z]+(-by)?:.", word) is not None


def _unquoted(word: str) -> str:
    return re.sub(r"\\(.)", r"\1", word[1:-1]) if word[0] in "\"'“" and len(word) > 1 else word


def _overlap_throughout(parts: Sequence[Members]) -> bool:
    """Parts that fall into two sets with no card in common need no test as a whole."""
    reached, others = parts[0], list(parts[1:])
    while touching := [part for part in others if not reached.isdisjoint(part)]:
        reached, others = reached.union(*touching), [part for part in others if part not in touching]
    return not others
