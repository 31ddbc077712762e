"""The bundled data, held against its sources."""

import json
import shutil
import sys

import pytest
from kit import BUNDLED, CARDS, ROOT, copy_of_checkout, process
from mirror import FEED, HISTORIES

from deckcheck.cards.card import Card
from deckcheck.formats.request import RulesRequest
from deckcheck.sources.importers.card_text import read_text

TCG = HISTORIES["tcg"]


def test_every_list_and_card_is_bundled():
    counts = {game: sum(day <= "2026-10-19" for day in HISTORIES[game].days) for game in ("tcg", "ocg")}
    assert counts == {"tcg": 83, "ocg": 86}
    assert sum(day <= "2026-12-04" for day in HISTORIES["master-duel"].days) == 69
    assert sum(day <= "2026-11-25" for day in HISTORIES["genesys"].days) == 13
    assert TCG.days[0] == "2002-05-07"
    assert len(list(CARDS.deck_cards())) > 14_000


def test_the_list_of_2004_applies_from_october():
    assert [TCG.day_in_force(day) for day in ("2004-09-30", "2004-10-01")] == ["2004-04-19", "2004-10-01"]


def test_no_card_text_is_bundled():
    assert not CARDS.texts
    assert (ROOT / "deckcheck/data/cards.tsv").read_text("utf-8").partition("\n")[0].split("\t") == list(Card._fields)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ('(This card\'s name is always treated as "Example".)', "Example"),
        ('(This card is always treated as "Example".)', "Example"),
        ('(This card is always treated as an "Example" card.)', None),
        ('This card\'s name becomes "Example" while on the field.', None),
        ('This card\'s name is treated as "Example" while in the Deck.', None),
    ],
)
def test_only_an_unconditional_name_counts(text, name):
    assert read_text(text).counts_as == name


def test_the_lists_differ_from_the_feed_only_where_it_is_known_to_be_wrong(shared):
    feed = {}
    for path in (shared / f"upstream{FEED}/tcg").glob("2*.vector.json"):
        if path.name >= "2013-09":
            entries = json.loads(path.read_bytes())["regulation"]
            feed[path.name[:10]] = {int(key): limit for key, limit in entries.items() if limit < 3}
    redated = {"2022-05-23": "2022-05-17", "2024-04-22": "2024-04-15", "2024-12-06": "2024-12-09"}
    matched, differences = set(), {}
    for dated, theirs in feed.items():
        day = redated.get(dated, dated)
        if day not in TCG.days:
            assert dated < "2022" and dated.endswith("-01"), "only these dates are rounded"
            day = TCG.day_after(dated)
            assert day[:7] == dated[:7]
        matched.add(day)
        ours = TCG.entries[day]
        if moved := {CARDS.by_key[key].name for key in {*ours, *theirs} if ours.get(key) != theirs.get(key)}:
            differences[dated] = moved
    assert {day for day in TCG.days if "2013-09" <= day <= max(feed)} - matched == {"2013-10-11", "2016-02-08"}
    assert feed["2013-09-01"] == TCG.entries["2013-10-11"]
    assert differences.keys() == {"2013-09-01", "2025-10-27"}
    assert differences["2025-10-27"] == {"Archnemeses Protos"}


@pytest.mark.parametrize(
    ("format", "file"),
    [("goat", "project-ignis/GOAT.lflist.conf"), ("edison", "retro-formats/2010-03-edison.lflist.conf")],
)
def test_pools_and_limits_equal_the_community_whitelists(shared, format, file):
    lines = (shared / "archive" / file).read_text(encoding="utf-8").splitlines()
    theirs = {CARDS.by_ref[int(line.split()[0])].name: int(line.split()[1]) for line in lines if line[:1].isdigit()}
    rules = BUNDLED.catalog().ruleset(RulesRequest(format))
    assert {card.name: rules.limit(card) for card in CARDS.deck_cards() if not rules.exclusion(card)} == theirs


@pytest.mark.slow
def test_the_rebuild_gives_the_same_bytes(shared, tmp_path):
    copy = copy_of_checkout(tmp_path / "copy")
    for folder in ("banlists", "deckcheck/data/archive", "deckcheck/data/releases", "deckcheck/data/formats/eras"):
        shutil.rmtree(copy / folder)
    for table in copy.glob("deckcheck/data/*.tsv"):
        table.unlink()
    process([sys.executable, "-m", "deckcheck.sources.rebuild", shared], cwd=copy, check=True)
    rebuilt = [path for folder in ("banlists", "deckcheck/data") for path in (copy / folder).rglob("*.*")]
    assert [path for path in rebuilt if path.read_bytes() != (ROOT / path.relative_to(copy)).read_bytes()] == []
    assert sum("banlists" in path.parts for path in rebuilt) >= 83 + 86 + 69 + 13
    tables = [{path.name for path in (root / "deckcheck/data").rglob("*.[ty][sa]*")} for root in (copy, ROOT)]
    assert tables[0] == tables[1]
