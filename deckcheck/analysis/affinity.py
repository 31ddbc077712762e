"""Suggests cards from what a deck's own cards are and do, for when there is no pile to learn from."""

from collections import Counter
from collections.abc import Iterator, Sequence

from deckcheck.analysis.archetypes import Archetypes
from deckcheck.cards.card import Card
from deckcheck.cards.popularity import LISTED_PLAYS
from deckcheck.cards.roles import ROLES
from deckcheck.decks.deck import Deck
from deckcheck.formats.ruleset import Ruleset
from deckcheck.rules.stand_ins import DeckFacts, Idea, a_few_names, fame
from deckcheck.support.messages import CardName, say, say_count, sentences

_GENERAL_ROLES = (
    "hand-trap",
    "steal",
    "board-breaker",
    "draw",
    "negate",
    "removal",
    "backrow-removal",
    "revival",
    "hand-control",
)
_WELL_KNOWN, _STAPLE = 1.3, 1.9
_FEWEST_TARGETS, _FEWEST_OF_A_SERIES = 5, 3
_Point = tuple[float, str]


def by_affinity(deck: Deck, rules: Ruleset) -> list[Idea]:
    """The cards that suit a deck, best first. They are in the pool, but may not be legal in the deck."""
    cards = rules.cards
    cards.load_releases(rules.format.pool)
    held = [card for ref in (*deck.main, *deck.extra) if (card := cards.by_ref[ref])]
    judge = _Affinity(deck, held, rules)
    ideas = []
    for card in filter(rules.has_in_pool, cards.everything):
        if points := sorted(judge.points_for(card), reverse=True):
            score = fame(card, rules) + points[0][0] + sum(worth for worth, _ in points[1:]) / 3
            ideas.append(Idea(card=card, score=score, reason=sentences(*(why for _, why in points[:2]))))
    return sorted(
        (idea for idea in ideas if judge.facts.can_use(idea.card)), key=lambda idea: (-idea.score, idea.card.name)
    )


class _Affinity:
    def __init__(self, deck: Deck, held: Sequence[Card], rules: Ruleset) -> None:
        self.facts, self._rules, self._copies = DeckFacts(held, rules), rules, Counter(held)
        self._archetypes = Archetypes(rules.cards)
        series = Counter(name for card in held for name in sorted(self._archetypes.of_card[card.ref]))
        self._own = self._archetypes.in_deck(deck)[:2] or [
            name for name, n in series.most_common(1) if n >= _FEWEST_OF_A_SERIES
        ]
        self._core = [
            card for card in self.facts.cards if self._archetypes.of_card[card.ref].intersection(self._own[:1])
        ]
        self._core_names = {*self._own, *(card.name for card in self._core)}

    def points_for(self, card: Card) -> Iterator[_Point]:
        rules, effects = self._rules, self._rules.cards.effects[card.key]
        known = fame(card, rules)
        own = [name for name in self._own if name in self._archetypes.of_card[card.ref]]
        named = [name for name in effects.mentions if name in self._core_names]
        if own:
            yield (
                (1.6 if own[0] == self._own[0] else 1.0),
                say("It belongs to the deck's %(archetype)s cards.", archetype=own[0]),
            )
        elif named:
            yield 1.3, say('It works with "%(name)s".', name=CardName(named[0]))
        if own or named or known >= _WELL_KNOWN:
            yield from self._finding(card, bool(own or named))
        role = next((each for each in _GENERAL_ROLES if each in effects.roles), None)
        # A card that only its place on a list speaks for is there for a combo, and suits few decks.
        is_played = known >= _STAPLE or (known >= _WELL_KNOWN and rules.cards.plays[card.key] != LISTED_PLAYS)
        is_general = not effects.mentions and "floodgate" not in effects.roles
        if role and is_played and is_general and (role == "hand-trap" or self._suits_any_deck(card)):
            yield (
                0.6,
                (say("A staple that %(does)s.") if known >= _STAPLE else say("It %(does)s.")).filled(does=ROLES[role]),
            )

    def _finding(self, card: Card, is_related: bool) -> Iterator[_Point]:
        facts, effects = self.facts, self._rules.cards.effects[card.key]
        if effects.reach == "exact" and (is_related or self._suits_any_deck(card)):
            found = [each for each in facts.found_by(card) if is_related or each in self._core or not self._core]
            copies = sum(map(self._copies.__getitem__, found))
            if copies >= (1 if is_related else _FEWEST_TARGETS) and len(found) < len(facts.cards) / 2:
                names = a_few_names(found)
                finds = say_count(
                    "It finds %(cards)s: %(count)s copy in all.",
                    "It finds %(cards)s: %(count)s copies in all.",
                    copies,
                    cards=names,
                )
                yield min(1.5, copies / 6), finds
        if is_related and (finders := [each for each in self._core if facts.finder.finds(each, card)]):
            yield min(1.0, len(finders) / 2), say("%(finders)s can find it.", finders=a_few_names(finders))

    def _suits_any_deck(self, card: Card) -> bool:
        """A Main Deck monster mostly has a deck of its own."""
        return (
            card.kind != "Monster" or card.extra_type == "Link" or self._rules.limit(card) < self._rules.format.copies
        )
