"""The table of games, and their regions and lists by name."""

from collections.abc import Iterator

from deckcheck.formats.games.game import Game


def _declared() -> Iterator[Game]:
    # fmt: off
    from deckcheck.formats.games.standard import STANDARD; yield STANDARD
    from deckcheck.formats.games.speed import SPEED; yield SPEED
    from deckcheck.formats.games.rush import RUSH; yield RUSH
    # fmt: on


GAMES = {game.name: game for game in _declared()}
REGIONS = {region.name: region for game in GAMES.values() for region in game.regions}
LIST_SERIES = {series.name: series for game in GAMES.values() for series in game.lists}
FEED_SERIES = [name for name, series in LIST_SERIES.items() if series.has_feed]
GAME_OF_SERIES = {series.name: game for game in GAMES.values() for series in game.lists}
