"""Reads data/corrections.yaml."""

from functools import cache

from deckcheck.sources import bundle
from deckcheck.support.validation import Day, Settings, validate_yaml
from deckcheck.support.yamltree import parse_yaml


class _Reasoned(Settings):
    reason: str


class ListMove(_Reasoned):
    game: str
    dated: Day
    move_to: Day


class CardMove(ListMove):
    card: str


class FeedEntry(_Reasoned):
    game: str
    dated: Day
    konami_id: int
    limit: int


class Namesake(_Reasoned):
    konami_id: int
    name: str
    counts_as: str


class SetDate(_Reasoned):
    name: str
    date: Day


class Corrections(Settings):
    history: list[CardMove]
    list_dates: list[ListMove]
    feed: list[FeedEntry]
    namesakes: list[Namesake]
    tcg_sets: list[SetDate]


@cache
def corrections() -> Corrections:
    root = parse_yaml((bundle.DATA / "corrections.yaml").read_text(encoding="utf-8"))
    assert root is not None
    return validate_yaml(Corrections, root)
