"""upcoming-list: the announced list is harder on a card in the deck than the list in force."""

from collections.abc import Iterator

from deckcheck.decks.deck import Deck
from deckcheck.formats.ruleset import Ruleset
from deckcheck.rules import copies, points
from deckcheck.rules.finding import Finding, Places, by_card


def check(deck: Deck, rules: Ruleset) -> Iterator[Finding]:
    later = rules.upcoming
    if later is None:
        return
    hit = {
        card: refs
        for card, refs in by_card(deck.everything(), rules.cards).items()
        if later.limit(card) < rules.limit(card) or later.points.get(card.key, 0) > rules.points.get(card.key, 0)
    }
    if not hit:
        return
    breaking = {ref for finding in (*copies.check(deck, later), *points.check(deck, later)) for ref in finding.refs}
    places = Places(deck, deck.everything())
    for card, refs in hit.items():
        effect = "That breaks this deck" if breaking.intersection(refs) else "This deck stays within that"
        message = f"{card.name} goes to {later.status(card)} on {later.day}. {effect}; see `--date upcoming`."
        yield places.finding("upcoming-list", message, card, refs)
