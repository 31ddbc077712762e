"""Reading one deck, and finding one card."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING

from deckcheck.batch.resolver import NO_DECK, RulesResolver
from deckcheck.cards import lookup
from deckcheck.cards.card import Card, CardRef
from deckcheck.cards.index import CardIndex
from deckcheck.decks.deck import Deck
from deckcheck.formats.ruleset import Ruleset
from deckcheck.intake.reading import one_deck
from deckcheck.support.errors import DeckError, InputError
from deckcheck.support.origin import Origin
from deckcheck.workspace.inputs import read_input

if TYPE_CHECKING:
    from deckcheck.support.source import Source


def load_deck(resolver: RulesResolver, file: str | Source, like: Deck | None = None) -> Deck:
    origin, content = read_input(file)
    return parse_deck(resolver, content, origin, like)


def parse_deck(resolver: RulesResolver, content: str | bytes, origin: Origin, like: Deck | None = None) -> Deck:
    """With a label in `origin`, that deck of the file."""
    if not isinstance(content, str | bytes | bytearray):
        raise DeckError(f"A deck's content is text or bytes, not a {type(content).__name__}.")
    whole = origin._replace(label=None) if origin.label else origin
    config = resolver.configs.by_folder[origin.folder]
    cards = cards_of(resolver, like) if like and like.format else resolver.cards_for(config)
    deck = one_deck(resolver.incoming(content, whole, cards), origin.label)
    own = cards_of(resolver, deck) if deck.format else cards
    return deck if own is cards else one_deck(resolver.incoming(content, whole, own), origin.label)


def cards_of(resolver: RulesResolver, deck: Deck) -> CardIndex:
    """The cards of the deck's game. A deck whose format cannot be used can still be read, converted and studied."""
    with suppress(InputError):
        return resolver.catalog.cards_of(resolver.catalog.format_of(resolver.request_for(deck)).game)
    return resolver.cards_for(resolver.config_for(deck))


def card_meant(name: str, held: Iterable[CardRef], rules: Ruleset, caveats: list[str]) -> Card:
    """The card with a name or a short name, which need be clear only among those `held`. A guess adds a caveat."""
    card, is_short = lookup.find_card_or_short_name(
        name, rules.cards, rules.popularity, set(map(rules.cards.identity, held))
    )
    caveats += [lookup.taken_for(name, card)] if is_short else []
    return card


def find_card(resolver: RulesResolver, text: str) -> Card:
    return lookup.find_card(text, cards_of(resolver, NO_DECK))
