"""Turns the name of a format, a date and perhaps a list file into a Ruleset."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from deckcheck.cards.index import CardIndex
from deckcheck.formats.banlist import GAMES, BanList, History
from deckcheck.formats.format import Format, Spec
from deckcheck.formats.ruleset import Ruleset
from deckcheck.support.days import parse_day, today
from deckcheck.support.decoding import read_settings_text
from deckcheck.support.errors import FormatError, InputError
from deckcheck.support.memo import Memo
from deckcheck.support.wording import unknown_choice

DEFAULT_FORMAT = "tcg"
UPCOMING = "upcoming"


class RulesRequest(NamedTuple):
    """The rules that were asked for. None means the default."""

    format: str | None = None
    date: str | None = None
    banlist: str | None = None
    banlist_name: str | None = None
    points: int | None = None


def names_a_file(format: str) -> bool:
    return "/" in format or os.sep in format or format.lower().endswith((".yaml", ".yml"))


def resolve_format_path(folder: str, format: str) -> str:
    """A format as a file in `folder` names it: a path starts from there."""
    return os.path.join(folder, format) if names_a_file(format) else format


def as_written_in(folder: str, format: str) -> str:
    """The reverse of `resolve_format_path`."""
    return "./" + Path(os.path.relpath(format, folder or os.curdir)).as_posix() if names_a_file(format) else format


def _slug(name: str) -> str:
    return name.lower().replace(" ", "-")


class Catalog:
    """Remembers what it has read, so make a new one when a user's files may have changed."""

    def __init__(
        self, cards: CardIndex, names: Sequence[str], spec: Callable[[str], Spec], history: Callable[[str], History]
    ) -> None:
        self.cards = cards
        self.names = names
        self._spec = spec
        self.histories: Memo[str, History] = Memo(history)
        self.formats: Memo[str, Format] = Memo(self._load_format)
        self._lists: Memo[tuple[str, str | None], BanList] = Memo(lambda key: self._load_list(*key))

    def is_built_in(self, name: str) -> bool:
        return _slug(name) in self.names

    def unknown_format(self, name: str) -> str:
        return unknown_choice("format", name, self.names) + " Or give the path of a format file."

    def format_of(self, choice: RulesRequest) -> Format:
        format = self.formats[choice.format or DEFAULT_FORMAT]
        return format if choice.points is None else format._replace(points=choice.points)

    def history_of(self, choice: RulesRequest) -> History | None:
        game = self.format_of(choice).list
        return self.histories[game] if game and not choice.banlist else None

    def ruleset_on(self, choice: RulesRequest, day: str) -> Ruleset:
        """The rules on `day`, whatever date the choice or the format names."""
        format, history = self.format_of(choice), self.history_of(choice)
        if format.since and day < format.since:
            raise FormatError(f"{format.name} began on {format.since}. Choose that date or a later one, not {day}.")
        if choice.banlist:
            banlist: BanList | None = self._lists[choice.banlist, choice.banlist_name]
        elif choice.banlist_name:
            raise FormatError("--banlist-name picks a list from the file given with --banlist.")
        else:
            banlist = history.in_force(day) if history else None
        has_points = bool(banlist and banlist.points)
        if banlist and banlist.cap is not None and choice.points is None:
            format = format._replace(points=banlist.cap)
        if has_points and format.points is None:
            raise FormatError(f"The list has points, but {format.name} sets no cap. Use -f genesys or --points.")
        if choice.points is not None and not has_points:
            raise FormatError(f"--points needs a list with points, as in genesys. {format.name} has none.")
        return Ruleset(format, day, self.cards, history, banlist)

    def ruleset(self, choice: RulesRequest) -> Ruleset:
        format, history = self.format_of(choice), self.history_of(choice)
        asked = choice.date if choice.date in (None, UPCOMING) else parse_day(choice.date or "")
        if format.date:
            return self.ruleset_on(choice, format.date)
        announced = history.day_after(today()) if history else None
        if asked == UPCOMING:
            if history is None:
                raise FormatError("No list can be upcoming: these rules do not follow a game's dated lists.")
            if announced is None:
                title = GAMES[history.game].title
                raise FormatError(f"No upcoming {title} list has been announced, as of {history.confirmed}.")
            asked = announced
        ruleset = self.ruleset_on(choice, asked or today())
        if history and announced and history.day_after(ruleset.day) == announced:
            ruleset.upcoming = self.ruleset_on(choice, announced)
        return ruleset

    def _load_format(self, name: str, children: tuple[str, ...] = ()) -> Format:
        if self.is_built_in(name):
            spec = self._spec(_slug(name))
            return (self.formats[spec["extends"]] if "extends" in spec else Format()).extended(spec)
        if not names_a_file(name) and not os.path.isfile(name):
            raise FormatError(self.unknown_format(name))
        from deckcheck.formats.format_file import read_spec

        spec = {}
        try:
            if os.path.realpath(name) in children:
                raise FormatError("These format files extend each other in a circle.")
            spec = read_spec(name, self.cards)
            parent = resolve_format_path(os.path.dirname(name), spec.get("extends", DEFAULT_FORMAT))
            return self._load_format(parent, (*children, os.path.realpath(name))).extended(spec)
        except InputError as error:
            raise FormatError(error.cause, error.line or spec.get("extends_line"), error.path or name) from error

    def _load_list(self, path: str, name: str | None) -> BanList:
        from deckcheck.formats.lflist import looks_like_lflist, read_lflists
        from deckcheck.formats.list_file import read_list

        try:
            text = read_settings_text(path)
            if looks_like_lflist(text):
                lists = read_lflists(text, self.cards, Path(path).name)
            else:
                lists = [read_list(text, self.cards, Path(path).name)]
            names = [banlist.name for banlist in lists]
            if name is None and len(lists) > 1:
                raise InputError(f"It holds {len(lists)} lists. Pick one with --banlist-name: {', '.join(names)}.")
            fitting = [banlist for banlist in lists if name is None or banlist.name.lower() == name.lower()]
            if len(fitting) > 1:
                raise InputError(f"It holds {len(fitting)} lists called {name}. Give each a name of its own.")
            if not fitting:
                raise InputError(unknown_choice("list", name or "", names))
        except InputError as error:
            raise FormatError(error.cause, error.line, path) from error
        return fitting[0]
