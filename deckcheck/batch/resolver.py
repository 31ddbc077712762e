"""Decides which rules a deck is judged by: the request, then the deck file, then the configuration."""

import os
from contextlib import suppress
from typing import NamedTuple

from deckcheck.batch.config import Config, Configs
from deckcheck.batch.rules_cache import RulesCache
from deckcheck.cards.index import CardIndex
from deckcheck.decks.deck import Deck
from deckcheck.formats.request import DEFAULT_FORMAT, RulesRequest, names_a_file, resolve_format_path
from deckcheck.intake.incoming import NO_OPTIONS, IncomingFile, IntakeOptions
from deckcheck.rules.entries import JudgeOptions
from deckcheck.rules.finding import Finding
from deckcheck.rules.judge import Judge
from deckcheck.rules.report import Report
from deckcheck.support.days import DAY_WORDS, Day, parse_day
from deckcheck.support.errors import DeckError, FormatError, InputError
from deckcheck.support.language import ENGLISH, Language
from deckcheck.support.messages import say
from deckcheck.support.origin import Origin
from deckcheck.support.wording import quoted

NO_DECK = Deck()
"""Stands in for a deck where only the request and the working folder's configuration count."""


class Permissions(NamedTuple):
    """What a workspace may read, and how."""

    use_config: bool
    follow_deck_paths: bool
    intake: IntakeOptions = NO_OPTIONS


class RulesResolver:
    """Lives for one call, so it reads each configuration file afresh."""

    def __init__(
        self, cache: RulesCache, request: RulesRequest, permissions: Permissions, language: Language = ENGLISH
    ) -> None:
        """`language` is that of the files that the call writes."""
        self.language = language
        self.cache, self.request, self.permissions = cache, request, permissions
        self.catalog = cache.catalog
        self.configs = Configs(permissions.use_config)
        self.lists_wanted: frozenset[tuple[str, Day]] = frozenset()
        """Each series of lists that has been asked for, with the day."""
        self._judges: dict[RulesRequest, Judge] = {}
        if request.date not in (None, *DAY_WORDS):
            parse_day(request.date or "")
        self.catalog.format_of(request)

    def __reduce__(self) -> tuple[object, ...]:
        return RulesResolver, (self.cache, self.request, self.permissions)

    def incoming(self, content: bytes | str, origin: Origin, cards: CardIndex) -> IncomingFile:
        return IncomingFile(content, origin, cards, self.permissions.intake)

    def config_for(self, deck: Deck) -> Config:
        """The configuration for the deck's folder."""
        return self.configs.by_folder[deck.origin.folder]

    def cards_for(self, config: Config) -> CardIndex:
        """The cards of the game that a deck is taken to be for, until it names a format of its own."""
        with suppress(FormatError):
            request = RulesRequest(self.request.format or config.format)
            return self.catalog.cards_of(self.catalog.format_of(request).game)
        return self.cache.data.cards

    def request_for(self, deck: Deck, config: Config | None = None) -> RulesRequest:
        """Raises DeckError if the deck names a format that cannot be used."""
        request, config = self.request, config or self.config_for(deck)
        format, date = request.format, request.date
        if not (format or config.lock):
            format, date = deck.format, date or deck.date
            if format and not self.catalog.is_built_in(format):
                format = self._format_file(format, deck)
        banlist = request.banlist or config.banlist
        list_name = request.banlist_name or (None if request.banlist else config.banlist_name)
        return request._replace(
            format=format or config.format, date=date or config.date, banlist=banlist, banlist_name=list_name
        )

    def judge_for(self, deck: Deck, config: Config | None = None) -> Judge:
        """Raises DeckError where the deck's own keys are at fault, and FormatError otherwise."""
        config = config or self.config_for(deck)
        request = self.request_for(deck, config)
        if request not in self._judges:
            self._judges[request] = self._judge(request, deck, config)
        return self._judges[request]

    def options_for(self, deck: Deck, advice: bool | None = None, short_names: bool | None = None) -> JudgeOptions:
        """The configuration's options for the deck. `advice` and `short_names` overrule it, unless they are None."""
        options = self.config_for(deck).judge_options(JudgeOptions())
        return options._replace(
            advice=options.advice if advice is None else advice,
            short_names=options.short_names if short_names is None else short_names,
        )

    def report(self, deck: Deck, advice: bool | None = None, short_names: bool | None = None) -> Report:
        return self.judge_for(deck).report(deck, self.options_for(deck, advice, short_names))

    def warnings(self, judge: Judge, deck: Deck = NO_DECK) -> list[Finding]:
        return judge.warnings(self.options_for(deck))

    def _judge(self, request: RulesRequest, deck: Deck, config: Config) -> Judge:
        is_format = False
        try:
            history, is_format = self.catalog.history_of(request), True
            if history:
                self.lists_wanted |= {(history.series, self.catalog.day_of(request))}
            return self.cache.judges[request]
        except FormatError as error:
            blamed = "date" if deck.date and not self.request.date and is_format else "format"
            is_list_file = request.banlist is not None and (error.path or "").startswith(request.banlist)
            if not (self.request.format or config.lock or is_list_file) and getattr(deck, blamed):
                raise DeckError(str(error), deck.heading_lines.get(blamed), deck.path) from error
            if not self.request.format and config.origin and not error.path and not is_format:
                raise FormatError(error.cause, config.origin[1], config.origin[0]) from error
            raise

    def rule_files(self, config: Config, deck: Deck = NO_DECK) -> set[str] | None:
        """The real paths of the configuration, format, list and collection files that govern a deck.

        None if its format cannot be loaded. Judging the deck will say why.
        """
        own = None if config.lock else deck.format and resolve_format_path(deck.origin.folder, deck.format)
        format = (
            self.request.format
            or (own if self.permissions.follow_deck_paths else None)
            or config.format
            or DEFAULT_FORMAT
        )
        try:
            banlist = self.request.banlist or config.banlist
            lists = (banlist and self.catalog.files.files_in(banlist)) or ()
            files = [*config.files, banlist, *lists, *self.catalog.format(format).files]
        except InputError:
            return None
        return {os.path.realpath(file) for file in files if file and not self.catalog.files.is_given(file)}

    def _format_file(self, written: str, deck: Deck) -> str:
        """A deck can come from anyone and name any file, so no message says what is in that file."""
        origin, files = deck.origin, self.catalog.files
        path, cause = resolve_format_path(os.path.dirname(origin.name), written), None
        is_on_disk = not files.is_given(path)
        if not names_a_file(written):
            cause = self.catalog.unknown_format(written)
        elif origin.member is not None:
            cause = say("A deck in an archive cannot use the file %(written)s.", written=quoted(written))
        elif is_on_disk and (origin.kind == "memory" or files.is_sandbox):
            cause = say(
                "The deck names the format file %(written)s, which was not given with it.", written=quoted(written)
            )
        elif is_on_disk and not self.permissions.follow_deck_paths:
            cause = say(
                "The deck names the format file %(written)s, which needs `follow_deck_paths=True`.",
                written=quoted(written),
            )
        elif not files.is_file(path):
            cause = say("There is no format file %(written)s.", written=quoted(written))
        else:
            try:
                self.catalog.format(path)
            except FormatError:
                cause = say(
                    "%(written)s is not a valid format file. Give it as --format to see why.", written=quoted(written)
                )
        if cause:
            raise DeckError(cause, deck.heading_lines.get("format"), deck.path)
        return path
