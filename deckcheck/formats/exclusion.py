"""The reasons for which a card can be outside a format's pool. Each reads as the words that follow its name."""

from typing import NamedTuple

from deckcheck.cards.release import Release
from deckcheck.formats.games.game import Region
from deckcheck.support.days import Day


class BarredType(NamedTuple):
    monster_type: str
    format: str

    def __str__(self) -> str:
        return f"is a {self.monster_type} Monster, and {self.format} allows none."


class NotOnWhitelist(NamedTuple):
    list_name: str

    def __str__(self) -> str:
        return f"is not on the whitelist {self.list_name}."


class NotInFixedPool(NamedTuple):
    format: str

    def __str__(self) -> str:
        return f"is not in the {self.format} card pool."


class NotReleased(NamedTuple):
    region: Region
    day: Day
    release: Release | None
    cards_as_of: Day

    def __str__(self) -> str:
        place = self.region.place
        if self.release:
            reason = f"was not in {place} on {self.day}: its release is {self.release}."
        else:
            reason = f"is not in {place}." if self.region.is_video_game else f"has not been released in {place}."
        if self.cards_as_of >= self.day:
            return reason
        return f"{reason} The card data is from {self.cards_as_of}; if the card came out since, run `deckcheck update`."


Exclusion = BarredType | NotOnWhitelist | NotInFixedPool | NotReleased
