"""The reasons for which a card can be outside a format's pool. Each gives a sentence `about` the card."""

from typing import NamedTuple

from deckcheck.cards.release import Release
from deckcheck.formats.games.game import Region
from deckcheck.support.days import Day
from deckcheck.support.messages import say, sentences, term
from deckcheck.support.wording import listing, quoted


class BarredType(NamedTuple):
    monster_type: str
    format: str

    def about(self, card: str) -> str:
        return say(
            "%(card)s is a %(type)s Monster, and %(format)s allows none.",
            card=card,
            type=term(self.monster_type),
            format=self.format,
        )


class NotOnWhitelist(NamedTuple):
    list_name: str
    filters: tuple[str, ...] = ()

    def about(self, card: str) -> str:
        fault = say("%(card)s is not on the whitelist %(list)s.", card=card, list=self.list_name)
        return sentences(fault, _fits_none_of(self.filters))


class NotInFixedPool(NamedTuple):
    format: str
    filters: tuple[str, ...] = ()

    def about(self, card: str) -> str:
        fault = say("%(card)s is not in the %(format)s card pool.", card=card, format=self.format)
        return sentences(fault, _fits_none_of(self.filters))


class NotReleased(NamedTuple):
    region: Region
    day: Day
    release: Release | None
    cards_as_of: Day

    def about(self, card: str) -> str:
        if self.release:
            reason = say("%(card)s was not in %(place)s on %(day)s: its release is %(release)s.")
        elif self.region.is_video_game:
            reason = say("%(card)s is not in %(place)s.")
        else:
            reason = say("%(card)s has not been released in %(place)s.")
        said = reason.filled(card=card, place=self.region.place, day=self.day, release=self.release)
        if self.cards_as_of >= self.day:
            return said
        age = say("The card data is from %(day)s; if the card came out since, run `deckcheck update`.")
        return sentences(said, age.filled(day=self.cards_as_of))


def _fits_none_of(filters: tuple[str, ...]) -> str:
    names = listing(list(map(quoted, filters)), "or")
    return names and say("It does not fit the filter %(filter)s.", filter=names)


Exclusion = BarredType | NotOnWhitelist | NotInFixedPool | NotReleased
