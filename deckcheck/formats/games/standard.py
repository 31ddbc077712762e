"""The main game."""

from deckcheck.cards.card import EXTRA_DECK_TYPES
from deckcheck.formats.games.game import Game, ListSeries, Region
from deckcheck.support.messages import say

_PROJECT_IGNIS = "https://raw.githubusercontent.com/ProjectIgnis/LFLists/master"

STANDARD = Game(
    name="standard",
    card_folder=None,
    extra_deck_types=EXTRA_DECK_TYPES,
    starting_hand=5,
    second_hand=6,
    regions=(
        Region("tcg", "TCG", column="tcg"),
        Region("ocg", "OCG", column="ocg"),
        Region("ocg-ae", say("Asian-English OCG"), known_until="2025-11-15"),
        Region("ocg-cn", say("Simplified Chinese OCG"), known_until="2026-08-22"),
        Region("master-duel", "Master Duel", is_video_game=True),
    ),
    lists=(
        ListSeries("tcg", "TCG", is_archived=True, second_source=f"{_PROJECT_IGNIS}/0TCG.lflist.conf"),
        ListSeries("ocg", "OCG", is_archived=True, second_source=f"{_PROJECT_IGNIS}/OCG.lflist.conf"),
        ListSeries("master-duel", "Master Duel"),
        ListSeries("genesys", "Genesys", uses_points=True, is_read_daily=True),
        ListSeries("ocg-ae", say("Asian-English")),
        ListSeries("ocg-cn", say("Chinese")),
        ListSeries("ocg-genesys", "OCG Genesys", uses_points=True),
    ),
)
