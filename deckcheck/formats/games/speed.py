"""Speed Duel, which has the main game's cards and a Skill."""

from deckcheck.cards.card import EXTRA_DECK_TYPES
from deckcheck.formats.games.game import Game, ListSeries, Region
from deckcheck.support.messages import say

SPEED = Game(
    name="speed",
    card_folder=None,
    extra_deck_types=EXTRA_DECK_TYPES,
    starting_hand=4,
    second_hand=5,
    regions=(Region("speed", say("Speed Duel pool")),),
    lists=(ListSeries("speed", "Speed Duel", has_feed=False),),
    has_skills=True,
)
