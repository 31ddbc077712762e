"""Legal cards that a deck lacks, and Small World's bridges."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import TYPE_CHECKING

from deckcheck.analysis.affinity import by_affinity
from deckcheck.analysis.neighbours import from_neighbours
from deckcheck.batch.resolver import RulesResolver
from deckcheck.cards import finder
from deckcheck.cards.card import Card
from deckcheck.decks.deck import Deck
from deckcheck.decks.skills import with_skill_placed
from deckcheck.formats.ruleset import Ruleset, RulesSummary
from deckcheck.formats.standing import Standing
from deckcheck.rules.finding import Finding, document
from deckcheck.rules.room import Room
from deckcheck.rules.stand_ins import Idea, stand_ins
from deckcheck.support.errors import InputError
from deckcheck.support.language import ENGLISH, Language
from deckcheck.support.messages import CardName, say, say_count, sentences
from deckcheck.support.wording import some_of
from deckcheck.workspace.cards import found_card
from deckcheck.workspace.piles import FEWEST_DECKS, read_pile
from deckcheck.workspace.reading import card_meant, cards_of

if TYPE_CHECKING:
    from deckcheck.support import documents
    from deckcheck.support.source import Source

WEAKER = say("these go by archetypes, roles and old play counts, which is weaker than learning from recent decks.")
_PILE_WEIGHT = 3
_MOST_MONSTERS = 80


@dataclass(frozen=True, kw_only=True)
class Suggestion:
    card: Card
    reason: str
    standing: Standing


@dataclass(frozen=True, kw_only=True)
class Suggestions:
    rules: RulesSummary
    cards: Sequence[Suggestion]
    """Best first. One copy of any one of them is legal in the deck."""
    like: Card | None
    caveats: Sequence[str]
    warnings: Sequence[Finding]

    def to_dict(self, language: Language = ENGLISH) -> documents.Suggestions:
        fields: documents.Suggestions = {
            **document(self.warnings, self.caveats),
            "like": {"passcode": self.like.passcode, "name": self.like.name} if self.like else None,
            "cards": [{**found_card(each.card, each.standing), "reason": each.reason} for each in self.cards],
        }
        return language.document(fields)


@dataclass(frozen=True, kw_only=True)
class Bridges:
    routes: Mapping[tuple[Card, Card], Sequence[Card]]
    """By the monster in the hand and the one that is wanted, those in the Deck that lead from one to the other."""
    caveats: Sequence[str]

    def to_dict(self, language: Language = ENGLISH) -> documents.Bridges:
        routes: list[documents.Route] = [
            {"hand": start.name, "target": end.name, "bridges": [card.name for card in bridges]}
            for (start, end), bridges in self.routes.items()
        ]
        names = (card.name for ends, bridges in self.routes.items() for card in (*ends, *bridges))
        fields: documents.Bridges = {**document(caveats=self.caveats), "routes": routes, **language.local_names(names)}
        return language.document(fields)


def suggest(
    resolver: RulesResolver, deck: Deck, among: Sequence[str | Source | Deck] | None, like: str | None, limit: int
) -> Suggestions:
    if limit < 1:
        raise InputError(say("The limit is at least 1."))
    judge = resolver.judge_for(deck)
    rules, caveats = judge.rules, _unknown_in(deck, judge.rules)
    old = None if like is None else card_meant(like, deck.everything(), rules, caveats)
    held = [card for ref in with_skill_placed(deck).everything() if (card := rules.cards.by_ref[ref]) and card != old]
    room, learnt = Room(held, rules), _learnt(resolver, deck, among, rules, caveats)
    best = _with_votes(stand_ins(old, held, rules), learnt)[:limit] if old else []
    if old and not best:
        caveats.append(
            say(
                "no card that the deck lacks is known to do the job of %(card)s, so these suit the deck as a whole.",
                card=CardName(old.name),
            )
        )
    if not best:
        best = list(islice((each for each in learnt if each.card != old and room.takes(each.card)), limit))
        if len(best) < limit:
            if learnt:
                partly = say("after the first %(number)s, %(caveat)s", number=len(best), caveat=WEAKER)
                caveats.append(partly if best else WEAKER)
            known = {old, *(idea.card for idea in best)}
            more = (each for each in by_affinity(deck, rules) if each.card not in known and room.takes(each.card))
            best += islice(more, limit - len(best))
    if not learnt:
        caveats.append(
            WEAKER if best else say("nothing legal is known to fit this deck. Give some decks to learn from.")
        )
    cards = [Suggestion(card=each.card, reason=each.reason, standing=rules.standing(each.card)) for each in best]
    warnings = resolver.warnings(judge, deck)
    return Suggestions(rules=rules.summary, cards=cards, like=old, caveats=caveats, warnings=warnings)


def bridges(resolver: RulesResolver, deck: Deck, hand: str | None, target: str | None) -> Bridges:
    rules, cards = resolver.judge_for(deck).rules, cards_of(resolver, deck)
    copies = [card for ref in deck.main if (card := cards.by_ref[ref]) and card.kind == "Monster"]
    monsters, caveats = list(dict.fromkeys(copies)), _unknown_in(deck, rules)
    if len(monsters) > _MOST_MONSTERS:
        raise InputError(
            say("The Main Deck is over the limit of %(limit)s different monsters.", limit=_MOST_MONSTERS),
            path=deck.path,
        )
    held = deck.everything()
    starts, ends = ([card_meant(name, held, rules, caveats)] if name else monsters for name in (hand, target))
    if lacking := [card.name for card in (*starts, *ends) if card not in monsters]:
        raise InputError(say("%(card)s is no monster of the Main Deck.", card=CardName(lacking[0])), path=deck.path)
    pairs = ((start, end) for end in ends for start in starts if start != end)
    return Bridges(
        routes={pair: found for pair in pairs if (found := list(finder.bridges(monsters, *pair)))}, caveats=caveats
    )


def _learnt(
    resolver: RulesResolver, deck: Deck, among: Sequence[str | Source | Deck] | None, rules: Ruleset, caveats: list[str]
) -> list[Idea]:
    if among is None:
        return []
    pile = read_pile(resolver, among)
    if not pile.decks and pile.unreadable:
        raise InputError(pile.unreadable[0].message, path=pile.unreadable[0].path)
    caveats += pile.caveats()
    if len(pile.decks) < FEWEST_DECKS:
        decks = say_count("%(count)s deck", "%(count)s decks", len(pile.decks))
        caveats.append(
            say(
                "a pile of %(decks)s is too small to learn much from. Give %(least)s or more.",
                decks=decks,
                least=FEWEST_DECKS,
            )
        )
    ideas = from_neighbours(deck, pile.decks, rules)
    if pile.decks and not ideas:
        caveats.append(say("no deck of the pile is like this one."))
    return ideas


def _with_votes(ideas: Iterable[Idea], learnt: Sequence[Idea]) -> list[Idea]:
    """A stand-in that similar decks play comes first."""
    votes = {idea.card: idea for idea in learnt}

    def voted(idea: Idea) -> Idea:
        vote = votes.get(idea.card)
        return (
            replace(idea, score=idea.score + 1 + _PILE_WEIGHT * vote.score, reason=sentences(idea.reason, vote.reason))
            if vote
            else idea
        )

    return sorted(map(voted, ideas), key=lambda idea: -idea.score)


def _unknown_in(deck: Deck, rules: Ruleset) -> list[str]:
    unknown = [str(ref) for ref in dict.fromkeys(deck.everything()) if not rules.cards.by_ref[ref]]
    caveat = say("the deck's unknown cards play no part in this: %(unknown)s.", unknown=some_of(unknown))
    return [caveat] if unknown else []
