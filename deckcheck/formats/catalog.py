"""Turns the name of a format, a date and perhaps a list file into a Ruleset."""

from collections.abc import Callable, Sequence

from deckcheck.cards.index import CardIndex
from deckcheck.formats.banlist import BanList, History
from deckcheck.formats.format import Format, Spec
from deckcheck.formats.games.game import Game
from deckcheck.formats.games.table import GAMES, LIST_SERIES
from deckcheck.formats.house_lists import HouseLists
from deckcheck.formats.request import DEFAULT_FORMAT, RulesRequest
from deckcheck.formats.rule_files import RuleFiles
from deckcheck.formats.ruleset import Ruleset
from deckcheck.support.days import DAY_WORDS, PREVIOUS, UPCOMING, Day, parse_day, shift, today
from deckcheck.support.errors import FormatError
from deckcheck.support.memo import Memo
from deckcheck.support.messages import say, sentences
from deckcheck.support.wording import unknown_choice

_OTHER_NAMES = {"md": "master-duel", "advanced": "tcg"}


class Catalog:
    """Remembers what it has read. `files` tells when a user's file has changed since."""

    def __init__(
        self,
        cards_of: Callable[[Game], CardIndex],
        names: Sequence[str],
        spec: Callable[[str], Spec],
        history: Callable[[str], History],
        files: RuleFiles,
    ) -> None:
        self.files = files
        self._cards_of = cards_of
        self.names = names
        self._spec = spec
        self.histories: Memo[str, History] = Memo(history)
        self._formats: dict[str, Format] = {}
        self._lists: Memo[tuple[str, str | None, str], BanList | HouseLists] = Memo(lambda key: self._load_list(*key))

    def cards_of(self, game: Game) -> CardIndex:
        return self._cards_of(game)

    def is_built_in(self, name: str) -> bool:
        return _slug(name) in self.names

    def built_in(self, name: str) -> Format | None:
        return self.format(name) if self.is_built_in(name) else None

    def unknown_format(self, name: str) -> str:
        return sentences(unknown_choice(say("format"), name, self.names), say("Or give the path of a format file."))

    def format(self, name: str) -> Format:
        if name not in self._formats:
            self._formats[name] = self._load_format(name)
        return self._formats[name]

    def format_of(self, request: RulesRequest) -> Format:
        format = self.format(request.format or DEFAULT_FORMAT)
        return format if request.points is None else format._replace(points=request.points)

    def history_of(self, request: RulesRequest) -> History | None:
        format = self.format_of(request)
        return self.histories[format.list] if format.list and not (request.banlist or format.banlist) else None

    def own_lists(self, request: RulesRequest) -> BanList | HouseLists | None:
        """What the user has put in place of the game's lists."""
        format = self.format_of(request)
        if request.banlist:
            return self._lists[request.banlist, request.banlist_name, format.game.name]
        if request.banlist_name:
            raise FormatError(say("--banlist-name picks a list from the file given with --banlist."))
        return format.banlist

    def dated_lists(self, request: RulesRequest) -> History | HouseLists | None:
        own = self.own_lists(request)
        return own if isinstance(own, HouseLists) else self.history_of(request)

    def fixed_day(self, request: RulesRequest) -> Day | None:
        """The day of play that the format fixes. A date before a league's lists fixes only the pool and the sizes."""
        day, lists = self.format_of(request).date, self.own_lists(request)
        return None if day and isinstance(lists, HouseLists) and day < lists.days[0] else day

    def day_of(self, request: RulesRequest) -> Day:
        """The day of play. An announced list is looked for as of today."""
        asked = None if request.date in (None, *DAY_WORDS) else parse_day(request.date or "")
        if fixed := self.fixed_day(request):
            return fixed
        if request.date == PREVIOUS:
            lists = self.dated_lists(request)
            if not (lists and (effective := lists.day_in_force(today()))):
                raise FormatError(say("There is no previous list: these rules do not follow a game's dated lists."))
            return shift(effective, -1)
        return asked or today()

    def ruleset_on(self, request: RulesRequest, day: Day) -> Ruleset:
        """The rules on `day`, whatever date the request names."""
        format, history = self.format_of(request), self.history_of(request)
        if format.since and day < format.since:
            raise FormatError(
                say(
                    "%(format)s began on %(since)s. Choose that date or a later one, not %(day)s.",
                    format=format.name,
                    since=format.since,
                    day=day,
                )
            )
        own = self.own_lists(request)
        house = own if isinstance(own, HouseLists) else None
        banlist = own.in_force(day) if isinstance(own, HouseLists) else history.in_force(day) if history else own
        has_points = bool(banlist and banlist.points)
        if banlist and banlist.cap is not None and request.points is None:
            format = format._replace(points=banlist.cap)
        if has_points and format.points is None:
            raise FormatError(
                say("The list has points, but %(format)s sets no cap. Use -f genesys or --points.", format=format.name)
            )
        if request.points is not None and not has_points:
            raise FormatError(
                say("--points needs a list with points, as in genesys. %(format)s has none.", format=format.name)
            )
        if request.collection:
            from deckcheck.formats.user_files import load_collection

            format = format._replace(collection=load_collection(request.collection, self.cards_of(format.game), self))
        return Ruleset(format, format.date or day, self.cards_of(format.game), history, banlist, house)

    def ruleset(self, request: RulesRequest) -> Ruleset:
        lists, day = self.dated_lists(request), self.day_of(request)
        if self.fixed_day(request):
            return self.ruleset_on(request, day)
        announced = lists.day_after(today()) if lists else None
        if request.date == UPCOMING:
            if announced is None:
                raise _nothing_upcoming(lists)
            day = announced
        ruleset = self.ruleset_on(request, day)
        if lists and announced and lists.day_after(day) == announced:
            ruleset.upcoming = self.ruleset_on(request, announced)
        return ruleset

    def _load_format(self, name: str) -> Format:
        if self.is_built_in(name):
            spec = self._spec(_slug(name))
            return (self.format(spec["extends"]) if "extends" in spec else Format()).extended(spec)
        from deckcheck.formats.user_files import load_format

        return load_format(name, self)

    def _load_list(self, path: str, name: str | None, game: str) -> BanList | HouseLists:
        from deckcheck.formats.user_files import load_lists

        return load_lists(path, name, self.cards_of(GAMES[game]), self)


def _nothing_upcoming(lists: History | HouseLists | None) -> FormatError:
    if lists is None:
        return FormatError(say("No list can be upcoming: these rules do not follow a game's dated lists."))
    if isinstance(lists, HouseLists):
        return FormatError(
            say("No list here is upcoming. The last is of %(day)s.", day=lists.days[-1]), path=lists.folder
        )
    cause = say("No upcoming %(title)s list has been announced, as of %(confirmed)s.")
    return FormatError(cause.filled(title=LIST_SERIES[lists.series].title, confirmed=lists.confirmed))


def _slug(name: str) -> str:
    slug = name.lower().replace(" ", "-")
    return _OTHER_NAMES.get(slug, slug)
