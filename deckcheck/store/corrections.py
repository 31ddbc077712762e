"""Reads data/corrections.yaml."""

from functools import cache

from deckcheck.store import bundle
from deckcheck.support.validation import CheckedDay, Settings, validate_yaml
from deckcheck.support.yamltree import parse_yaml


class _Reasoned(Settings):
    reason: str


class ListMove(_Reasoned):
    series: str
    dated: CheckedDay
    move_to: CheckedDay


class CardMove(ListMove):
    card: str


class FeedFile(_Reasoned):
    series: str
    dated: CheckedDay


class FeedEntry(FeedFile):
    konami_id: int
    value: int
    """A limit, or points."""
    replaces: str = ""
    """The name or "undefined" that the feed has in place of the number."""


class MissingLists(_Reasoned):
    series: str
    first: CheckedDay
    last: CheckedDay


class LatePrices(_Reasoned):
    series: str
    released_from: CheckedDay
    listed: CheckedDay


class OldWording(_Reasoned):
    passcode: int
    konami_id: int


class Namesake(_Reasoned):
    konami_id: int
    name: str
    counts_as: str


class SetDate(_Reasoned):
    name: str
    date: CheckedDay


class Corrections(Settings):
    history: list[CardMove]
    list_dates: list[ListMove]
    feed: list[FeedEntry]
    false_lists: list[FeedFile]
    missing_lists: list[MissingLists]
    late_prices: list[LatePrices]
    old_wordings: list[OldWording]
    namesakes: list[Namesake]
    tcg_sets: list[SetDate]


@cache
def corrections() -> Corrections:
    root = parse_yaml((bundle.DATA / "corrections.yaml").read_text(encoding="utf-8"))
    assert root is not None
    return validate_yaml(Corrections, root)
