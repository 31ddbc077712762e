"""A game format: a record that inherits from another."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple, TypeVar

from deckcheck.cards.card import SECTIONS, Section
from deckcheck.formats.banlist import BanList, CardGroup, UsedFilter
from deckcheck.formats.games.game import UNLIMITED, Game
from deckcheck.formats.games.standard import STANDARD
from deckcheck.formats.games.table import GAMES
from deckcheck.formats.house_lists import HouseLists
from deckcheck.support.days import Day
from deckcheck.support.messages import say
from deckcheck.support.wording import any_one_of

T = TypeVar("T")

Spec = Mapping[str, Any]
"""What one format file says, with its cards turned into keys. Built-in ones are kept as JSON."""

Sharer = Literal["team", "player"]


class Size(NamedTuple):
    min: int = 0
    max: int | None = None
    exactly: tuple[int, ...] = ()
    """If not empty, the only sizes allowed."""
    extra_monsters: bool = True
    """Whether the Side Deck may hold Extra Deck monsters."""

    def allows(self, count: int) -> bool:
        if self.exactly:
            return count in self.exactly
        return self.min <= count and (self.max is None or count <= self.max)

    @property
    def most(self) -> int | None:
        return max(self.exactly) if self.exactly else self.max

    def __str__(self) -> str:
        if self.exactly:
            sizes = [say("exactly %(number)s", number=size) if size else "0" for size in self.exactly]
            return any_one_of(sizes)
        if self.max is None:
            return say("%(number)s or more", number=self.min) if self.min else say("any number")
        return str(self.max) if self.min == self.max else say("%(least)s to %(most)s", least=self.min, most=self.max)

    @property
    def is_impossible(self) -> bool:
        return not self.exactly and self.max is not None and self.min > self.max

    def changed(self, changes: Spec) -> "Size":
        size = self._replace(exactly=()) if "min" in changes or "max" in changes else self
        size = size._replace(**changes)
        return size._replace(exactly=tuple(size.exactly))


Sizes = Mapping[Section, Size]


class OpeningHands(NamedTuple):
    """How many cards each player has seen by their first Main Phase."""

    going_first: int
    going_second: int


class Format(NamedTuple):
    name: str = ""
    description: str = ""
    date: Day | None = None
    """The one day that the format is played as, if it is fixed."""
    since: Day | None = None
    list: str | None = None
    """The series of dated lists that applies."""
    pool: str = "all"
    """A region, or "all"."""
    only: frozenset[int] | None = None
    """If given, the whole pool."""
    allow: frozenset[int] = frozenset()
    bar: tuple[str, ...] = ()
    limits: Mapping[int, int] = {}
    """The format's own bans and unbans, which outrank the list."""
    forbidden_as: int = 0
    copies: int = UNLIMITED
    points: int | None = None
    sizes: Sizes = dict.fromkeys(SECTIONS, Size())
    before: Mapping[Day, Sizes] = {}
    """Sizes that held before a day."""
    first_turn_draw: bool = False
    first_turn_draw_before: Mapping[Day, bool] = {}
    groups: Mapping[str, CardGroup] = {}
    game: Game = STANDARD
    collection: Mapping[int, int] | None = None
    """If given, the copies of each card that there are to build from."""
    period_passcodes: Sequence[int] = ()
    """What the simulators' whitelist holds of each card that it does not give by its printed passcode alone."""

    banlist: BanList | HouseLists | None = None
    """If given, it takes the place of the dated lists."""
    files: tuple[str, ...] = ()
    """The user's files that it was made from."""

    shared_limits: Sharer | None = None
    """Whose decks are added up before the limits are applied."""
    shared_exceptions: int = 0
    """How many names may break a shared limit."""
    decks_per_player: int | None = None
    team_size: int | None = None

    filters: tuple[UsedFilter, ...] = ()
    """Its own and those that it inherits, the nearest file's last."""
    only_if_out: frozenset[int] = frozenset()
    """The cards of `only` that a filter let in, which must still be out in `pool`."""
    only_if_stricter: frozenset[int] = frozenset()
    """The cards of `limits` that a filter limits, which frees none that the list binds harder."""
    extra_monster_zones: bool = True

    def opening_hands(self, day: Day) -> OpeningHands:
        draws = _on(day, self.first_turn_draw_before, self.first_turn_draw)
        return OpeningHands(self.game.starting_hand + draws, self.game.second_hand)

    def sizes_on(self, day: Day) -> Sizes:
        return _on(day, self.before, self.sizes)

    def extended(self, spec: Spec) -> "Format":
        def resized(sizes: Sizes, changes: Spec) -> Sizes:
            return {section: sizes[section].changed(changes.get(section) or {}) for section in SECTIONS}

        sizes = resized(self.sizes, spec)
        before = {end: resized(earlier, spec) for end, earlier in self.before.items()}
        draws = {} if "first_turn_draw" in spec else dict(self.first_turn_draw_before)
        for end, changes in spec.get("before", {}).items():
            if "first_turn_draw" in changes:
                draws[end] = changes["first_turn_draw"]
            if changes.keys() != {"first_turn_draw"}:
                before[end] = resized(sizes, changes)
        only, only_if_out = self._pool_under(spec)
        limits, only_if_stricter = self._limits_under(spec)
        return self._replace(
            filters=(*self.filters, *spec.get("filters", ())),
            description=spec.get("description", ""),
            only=only,
            only_if_out=only_if_out,
            banlist=spec.get("banlist", None if "list" in spec else self.banlist),
            allow=self.allow.union(spec.get("allow", ())),
            bar=tuple(spec.get("bar", self.bar)),
            limits=limits,
            only_if_stricter=only_if_stricter,
            groups={**self.groups, **{name: CardGroup(name, n, frozenset(keys)) for name, n, keys in spec["groups"]}},
            game=GAMES[spec.get("game", self.game.name)],
            sizes=sizes,
            before=before,
            first_turn_draw_before=draws,
            **{key: spec[key] for key in _REPLACED if key in spec},
        )

    def _pool_under(self, spec: Spec) -> tuple[frozenset[int] | None, frozenset[int]]:
        """`only` and `only_if_out` in a format that extends this one. A filter narrows the pool that it inherits."""
        inherited = None if "pool" in spec else self.only
        if "only" not in spec:
            return inherited, frozenset() if inherited is None else self.only_if_out
        named = frozenset(spec["only"])
        caught = frozenset(spec.get("only_if_out", ())) - named
        if inherited is None:
            return named | caught, caught
        return named | (caught & inherited), caught & self.only_if_out

    def _limits_under(self, spec: Spec) -> tuple[dict[int, int], frozenset[int]]:
        """`limits` and `only_if_stricter` in a format that extends this one."""
        limits, by_filter = dict(spec.get("limits", ())), set(spec.get("only_if_stricter", ()))
        limits = {key: n for key, n in limits.items() if key not in by_filter or n < self.limits.get(key, UNLIMITED)}
        # Where this format has already set the list aside for a card, a filter only tightens the format's own limit.
        outranking = self.limits.keys() - self.only_if_stricter
        yielding = self.only_if_stricter.difference(limits) | (by_filter.intersection(limits) - outranking)
        return {**self.limits, **limits}, yielding


_REPLACED = (
    "extra_monster_zones",
    "name",
    "date",
    "since",
    "list",
    "pool",
    "forbidden_as",
    "copies",
    "points",
    "first_turn_draw",
    "collection",
    "period_passcodes",
    "shared_limits",
    "shared_exceptions",
    "decks_per_player",
    "team_size",
)


def _on(day: Day, before: Mapping[Day, T], now: T) -> T:
    """The value that held on `day`, given those that held before certain days."""
    return next((before[end] for end in sorted(before) if day < end), now)
