"""What a game is made of."""

from typing import NamedTuple

from deckcheck.support.messages import say

UNLIMITED = 3


class Region(NamedTuple):
    """A place in which cards come out. Unless the live sources date it, its dates are in data/releases/NAME.tsv."""

    name: str
    """What a format's `pool` calls it."""
    title: str
    is_video_game: bool = False
    column: str | None = None
    """The column of cards.tsv that dates it, if a live source does."""
    known_until: str | None = None
    """The last day on which its table is whole. After it, any card that is out in Japan may be out here."""

    @property
    def place(self) -> str:
        """The region's name, for a message."""
        # Translators: a card pool, such as the TCG, after "in". The article may go into the sentences instead.
        return self.title if self.is_video_game else say("the %(pool)s", pool=self.title)


class ListSeries(NamedTuple):
    """The dated ban lists of one region or way of playing. The bundled ones are in banlists/NAME."""

    name: str
    """What a format's `list` and the feed call it."""
    title: str
    uses_points: bool = False
    is_read_daily: bool = False
    """Whether the feed has a file for every day, dated when it was read rather than when a list took effect."""
    is_archived: bool = False
    """Whether its older lists come from the archive rather than the feed."""
    second_source: str | None = None
    """The address of Project Ignis's copy of the current list."""
    has_feed: bool = True

    @property
    def unlisted(self) -> int:
        """The limit or the points of a card that a list leaves out."""
        return 0 if self.uses_points else UNLIMITED


class Game(NamedTuple):
    name: str
    """What a format's `game` calls it."""
    card_folder: str | None
    """The folder under data/ with its own cards.tsv, names.tsv and passcodes.tsv. None means the main game's cards."""
    extra_deck_types: tuple[str, ...]
    """The types of monster that start a duel in the Extra Deck."""
    starting_hand: int
    second_hand: int
    """The cards that the second player has after their first draw."""
    regions: tuple[Region, ...]
    lists: tuple[ListSeries, ...]
    has_skills: bool = False
    legends_by_type_from: str | None = None
    """In a game with Legend cards, the day from which a deck may have one of each type, and not one in all."""
