"""Everything that holds for one format on one day."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from deckcheck.cards import traits
from deckcheck.cards.card import Card, CardRef
from deckcheck.cards.index import CardIndex
from deckcheck.cards.popularity import Popularity
from deckcheck.cards.release import Release
from deckcheck.formats.banlist import FRESH_FOR_DAYS, STATUS_KEYS, BanList, CardGroup, History, UsedFilter
from deckcheck.formats.exclusion import BarredType, Exclusion, NotInFixedPool, NotOnWhitelist, NotReleased
from deckcheck.formats.format import Format
from deckcheck.formats.games.game import UNLIMITED
from deckcheck.formats.games.table import REGIONS
from deckcheck.formats.house_lists import HouseLists
from deckcheck.formats.standing import Standing
from deckcheck.support.days import Day, days_between
from deckcheck.support.memo import CachedFilter, Memo
from deckcheck.support.messages import say

if TYPE_CHECKING:
    pass

_PLAYS_IF_LISTED, _PLAYS_IF_NEW = 300, 25
_DAYS_TO_BE_LISTED, _DAYS_OF_BEING_NEW = 450, 730


class RulesSummary(NamedTuple):
    """What a result says of the rules behind it."""

    format: str
    day: Day
    list_name: str | None
    effective: Day | None
    points_cap: int | None
    cards_as_of: Day
    series: str | None
    lists_confirmed: Day | None
    game: str
    is_fixed_day: bool

    @property
    def list_title(self) -> str:
        return self.list_name or say("no ban list")

    def __str__(self) -> str:
        return say("%(format)s on %(day)s (%(list)s)", format=self.format, day=self.day, list=self.list_title)


class Ruleset:
    def __init__(
        self,
        format: Format,
        day: Day,
        cards: CardIndex,
        history: History | None,
        banlist: BanList | None,
        house_lists: HouseLists | None = None,
    ) -> None:
        """`history` is None where the format has no list, or `banlist` is the user's own."""
        self.format = format
        self.day = day
        self.cards = cards
        self.history = history
        self.banlist = banlist
        self.house_lists = house_lists
        self.filters = [*(banlist.filters if banlist else ()), *format.filters]
        self.sizes = format.sizes_on(day)
        self.opening_hands = format.opening_hands(day)
        self.points: Mapping[int, int] = banlist.points if banlist else {}
        listed = {key: limit or format.forbidden_as for key, limit in (banlist.limits if banlist else {}).items()}
        self._own_limits = {
            key: limit
            for key, limit in format.limits.items()
            if key not in format.only_if_stricter or limit < listed.get(key, UNLIMITED)
        }
        self.limits = {key: limit for key, limit in {**listed, **self._own_limits}.items() if limit < UNLIMITED}
        self.groups = list(
            ({group.name: group for group in (banlist.groups if banlist else ())} | {**format.groups}).values()
        )
        self.upcoming: Ruleset | None = None
        """The same format on the first day of the announced list, if that is the next one."""
        self.name_keys: Memo[CardRef, int] = Memo(self._name_key)
        """0 for what is no card, since no limit applies to it."""
        self.unusual = CachedFilter(self._is_unusual)
        """Picks the cards that there is something to say about, however many copies there are."""
        self._popularities = Memo(self._estimate_popularity)
        self.kept: dict[type, Any] = {}
        """By its class, whatever else a later layer works out once for these rules."""
        self.summary = RulesSummary(
            format.name, day, banlist and banlist.name, banlist and banlist.effective, format.points,
            cards.as_of, history and history.series, history and history.confirmed, format.game.name,
            format.date is not None,
        )  # fmt: skip

    @property
    def list_name(self) -> str:
        return self.summary.list_title

    @property
    def effective(self) -> Day | None:
        return self.summary.effective

    def __str__(self) -> str:
        return str(self.summary)

    def as_banlist(self, *, with_pool: bool = False) -> BanList:
        """The limits in force, the format's own included. A fixed pool or a collection comes along as a whitelist."""
        whitelist, owned = None, self.format.collection
        is_fixed = self.format.only is not None or (self.banlist and self.banlist.whitelist is not None)
        if with_pool or is_fixed or owned is not None:
            cards = (*self.cards.deck_cards(), *self.cards.skills())
            whitelist = frozenset(card.key for card in cards if self.can_get(card))
        limits = self.limits
        if self.format.copies < UNLIMITED:  # A list can say this only card by card.
            limits = limits | {card.key: self.limit(card) for card in self.cards.deck_cards()}
        limits = limits | {key: n for key, n in (owned or {}).items() if n < limits.get(key, UNLIMITED)}
        limits = {key: limit for key, limit in limits.items() if whitelist is None or key in whitelist}
        name = f"{self.effective or self.day} {self.format.name}"
        return BanList(name, self.effective, limits, self.points, whitelist, cap=self.format.points, groups=self.groups)

    def limit_source(self, key: int) -> str:
        return self.format.name if key in self._own_limits else self.list_name

    def filter_behind(self, key: int, heading: str) -> str | None:
        """The filter under that heading by which a card has its limit, its points or its group."""
        is_formats = heading in STATUS_KEYS and key in self.format.limits
        filters = self.format.filters if is_formats else self.filters
        return next((each.text for each in reversed(filters) if each.heading == heading and each.caught(key)), None)

    @cached_property
    def safe_copies(self) -> dict[int, int]:
        """By name key, the most copies that can break no limit, where that is fewer than usual."""
        safe: dict[int, int] = {}
        for key, limit in self.limits.items():
            name_key = self.cards.counts_as.get(key, key)
            safe[name_key] = min(limit, safe.get(name_key, self.format.copies))
        return safe

    def can_hold(self, card: Card) -> bool:
        """Whether it is a kind of card that a deck of this game may have."""
        return card.is_deck_card or (card.kind == "Skill" and self.format.game.has_skills)

    def limit(self, card: Card) -> int:
        return min(self.limit_on(card.key), self.limit_on(card.name_key))

    def limit_on(self, key: int) -> int:
        """The limit under one key alone, which leaves out that of a name which the card always counts as."""
        return min(self.limits.get(key, UNLIMITED), self.format.copies)

    def legend_kind(self, card: Card) -> str | None:
        """For a Legend, the kind of card that the Main and Extra Decks may have only one Legend of."""
        if not card.has(traits.LEGEND):
            return None
        return card.kind if self.day >= (self.format.game.legends_by_type_from or "") else say("card")

    def copies_allowed(self, card: Card) -> int:
        """The most copies of a card that its limit and the collection allow."""
        owned = self.format.collection
        return self.limit(card) if owned is None else min(self.limit(card), owned.get(card.key, 0))

    def limit_group(self, card: Card) -> CardGroup | None:
        """The first group whose limit the card shares."""
        return next((group for group in self.groups if group.holds(card)), None)

    def group_of(self, card: Card) -> str | None:
        """The name of the card's `limit_group`."""
        group = self.limit_group(card)
        return group.name if group else None

    def standing(self, card: Card) -> Standing:
        """What restricts a card. Where several things do, its own limit comes first."""
        if not self.can_hold(card) or self.exclusion(card):
            return Standing("not-in-pool")
        if (limit := self.limit(card)) < UNLIMITED:
            return Standing("limit", limit)
        if card.has(traits.LEGEND):
            return Standing("legend")
        if group := self.limit_group(card):
            return Standing("group", group.limit, group.name)
        if self.format.points is not None:
            return Standing("points", self.points.get(card.key, 0))
        return Standing("limit", limit)

    def status(self, card: Card) -> str:
        """A few words for a card's standing."""
        return str(self.standing(card))

    def restriction(self, card: Card) -> str | None:
        """The status, if it is anything but free to play."""
        standing = self.standing(card)
        return None if standing.is_free else str(standing)

    def region(self, card: Card) -> str | None:
        """The region whose dates decide whether the card is in the pool, if dates decide."""
        format = self.format
        is_listed = format.only is not None and card.key not in format.only_if_out
        return None if is_listed or card.key in format.allow or format.pool == "all" else format.pool

    def release(self, card: Card) -> Release | None:
        region = self.region(card)
        return self.cards.release(card, region) if region else None

    def has_in_pool(self, card: Card) -> bool:
        return self.exclusion(card) is None

    def can_get(self, card: Card) -> bool:
        """Whether it is in the pool, and in the collection if there is one."""
        return (self.format.collection is None or card.key in self.format.collection) and self.has_in_pool(card)

    def popularity(self, card: Card) -> Popularity:
        """How much a card is played here. It is an estimate, since the counted decks are of a few recent years."""
        return self._popularities[card]

    def _estimate_popularity(self, card: Card) -> Popularity:
        counted = self.cards.plays.get(card.key, 0)
        if not self.has_in_pool(card):
            return Popularity(counted, in_pool=False)
        release, is_forbidden = self.release(card), self.limit(card) == 0
        is_new = release and release.is_dated and days_between(Day(release.earliest), self.day) <= _DAYS_OF_BEING_NEW
        is_listed = card.key in self._listed_soon and not is_forbidden
        plays = max(counted, _PLAYS_IF_LISTED if is_listed else 0, _PLAYS_IF_NEW if is_new else 0)
        return Popularity(plays, is_forbidden=is_forbidden)

    @cached_property
    def _listed_soon(self) -> set[int]:
        """The cards on this list or the next ones, which they are on for being played."""
        listed, history = {*self.limits, *self.points}, self.history
        days = (day for day in history.days if 0 < days_between(self.day, day) <= _DAYS_TO_BE_LISTED) if history else ()
        return listed.union(*(history.entries[day] for day in days if history))

    def exclusion(self, card: Card) -> Exclusion | None:
        """Why a card is outside the pool, if it is."""
        format, banlist = self.format, self.banlist
        if card.key in format.allow:
            return None
        for word in format.bar:
            if card.kind == "Monster" and word in card.types:
                return BarredType(word, format.name)
        if banlist and banlist.whitelist is not None and card.key not in banlist.whitelist:
            return NotOnWhitelist(banlist.name, _unmet(banlist.filters, card))
        if format.only is not None and card.key not in format.only:
            return NotInFixedPool(format.name, _unmet(format.filters, card))
        release = self.release(card)
        if self.region(card) is None or (release and release.earliest <= self.day):
            return None
        return NotReleased(REGIONS[format.pool], self.day, release, self.cards.as_of)

    @cached_property
    def has_old_cards(self) -> bool:
        """Whether the card data is so much older than the day that cards may have come out in between."""
        return days_between(self.cards.as_of, self.day) > FRESH_FOR_DAYS

    def is_undated(self, card: Card) -> bool:
        """Whether the data cannot tell if a released card was out by the day."""
        release = self.release(card)
        return release is not None and release.earliest <= self.day < (release.latest or self.cards.as_of)

    @cached_property
    def other_values(self) -> dict[int, tuple[int, str]]:
        """By card key, the limit or points that may be right in place of the list's, and where that stands."""
        doubts = self.history.card_doubts if self.history else ()
        return {
            key: (value, doubt.source)
            for doubt in doubts
            if doubt.first <= self.day <= (doubt.last or self.day)
            for key, value in doubt.entries
            if key not in self.format.limits
        }

    def _name_key(self, ref: CardRef) -> int:
        card = self.cards.by_ref[ref]
        return card.name_key if card and self.can_hold(card) else 0

    def _is_unusual(self, ref: CardRef) -> bool:
        card = self.cards.by_ref[ref]
        if card is None or not self.can_hold(card):
            return True
        return self.cards.is_prerelease(ref) or self.exclusion(card) is not None or self.is_undated(card)


def _unmet(filters: Iterable[UsedFilter], card: Card) -> tuple[str, ...]:
    """The filters that make up a pool, unless the card fits one and is out for another reason."""
    of_pool = [each for each in filters if each.heading == "only"]
    return () if any(card.key in each.keys for each in of_pool) else tuple(each.text for each in of_pool)
