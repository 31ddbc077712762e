"""The archetypes in a pile of decks, and how much each card is played."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from deckcheck.analysis.archetypes import Archetypes
from deckcheck.batch.resolver import RulesResolver
from deckcheck.cards.card import Card, CardRef
from deckcheck.cards.index import CardIndex
from deckcheck.decks.deck import Deck
from deckcheck.rules.finding import document
from deckcheck.support.errors import InputError
from deckcheck.support.language import ENGLISH, Language
from deckcheck.support.memo import Memo
from deckcheck.support.messages import say, say_count
from deckcheck.support.wording import quoted, some_of
from deckcheck.workspace.entries import no_deck_in
from deckcheck.workspace.piles import FEWEST_DECKS, UnreadableDeck, read_pile
from deckcheck.workspace.reading import cards_of

if TYPE_CHECKING:
    from deckcheck.support import documents
    from deckcheck.support.source import Source


@dataclass(frozen=True, kw_only=True, slots=True)
class NamedDeck:
    path: str
    archetype: str
    engines: Sequence[str]
    """The other archetypes that it has several cards of."""


@dataclass(frozen=True, kw_only=True, slots=True)
class CardUsage:
    card: Card
    decks: int
    copies: int
    """In all of those decks together."""
    sided: int
    """How many of those have it only in the Side Deck."""


@dataclass(frozen=True, kw_only=True)
class Meta:
    decks: Sequence[NamedDeck]
    archetypes: Sequence[tuple[str, int]]
    """Each with its number of decks, the commonest first."""
    cards: Sequence[CardUsage]
    unreadable: Sequence[UnreadableDeck]
    caveats: Sequence[str]

    def to_dict(self, language: Language = ENGLISH) -> documents.Meta:
        whole = len(self.decks)
        fields: documents.Meta = {
            **document(caveats=self.caveats),
            "decks": [{"path": d.path, "archetype": d.archetype, "engines": list(d.engines)} for d in self.decks],
            "archetypes": [{"name": name, "decks": decks, "share": decks / whole} for name, decks in self.archetypes],
            "cards": [
                {
                    "passcode": each.card.passcode, "name": each.card.name, "decks": each.decks,
                    "share": each.decks / whole, "copies": each.copies / each.decks, "sided": each.sided,
                }
                for each in self.cards
            ],
            "unreadable": [each.to_dict() for each in self.unreadable],
        }  # fmt: skip
        return language.document(fields)


def meta(resolver: RulesResolver, inputs: Sequence[str | Source | Deck], archetype: str | None) -> Meta:
    """With `archetype`, the cards are counted over its decks alone."""
    pile = read_pile(resolver, inputs)
    if not (pile.decks or pile.unreadable):
        raise InputError(no_deck_in(inputs))
    namers = Memo[str | None, Archetypes](lambda format: Archetypes(cards_of(resolver, Deck(format=format))))
    named = []
    for deck in pile.decks:
        found = (namer := namers[deck.format]).in_deck(deck)
        named.append((deck, NamedDeck(path=deck.path, archetype=namer.name_of(deck, found), engines=found[1:])))
    if archetype is not None:
        names = sorted({each.archetype for _, each in named})
        if not (named := [pair for pair in named if pair[1].archetype.casefold() == archetype.casefold()]):
            raise InputError(
                say(
                    "No deck here is called %(archetype)s. There are %(names)s.",
                    archetype=quoted(archetype),
                    names=some_of(names) or say("none"),
                )
            )
    usage, unknown = _usage((deck, namers[deck.format].cards) for deck, _ in named)
    caveats = pile.caveats()
    if unknown:
        caveats.append(
            say_count(
                "%(count)s card is unknown and not counted: %(names)s.",
                "%(count)s cards are unknown and not counted: %(names)s.",
                len(unknown),
                names=some_of(unknown),
            )
        )
    if len(named) < FEWEST_DECKS:
        decks = say_count("%(count)s deck", "%(count)s decks", len(named))
        caveats.append(say("a pile of %(decks)s is too small for the shares to mean much.", decks=decks))
    shares = Counter(each.archetype for _, each in named)
    return Meta(
        decks=[each for _, each in named], archetypes=sorted(shares.items(), key=lambda pair: (-pair[1], pair[0])),
        cards=usage, unreadable=pile.unreadable, caveats=caveats,
    )  # fmt: skip


def _usage(decks: Iterable[tuple[Deck, CardIndex]]) -> tuple[list[CardUsage], list[str]]:
    """The most played first; and what is no card. Each deck comes with the cards of its game."""
    copies, holders, sided = (Counter[Card | CardRef]() for _ in range(3))
    for deck, cards in decks:
        parts = (*deck.main, *deck.extra, *(deck.skill or ())[:1]), deck.side
        played, side = ([cards.by_ref[ref] or ref for ref in refs] for refs in parts)
        copies.update(played + side)
        holders.update({*played, *side})
        sided.update({*side}.difference(played))
    usage = [
        CardUsage(card=card, decks=count, copies=copies[card], sided=sided[card])
        for card, count in holders.items()
        if isinstance(card, Card)
    ]
    unknown = sorted(str(ref) for ref in holders if not isinstance(ref, Card))
    return sorted(usage, key=lambda each: (-each.decks, -each.copies, each.card.name)), unknown
