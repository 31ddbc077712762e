"""Rush Duel, which has cards of its own. Each turn, the first too, a player draws up to five."""

from deckcheck.formats.games.game import Game, ListSeries, Region
from deckcheck.support.messages import say

RUSH = Game(
    name="rush",
    card_folder="rush",
    extra_deck_types=("Fusion", "Ritual"),
    starting_hand=4,
    second_hand=5,
    regions=(Region("rush", say("Rush Duel pool"), column="ocg"),),
    lists=(ListSeries("rush", "Rush Duel"),),
    legends_by_type_from="2023-01-01",
)
