"""What a format says about the cards that a name may mean."""

from collections.abc import Callable
from typing import NamedTuple

from deckcheck.cards.card import Card

LISTED_PLAYS = 20
"""A card that has been on a list is played, even if it is newer than the decks that were counted."""


class Popularity(NamedTuple):
    """How likely it is that a player of some format means a card."""

    plays: int
    in_pool: bool = True
    is_forbidden: bool = False


PopularityOf = Callable[[Card], Popularity]
