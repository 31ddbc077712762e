"""Advice from the rulebook. Card effects bend every rule here, so each stays silent if any card might."""

from collections.abc import Iterator

from deckcheck.decks.deck import Deck
from deckcheck.formats.ruleset import Ruleset
from deckcheck.rules.advice import draws, extra_deck, rituals
from deckcheck.rules.advice.context import AdviceContext
from deckcheck.rules.finding import Finding


def advise(deck: Deck, rules: Ruleset) -> Iterator[Finding]:
    kit = AdviceContext(deck, rules)
    for check in (rituals.check, extra_deck.check, draws.check):
        yield from check(kit)
