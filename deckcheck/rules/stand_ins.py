"""Ranks the cards that could do another's job in a deck."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from heapq import merge, nsmallest
from math import log10

from deckcheck.cards import traits
from deckcheck.cards.card import Card, split
from deckcheck.cards.filters import Filters
from deckcheck.cards.index import CardIndex
from deckcheck.cards.roles import ROLES
from deckcheck.formats.ruleset import Ruleset
from deckcheck.rules.room import Room
from deckcheck.support.memo import Memo
from deckcheck.support.messages import CardName, say, term
from deckcheck.support.wording import listing

_NEEDED_SHARE, _FEWEST_TO_PAY, _MOST_NAMED = 0.3, 4, 2
_MOST_KEPT, _MOST_ALIKE = 400, 300
_NEEDED_TO_SUMMON = {"Ritual": traits.RITUAL_SUMMONS, "Fusion": traits.FUSION_SUMMONS, "Synchro": "Tuner"}
_KNOWN_FINDER = 1.4
_ANOTHER = {
    "Xyz": say("It is another Xyz Monster of that Rank."),
    "Link": say("It is another Link Monster of that Link Rating."),
}
_DEFINING_ROLES = {"hand-trap", "floodgate"}
"""A card with one of these and a card without it do different jobs."""


@dataclass(frozen=True, kw_only=True)
class Idea:
    card: Card
    score: float
    reason: str


def fame(card: Card, rules: Ruleset) -> float:
    """From 0 for a card that nobody plays to about 3 for a staple."""
    counted, estimated = rules.cards.plays.get(card.key, 0), rules.popularity(card).plays
    return 0.75 * log10(1 + counted) + 0.25 * log10(1 + estimated)


def a_few_names(cards: Sequence[Card]) -> str:
    names, more = [CardName(card.name) for card in cards[:_MOST_NAMED]], len(cards) - _MOST_NAMED
    return listing([*names, say("%(number)s more", number=more)] if more > 0 else names)


class DeckFacts:
    """What a deck's cards name and can find."""

    def __init__(self, held: Sequence[Card], rules: Ruleset) -> None:
        self.cards, self.rules, self.finder = list(dict.fromkeys(held)), rules, _Pool.of(rules).finder
        self._held = held
        self._words = "\n".join(f"{card.name}\n{card.treated_as}\n{card.archetypes}" for card in self.cards)
        self._kinds = {word for card in self.cards for word in (*split(card.traits), *card.types)}

    def has(self, name: str) -> bool:
        """A card of that name, or of that series."""
        return name in self._words

    def can_use(self, card: Card) -> bool:
        """False if it calls for cards that the deck lacks."""
        effects = self.rules.cards.effects[card.key]
        named = [name for name in effects.mentions if not name.endswith("Token")]
        if named and not any(map(self.has, named)):
            return False
        are_met = (
            sum(self.finder.fits(each, terms) for each in self._held) >= _FEWEST_TO_PAY for terms in effects.needs
        )
        if effects.needs and not (all if card.kind == "Monster" else any)(are_met):
            return False
        if card.kind == "Monster":
            wanted = [need for kind, need in _NEEDED_TO_SUMMON.items() if kind in card.types]
        else:
            wanted = ["Fusion"] if card.has(traits.FUSION_SUMMONS) else []
        return self._kinds.issuperset(wanted) and all(self.has(n) for n in split(card.materials) if not n[0].isdigit())

    def found_by(self, finder: Card) -> list[Card]:
        return [card for card in self.cards if self.finder.finds(finder, card)]


def stand_ins(old: Card, others: Sequence[Card], rules: Ruleset) -> Iterator[Idea]:
    """The legal cards that could take the place of `old`, best first. `others` has each copy that stays."""
    deck, room, seen = DeckFacts(others, rules), Room(others, rules), {old}
    alike = (idea for name, idea in _Pool.of(rules).alike[old] if deck.has(name))
    for idea in merge(alike, _finding_the_same(old, deck), key=_place):
        if idea.card not in seen and room.takes(idea.card) and deck.can_use(idea.card):
            seen.add(idea.card)
            yield idea


