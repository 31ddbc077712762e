"""The jobs that cards do. The importer tells them from the text, and `roles.yaml` corrects it."""

from deckcheck.cards.names import bare
from deckcheck.support.messages import say

ROLES = {
    "hand-trap": say("interrupts the opponent from the hand"),
    "board-breaker": say("breaks up a board that the opponent has built"),
    "floodgate": say("stops a kind of play while it stays"),
    "draw": say("draws cards"),
    "searcher": say("finds a card in the Deck"),
    "extender": say("Special Summons itself from the hand"),
    "negate": say("negates a card or a Summon"),
    "removal": say("removes a monster"),
    "backrow-removal": say("removes Spells and Traps"),
    "battle-trap": say("answers an attack"),
    "steal": say("takes an opponent's monster"),
    "revival": say("brings a monster back from the GY"),
    "hand-control": say("takes cards from the opponent's hand"),
    "send-to-gy": say("sends cards from the Deck to the GY"),
    "burn": say("deals effect damage"),
}
"""Each with what such a card does. The first of a card's roles says most about it."""
USUAL_GROUPS = ("hand-trap", "board-breaker", "floodgate", "draw", "searcher", "extender")
"""Those whose odds are given for a deck that has no groups of its own."""
_BY_SPELLING = {bare(role) + ending: role for role in ROLES for ending in ("", "s", "card", "cards")}


def role_named(name: str) -> str | None:
    """As people write it, such as `handtraps`."""
    return _BY_SPELLING.get(bare(name))
