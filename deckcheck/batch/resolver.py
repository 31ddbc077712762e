"""Decides which rules a deck is judged by: flags, then the deck file, then the configuration."""

import os

from deckcheck.batch.config import Config
from deckcheck.decks.deck import Deck
from deckcheck.formats.catalog import UPCOMING, RulesRequest, names_a_file, resolve_format_path
from deckcheck.formats.format import Format, OpeningHands
from deckcheck.formats.ruleset import Ruleset
from deckcheck.rules.finding import Finding
from deckcheck.rules.judge import data_warnings
from deckcheck.sources.refresh import Refresher
from deckcheck.store.data import Data
from deckcheck.support.days import parse_day, today
from deckcheck.support.errors import DeckError, FormatError, InputError
from deckcheck.support.memo import Memo
from deckcheck.support.wording import quoted


class RulesResolver:
    def __init__(self, data: Data, flags: RulesRequest) -> None:
        self.data = data
        self.cards = data.cards
        self.catalog = data.catalog()
        self.flags = flags
        self.refresher: Refresher | None = None
        """Without one, the network is never used."""
        self._rulesets: Memo[tuple[str | None, str | None], Ruleset] = Memo(self._ruleset)
        if flags.date not in (None, UPCOMING):
            parse_day(flags.date or "")
        self.catalog.format_of(flags)

    def choice_for(self, deck: Deck, config: Config, is_archived: bool = False) -> RulesRequest:
        format, date = self._format_and_date(deck, config, is_archived)
        return self.flags._replace(format=format, date=date)

    def rules_for(self, deck: Deck, config: Config, is_archived: bool = False) -> Ruleset:
        """Raises DeckError where the deck's own keys are at fault, and FormatError otherwise."""
        try:
            return self._rulesets[self._format_and_date(deck, config, is_archived)]
        except FormatError as error:
            blamed = "date" if deck.date and not self.flags.date and self._is_format(deck, config) else "format"
            if not self.flags.format and getattr(deck, blamed):
                raise DeckError(str(error), deck.heading_lines.get(blamed), deck.path) from error
            if not self.flags.format and config.origin and not error.path and not self._is_format(deck, config):
                raise FormatError(error.cause, config.origin[1], config.origin[0]) from error
            raise

    def opening_hands(self, deck: Deck, config: Config) -> tuple[OpeningHands, str | None]:
        """A deck whose own format is unknown still has odds, by today's rules. The second value then says so."""
        try:
            choice = self.choice_for(deck, config)
            format = self.catalog.format_of(choice)
        except InputError:
            return Format().opening_hands(today()), "The deck's format is unknown, so the first player does not draw."
        return format.opening_hands(format.date or (choice.date if choice.date != UPCOMING else None) or today()), None

    def rulesets_in_use(self) -> list[Ruleset]:
        return list(self._rulesets.values())

    def warnings(self, rules: Ruleset) -> list[Finding]:
        warnings = list(data_warnings(rules, list(self.data.damage.values())))
        history = rules.history
        failure = self.refresher.failures.get(history.game) if self.refresher and history else None
        if failure and history and rules.day > history.confirmed:
            warnings = [w for w in warnings if w.rule != "stale-data"] + [Finding("stale-data", failure)]
        return warnings

    def _is_format(self, deck: Deck, config: Config) -> bool:
        try:
            self.catalog.format_of(self.choice_for(deck, config))
        except FormatError:
            return False
        return True

    def _format_and_date(self, deck: Deck, config: Config, is_archived: bool) -> tuple[str | None, str | None]:
        flags = self.flags
        if flags.format:
            return flags.format, flags.date or config.date
        format = deck.format
        if format and not self.catalog.is_built_in(format):
            if is_archived or not names_a_file(format):
                unknown = self.catalog.unknown_format(format)
                cause = (
                    f"A deck in an archive cannot use the file {quoted(format)}." if names_a_file(format) else unknown
                )
                raise DeckError(cause, deck.heading_lines.get("format"), deck.path)
            format = resolve_format_path(os.path.dirname(deck.path), format)
        return format or config.format, flags.date or deck.date or config.date

    def _ruleset(self, wanted: tuple[str | None, str | None]) -> Ruleset:
        choice = self.flags._replace(format=wanted[0], date=wanted[1])
        history = self.catalog.history_of(choice)
        if history and self.refresher:
            day = self.catalog.format_of(choice).date or choice.date or today()
            if self.refresher.refresh(history, today() if day == UPCOMING else day):
                del self.catalog.histories[history.game]
        return self.catalog.ruleset(choice)
