"""Ranks the cards that could do another's job in a deck."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from heapq import merge
from math import log10

from deckcheck.cards import traits
from deckcheck.cards.card import Card, split
from deckcheck.cards.filters import Filters
from deckcheck.cards.finding import Finder
from deckcheck.cards.index import CardIndex
from deckcheck.cards.roles import ROLES
from deckcheck.formats.ruleset import Ruleset
from deckcheck.rules.room import Room
from deckcheck.support.wording import listing

_NEEDED_SHARE, _FEWEST_TO_PAY, _MOST_NAMED, _MOST_KEPT = 0.3, 5, 2, 16
_NEEDED_TO_SUMMON = {"Ritual": traits.RITUAL_SUMMONS, "Fusion": traits.FUSION_SUMMONS, "Synchro": "Tuner"}
_MEASURES = {"Xyz": "Rank", "Link": "Link Rating"}
_DEFINING_ROLES = {"hand-trap", "floodgate"}
"""A card with one of these and a card without it do different jobs."""


@dataclass(frozen=True, kw_only=True)
class Idea:
    card: Card
    score: float
    reason: str


def fame(card: Card, rules: Ruleset) -> float:
    """From 0 for a card that nobody plays to about 3 for a staple."""
    counted, estimated = rules.cards.plays().get(card.key, 0), rules.popularity(card).plays
    return 0.75 * log10(1 + counted) + 0.25 * log10(1 + estimated)


def a_few_names(cards: Sequence[Card]) -> str:
    more = len(cards) - _MOST_NAMED
    return listing([*(card.name for card in cards[:_MOST_NAMED]), *([f"{more} more"] if more > 0 else [])], "or")


class DeckFacts:
    """What a deck's cards name and can find."""

    def __init__(self, held: Sequence[Card], rules: Ruleset) -> None:
        self.cards, self.rules, self.finder = list(dict.fromkeys(held)), rules, _finder_of(rules)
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
        if effects.needs and sum(self.finder.fits(each, effects.needs) for each in self._held) < _FEWEST_TO_PAY:
            return False
        if card.kind == "Monster":
            wanted = [need for kind, need in _NEEDED_TO_SUMMON.items() if kind in card.types]
        else:
            wanted = ["Fusion"] if card.has(traits.FUSION_SUMMONS) else []
        return self._kinds.issuperset(wanted) and all(self.has(n) for n in split(card.materials) if not n[0].isdigit())

    def found_by(self, finder: Card) -> list[Card]:
        return [card for card in self.cards if self.finder.finds(finder, card)]


def stand_ins(old: Card, others: Sequence[Card], rules: Ruleset) -> Iterator[Idea]:
    """Best first. `others` has each copy that stays in the deck."""
    deck, room, seen = DeckFacts(others, rules), Room(others, rules), {old}
    alike = (idea for name, idea in _alike(old, rules) if deck.has(name))
    for idea in merge(alike, _finding_the_same(old, deck), key=_place):
        if idea.card not in seen and room.takes(idea.card) and deck.can_use(idea.card):
            seen.add(idea.card)
            yield idea


@lru_cache(_MOST_KEPT)
def _alike(old: Card, rules: Ruleset) -> list[tuple[str, Idea]]:
    """What does not depend on the deck, since a builder asks after each edit. Each has the series that it rests on."""
    cards = rules.cards
    cards.load_releases(rules.format.pool)
    ways = (
        (series, _idea(card, old, likeness, reason, rules))
        for card in cards.everything
        for likeness, reason, series in _ways_alike(card, old, cards)
        if cards.home(card.ref) == cards.home(old.ref) and rules.can_get(card)
    )
    return sorted(ways, key=lambda way: _place(way[1]))


def _ways_alike(card: Card, old: Card, cards: CardIndex) -> Iterator[tuple[float, str, str]]:
    roles, own = {*cards.effects[old.key].roles} - {"searcher"}, cards.effects[card.key].roles
    if (shared := [role for role in own if role in roles]) and roles & _DEFINING_ROLES == {*own} & _DEFINING_ROLES:
        said = [role for role in shared if role != "board-breaker"] or shared
        yield 1 + 2 * len(shared) / len(roles | {*own}), f"It also {listing([ROLES[role] for role in said[:2]])}.", ""
    for name in split(old.archetypes) if card.kind == old.kind else ():
        if name in old.name and name in split(card.archetypes):
            yield 1.5, f'It is another "{name}" {card.kind}.', name
    if old.extra_type and (card.extra_type, card.level) == (old.extra_type, old.level):
        yield 1, f"It is a {old.extra_type} Monster of the same {_MEASURES.get(old.extra_type, 'Level')}.", ""
    elif old.kind == "Monster" and not cards.effects[old.key].roles and _body(card) == _body(old):
        yield 0, f"It is a Level {card.level} {card.attribute} {card.types[0]} too, though its effect differs.", ""


def _body(card: Card) -> tuple[object, ...]:
    return card.level, card.attribute, card.types[:1]


def _finding_the_same(old: Card, deck: DeckFacts) -> list[Idea]:
    rules, ideas = deck.rules, []
    targets = deck.found_by(old) if rules.cards.effects[old.key].reach == "exact" else []
    for card in _played_finders(rules) if targets else ():
        if rules.cards.home(card.ref) == rules.cards.home(old.ref) and deck.can_use(card):
            same = [each for each in targets if deck.finder.finds(card, each)]
            if len(same) >= _NEEDED_SHARE * len(targets):
                ideas.append(
                    _idea(card, old, 1 + 2 * len(same) / len(targets), f"It also finds {a_few_names(same)}.", rules)
                )
    return sorted(ideas, key=_place)


@lru_cache(_MOST_KEPT)
def _played_finders(rules: Ruleset) -> list[Card]:
    """Without those that seem to find any monster, which always have a catch."""
    effects, plays = rules.cards.effects, rules.cards.plays()
    exact = (card for card in rules.cards.everything if effects[card.key].reach == "exact" and plays.get(card.key))
    return [
        card for card in exact if {(), ("type:monster",)}.isdisjoint(effects[card.key].finds) and rules.can_get(card)
    ]


@lru_cache(_MOST_KEPT)
def _finder_of(rules: Ruleset) -> Finder:
    return Filters(rules.cards).finder


def _idea(card: Card, old: Card, likeness: float, reason: str, rules: Ruleset) -> Idea:
    form = 0.7 * (card.kind == old.kind) + 0.2 * (card.type_line == old.type_line)
    if old.extra_type and card.extra_type == old.extra_type:
        form += 0.7 + 0.7 * (card.level == old.level)
    return Idea(card=card, score=likeness + form + fame(card, rules), reason=reason)


def _place(idea: Idea) -> tuple[float, str]:
    return -idea.score, idea.card.name
