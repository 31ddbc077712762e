"""unconfirmed-limit: another list, which may be the one in force, treats a card in the deck differently."""

from collections.abc import Iterator

from deckcheck.decks.deck import Deck
from deckcheck.formats.banlist import GAMES
from deckcheck.formats.changes import standing
from deckcheck.formats.ruleset import Ruleset
from deckcheck.rules.finding import Finding, Places, by_card


def check(deck: Deck, rules: Ruleset) -> Iterator[Finding]:
    if not (rules.other_values and rules.history):
        return
    uses_points = GAMES[rules.history.game].uses_points
    for card, refs in by_card(deck.everything(), rules.cards).items():
        other = rules.other_values.get(card.key) or (None if uses_points else rules.other_values.get(card.name_key))
        if other is None or rules.exclusion(card):
            continue
        value, source = other
        theirs = standing(value or (0 if uses_points else rules.format.forbidden_as), uses_points)
        if theirs != rules.status(card):
            message = f"{card.name} is {rules.status(card)} ({rules.list_name}), but {theirs} in {source}."
            yield Places(deck, refs).finding("unconfirmed-limit", f"{message} Check Konami's list.", card, refs)
