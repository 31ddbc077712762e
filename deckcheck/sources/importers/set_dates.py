"""When sets came out, and so when cards did. Includes the importer for YGOPRODeck's TCG sets."""

import html
import re
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress

from pydantic import BaseModel, TypeAdapter

from deckcheck.cards.names import bare
from deckcheck.sources.importers.feed_json import parse_feed
from deckcheck.store.corrections import corrections
from deckcheck.support.days import Day, parse_day
from deckcheck.support.errors import FormatError
from deckcheck.support.memo import Memo

SETS_URL = "https://db.ygoprodeck.com/api/v7/cardsets.php"


class SetDates:
    def __init__(self, sets: Iterable[tuple[str, str, Day]]) -> None:
        """Each set is a name, a code and a date."""
        self.count = 0
        self._by_name: dict[str, Day] = {}
        self._by_code: defaultdict[str, set[Day]] = defaultdict(set)
        self._dates: Memo[tuple[str, str], Day | None] = Memo(self._find)
        for name, code, day in sets:
            self.count += 1
            plain = plain_set_name(name)
            self._by_name[plain] = min(day, self._by_name.get(plain, day))
            if code:
                self._by_code[code].add(day)

    def of(self, name: str, card_number: str) -> Day | None:
        return self._dates[name, card_number.partition("-")[0]]

    def _find(self, printing: tuple[str, str]) -> Day | None:
        """By name, or else by code where the code has one date."""
        name, code = printing
        # Yugipedia tells a Japanese set from its English namesake by a word in brackets.
        without_hint = re.sub(r" \((Japanese|OCG|set)\)$", "", name)
        by_code = self._by_code.get(code, set())
        by_name = self._by_name.get(plain_set_name(name)) or self._by_name.get(plain_set_name(without_hint))
        return by_name or (min(by_code) if len(by_code) == 1 else None)


def plain_set_name(name: str) -> str:
    """Sources differ on whether a promotion is named for its product or for its cards."""
    return bare(re.sub(r" promotional cards?$", "", html.unescape(name)))


class _Set(BaseModel):
    set_name: str
    set_code: str | None = None
    tcg_date: str | None = None


def import_tcg_sets(body: bytes) -> list[tuple[str, str, Day]]:
    dated = []
    for entry in parse_feed(TypeAdapter(list[_Set]), body):
        with suppress(FormatError):  # No date, or 0000-00-00.
            dated.append((entry.set_name, entry.set_code or "", parse_day(entry.tcg_date or "")))
    return dated


def tcg_set_dates(sets: Iterable[tuple[str, str, Day]]) -> SetDates:
    fixed = {plain_set_name(fix.name): fix.date for fix in corrections().tcg_sets}
    corrected = ((name, code, fixed.get(plain_set_name(name), day)) for name, code, day in sets)
    return SetDates([*corrected, *((fix.name, "", fix.date) for fix in corrections().tcg_sets)])
