"""The library's front door. Nothing here prints, exits or, except for `update`, uses the network."""

import datetime
import os
import threading
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache

from deckcheck.batch.config import Config
from deckcheck.batch.resolver import RulesResolver
from deckcheck.cards.card import Card as Card
from deckcheck.cards.lookup import find_card as _find_card
from deckcheck.decks.deck import Deck as Deck
from deckcheck.decks.files.reading import deck_from_bytes, deck_from_text, is_link, read_file
from deckcheck.formats.catalog import RulesRequest
from deckcheck.rules.finding import Finding as Finding
from deckcheck.rules.judge import judge, judge_siding
from deckcheck.rules.report import Report as Report
from deckcheck.rules.timeline import LegalRange as LegalRange
from deckcheck.rules.timeline import legal_ranges
from deckcheck.sources.outcome import UpdateResult as UpdateResult
from deckcheck.store.data import Data
from deckcheck.store.home import Home
from deckcheck.store.index_file import file_stamp
from deckcheck.support.days import parse_day, today
from deckcheck.support.errors import DeckcheckError as DeckcheckError
from deckcheck.support.errors import DeckError as DeckError
from deckcheck.support.errors import FormatError as FormatError
from deckcheck.support.errors import InputError as InputError
from deckcheck.support.errors import SourceError as SourceError

PathLike = str | os.PathLike[str]
_opening = threading.Lock()


def load_deck(path: PathLike) -> Deck:
    """Reads a deck file in any supported format, or a ydke:// link. Raises DeckError."""
    name = os.fspath(path)
    return parse_deck(name if is_link(name) else read_file(name), name)


def parse_deck(content: str | bytes, path: str = "") -> Deck:
    """Reads a deck from text or bytes. `path` is the name to report it under. Raises DeckError."""
    if isinstance(content, str):
        return deck_from_text(content, path, _data().cards)
    return deck_from_bytes(content, path, _data().cards)


def dump_deck(deck: Deck, to: str) -> str:
    """The deck as "ydk", "yaml", "text" or "ydke". Raises DeckError if that would lose a card."""
    from deckcheck.decks.files.writing import deck_to_text

    return deck_to_text(deck, to, _data().cards)


def check(
    deck: Deck,
    format: PathLike | None = None,
    date: datetime.date | str | None = None,
    *,
    banlist: PathLike | None = None,
    banlist_name: str | None = None,
    points: int | None = None,
    advice: bool = False,
) -> Report:
    """Judges a deck. The arguments outrank the deck's own format and date, as the flags do."""
    resolver = _resolver(format, date, banlist, banlist_name, points)
    rules = resolver.rules_for(deck, Config())
    return judge(deck, rules, advice=advice)._replace(warnings=resolver.warnings(rules))


def check_siding(
    registered: Deck, sided: Deck, format: PathLike | None = None, date: datetime.date | str | None = None
) -> Report:
    """Judges a change between duels."""
    return judge_siding(registered, sided, _resolver(format, date).rules_for(registered, Config()))


def when(deck: Deck, format: PathLike | None = None) -> list[LegalRange]:
    """The ranges of days on which a deck is legal."""
    resolver = _resolver(format)
    return legal_ranges(deck, resolver.choice_for(deck, Config()), resolver.catalog)


def odds(
    deck: Deck,
    condition: str,
    hand: int | None = None,
    *,
    format: PathLike | None = None,
    date: datetime.date | str | None = None,
) -> Fraction:
    """The exact chance that an opening hand meets a condition. The default hand is that of the first player."""
    from deckcheck.analysis.condition import parse_condition
    from deckcheck.analysis.odds import chances

    cards = _data().cards
    if hand is None:
        hand = _resolver(format, date).opening_hands(deck, Config())[0].going_first
    return chances(deck, parse_condition(condition, deck, cards), [hand], cards)[hand]


def find_card(name_or_passcode: str | int) -> Card:
    """Raises InputError, with suggestions, unless exactly one card fits."""
    return _find_card(str(name_or_passcode), _data().cards)


def update(
    *,
    lists_only: bool = False,
    format: PathLike | None = None,
    progress: Callable[[int, int | None], None] | None = None,
) -> UpdateResult:
    """Fetches new lists and cards. A refused download is in the result; SourceError means no attempt was possible."""
    from deckcheck.sources.update import update_everything

    resolver = _resolver(format)
    return update_everything(Home(), resolver.catalog.format_of(resolver.flags).list, lists_only, progress)


def _resolver(
    format: PathLike | None,
    date: datetime.date | str | None = None,
    banlist: PathLike | None = None,
    banlist_name: str | None = None,
    points: int | None = None,
) -> RulesResolver:
    day = parse_day(date) if isinstance(date, datetime.date) else date
    format_name, list_path = (os.fspath(path) if path else None for path in (format, banlist))
    return RulesResolver(_data(), RulesRequest(format_name, day, list_path, banlist_name, points))


def _data() -> Data:
    """Opened once, and again when an update, in any process, has changed the cards. Lists are read afresh."""
    home = Home()
    with _opening:
        return _open_data(str(home.folder), file_stamp(home.cards_file), today())


@lru_cache(maxsize=1)
def _open_data(folder: str, cards_stamp: str | None, day: str) -> Data:
    return Data()
