"""Makes a Language from its catalogue and the cards' names."""

from deckcheck.cards.names import LANGUAGE_NAMES
from deckcheck.formats.games.table import GAMES
from deckcheck.store.data import Data
from deckcheck.support.catalogues import catalogue_files, catalogue_of
from deckcheck.support.errors import InputError
from deckcheck.support.language import ENGLISH, Language
from deckcheck.support.messages import plain
from deckcheck.support.wording import unknown_choice

_COUNTRIES = {"jp": "ja", "kr": "ko"}
"""The codes on the cards themselves."""


def language_codes() -> list[str]:
    """Those that have card names or a catalogue."""
    return list(dict.fromkeys([*LANGUAGE_NAMES, *catalogue_files()]))


def checked_code(given: str) -> str:
    """The code of a known language. Case makes no difference, zh_CN is zh-CN, and es-MX is es."""
    codes = {code.lower(): code for code in language_codes()}
    typed = str(given).lower().replace("_", "-")
    if code := codes.get(typed) or codes.get(_COUNTRIES.get(typed, typed.partition("-")[0])):
        return code
    raise InputError(unknown_choice("language", str(given), codes.values()))


def language_of(given: str, data: Data) -> Language:
    code = checked_code(given)

    def card_name(english: str) -> str:
        for game in GAMES.values():
            cards = data.cards_of(game)
            if name := cards.names_in[code].get(english):
                return name
            if any(card.is_deck_card for card in cards.by_name[english]):  # Spares reading the other games' cards.
                break
        return plain(english)

    return ENGLISH if code == ENGLISH.code else Language(code, catalogue_of(code), card_name)