class _Pool:
    """What does not depend on the deck. It is kept, since a builder asks after each edit and a run for each deck."""

    def __init__(self, rules: Ruleset) -> None:
        self._rules, self.finder = rules, Filters(rules.cards).finder
        self.alike: Memo[Card, list[tuple[str, Idea]]] = Memo(lambda old: _alike(old, rules), _MOST_KEPT)

    @classmethod
    def of(cls, rules: Ruleset) -> "_Pool":
        pool: _Pool = rules.kept.get(cls) or rules.kept.setdefault(cls, cls(rules))
        return pool

    def sharing_a_trait(self, old: Card) -> set[Card]:
        return {card for trait in self._traits_of(old) for card in self._by_trait.get(trait, ())}

    @cached_property
    def _by_trait(self) -> dict[object, list[Card]]:
        rules, by_trait = self._rules, defaultdict(list)
        rules.cards.load_releases(rules.format.pool)
        for card in filter(rules.can_get, rules.cards.everything):
            for trait in self._traits_of(card):
                by_trait[trait].append(card)
        return by_trait

    def _traits_of(self, card: Card) -> list[object]:
        roles = [role for role in self._rules.cards.effects[card.key].roles if role != "searcher"]
        form = [(card.extra_type, card.level) if card.extra_type else _body(card)] if card.kind == "Monster" else []
        return [(card.home, trait) for trait in (*roles, *split(card.archetypes), *form)]

    @cached_property
    def finders(self) -> list[tuple[Card, bool]]:
        """The played searchers, each with whether it is well known. One that seems to find any monster has a catch."""
        rules, effects, plays = self._rules, self._rules.cards.effects, self._rules.cards.plays
        exact = (card for card in rules.cards.everything if plays.get(card.key) and effects[card.key].reach == "exact")
        narrow = (card for card in exact if ("type:monster",) not in effects[card.key].finds and rules.can_get(card))
        return [(card, fame(card, rules) >= _KNOWN_FINDER) for card in narrow]


def _alike(old: Card, rules: Ruleset) -> list[tuple[str, Idea]]:
    """The cards most like this one, each with the series that a deck must have for that to count."""
    cards = rules.cards
    ways = (
        (series, _idea(card, old, likeness, reason, rules))
        for card in _Pool.of(rules).sharing_a_trait(old)
        for likeness, reason, series in _ways_alike(card, old, cards)
        if cards.home(card.ref) == cards.home(old.ref)
    )
    return nsmallest(_MOST_ALIKE, ways, key=lambda way: (_place(way[1]), way[1].reason))


def _ways_alike(card: Card, old: Card, cards: CardIndex) -> Iterator[tuple[float, str, str]]:
    roles, own = {*cards.effects[old.key].roles} - {"searcher"}, cards.effects[card.key].roles
    shared = [role for role in own if role in roles]
    # Cards break a board in ways that have nothing in common.
    said = [role for role in shared if role != "board-breaker" or roles == {role}]
    if said and roles & _DEFINING_ROLES == {*own} & _DEFINING_ROLES:
        does = listing([ROLES[role] for role in said[:2]])
        yield 1 + 2 * len(shared) / len(roles | {*own}), say("It also %(does)s.", does=does), ""
    for name in split(old.archetypes) if card.kind == old.kind else ():
        if name in old.name and name in split(card.archetypes) and not old.extra_type:
            yield 1.5, say('It is another "%(archetype)s" %(kind)s.', archetype=name, kind=term(card.kind)), name
    if old.extra_type and (card.extra_type, card.level) == (old.extra_type, old.level):
        another = _ANOTHER.get(old.extra_type, say("It is another %(type)s Monster of that Level."))
        yield 1, another.filled(type=term(old.extra_type)), ""
    elif old.kind == "Monster" and not cards.effects[old.key].roles and _body(card) == _body(old):
        same = say("It is a Level %(level)s %(attribute)s %(type)s too, though its effect differs.")
        yield 0, same.filled(level=card.level, attribute=term(card.attribute), type=term(card.types[0])), ""


def _body(card: Card) -> tuple[object, ...]:
    return card.level, card.attribute, *card.types[:1]


def _finding_the_same(old: Card, deck: DeckFacts) -> list[Idea]:
    rules, ideas = deck.rules, []
    targets = deck.found_by(old) if rules.cards.effects[old.key].reach == "exact" else []
    for card, is_known in _Pool.of(rules).finders if targets else ():
        is_candidate = is_known or any(map(deck.has, rules.cards.effects[card.key].mentions))
        if is_candidate and rules.cards.home(card.ref) == rules.cards.home(old.ref) and deck.can_use(card):
            same = [each for each in targets if deck.finder.finds(card, each)]
            if (share := len(same) / len(targets)) >= _NEEDED_SHARE:
                ideas.append(
                    _idea(card, old, 1 + 2 * share, say("It also finds %(same)s.", same=a_few_names(same)), rules)
                )
    return sorted(ideas, key=_place)


def _idea(card: Card, old: Card, likeness: float, reason: str, rules: Ruleset) -> Idea:
    form = 0.7 * (card.kind == old.kind) + 0.2 * (card.type_line == old.type_line)
    if old.extra_type and card.extra_type == old.extra_type:
        form += 0.7 + 0.7 * (card.level == old.level)
    return Idea(card=card, score=likeness + form + fame(card, rules), reason=reason)


def _place(idea: Idea) -> tuple[float, str]:
    return -idea.score, idea.card.name
