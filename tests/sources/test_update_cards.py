import json
import sys
from functools import cache

import pytest
from kit import (
    CARDS,
    CASES,
    DAY,
    MAGICIAN,
    POT,
    command,
    errors,
    judged,
    process,
    run,
    run_json,
    write,
    yaml_deck,
    ydk_deck,
)
from mirror import CARDS_PATH, SETS_PATH, answering, later
from small_pool import SMALL_CARDS

from deckcheck.store.home import Home

NEW_KEY, NEW_PASSCODE = 99_001, 99999990
NEW_CARD = {
    "konami_id": NEW_KEY,
    "password": NEW_PASSCODE,
    "name": {"en": "Example Wyrm", "de": "Beispielwurm"},
    "text": {"en": "Words written for this test.", "de": "Worte für diesen Test."},
    "card_type": "Monster",
    "monster_type_line": "Wyrm / Effect",
    "sets": {"en": [{"set_number": "NEW-EN001", "set_name": "Fish &amp; Wyrms"}]},
}
SETS = [
    {"set_name": "Fish & Wyrms", "set_code": "NEW", "tcg_date": later(10)},
    {"set_name": "Undated", "tcg_date": "0000-00-00"},
    *({"set_name": f"Set {number}", "tcg_date": "2020-01-01"} for number in range(2000)),
]


@cache
def records():
    """The small pool in the source's shape, without their printings."""
    return [
        {
            "konami_id": card.key,
            "password": card.passcode,
            "name": {"en": card.name},
            "card_type": card.kind,
            "monster_type_line" if card.kind == "Monster" else "property": card.type_line,
            "master_duel_rarity": card.master_duel,
        }
        for card in SMALL_CARDS
        if card.key > 0
    ]


def body(cards):
    return json.dumps(cards).encode()


@pytest.fixture
def source(mirror, small_pool):
    mirror.files |= {CARDS_PATH: body([*records(), NEW_CARD]), SETS_PATH: body(SETS)}
    return mirror


def test_card_text_follows_the_language_where_the_source_has_it(source):
    run("update")
    german, french = (run_json("card", NEW_PASSCODE, "--lang", code) for code in ("de", "fr"))
    assert (german["local_name"], german["text"]) == ("Beispielwurm", "Worte für diesen Test.")
    assert (french["local_name"], french["text"]) == ("Example Wyrm", "Words written for this test.")
    write(Home().folder / "texts.sqlite", "damaged")
    assert run_json("card", NEW_PASSCODE, "--lang", "de")["text"] == french["text"]


def test_a_new_card_arrives_with_its_date_text_and_limit(source):
    source.publish("tcg", later(20), {NEW_KEY: 1})
    deck = ydk_deck(NEW_PASSCODE, NEW_PASSCODE)
    run("update", "--lists-only")
    assert (errors(judged(deck, date=later(20))), source.asked(CARDS_PATH)) == (["unknown-card"], [])
    assert run("search", "--text", "written").exit_code == 2

    assert "Example Wyrm: new" in run("update").stdout
    assert [errors(judged(deck, date=later(day))) for day in (9, 10, 20)] == [["not-in-pool"], [], ["limited"]]
    assert [card["name"] for card in run_json("search", "--text", "written for")["cards"]] == ["Example Wyrm"]
    assert judged(yaml_deck("Beispielwurm", "Dark Magician"), date=later(10)).legal

    assert "cards: up to date" in run("update").stdout
    assert CARDS_PATH in source.unchanged


@pytest.mark.parametrize(
    ("path", "content", "cause"),
    [
        (CARDS_PATH, lambda: body(records())[:-1000], "cut off"),
        (CARDS_PATH, lambda: body(records()[: len(records()) // 3]), "more than half"),
        (CARDS_PATH, lambda: body([{**NEW_CARD, "password": "none"}]), "malformed"),
        (CARDS_PATH, lambda: b'{"error": 1}', "malformed"),
        (CARDS_PATH, lambda: b"[]", "empty"),
        (CARDS_PATH, lambda: b"<html>", "HTML page"),
        (CARDS_PATH, lambda: answering(200, Content_Length=10**10), "oversized"),
        (SETS_PATH, lambda: body(SETS[:10]), "more than half"),
        (SETS_PATH, lambda: b"<html>", "HTML page"),
    ],
)
def test_bad_cards_are_refused_and_the_lists_still_arrive(source, path, content, cause):
    source.files[path] = content()
    source.publish("tcg", later(20), {"Dark Magician": 0})
    result = run("update")
    assert result.exit_code == 2
    assert f"{path}: " in result.stderr and cause in result.stderr
    assert not Home().cards_file.exists()
    assert errors(judged(yaml_deck("Dark Magician"), date=later(20))) == ["forbidden"]


@pytest.mark.slow
def test_the_real_snapshots_change_no_verdict(shared, mirror):
    def verdicts():
        decks = run_json("check", CASES, shared / "decks/tournament", "-d", DAY)["decks"]
        return [(deck["path"], [finding["rule"] for finding in deck["findings"]]) for deck in decks]

    before = verdicts()
    mirror.files, mirror.folder = {}, shared / "upstream"
    result = run("update")
    assert (result.exit_code, result.stderr) == (0, "")
    assert verdicts() == before
    assert run_json("card", "Pot of Greed")["text"]
    assert not judged(yaml_deck("2 Last Will"), "genesys", mirror.today).legal


def test_a_source_cannot_move_a_past_release_later(source):
    late = {"sets": {"en": [{"set_number": "NEW-EN002", "set_name": "Fish & Wyrms"}]}}
    source.files[CARDS_PATH] = body([card | late if card["password"] == MAGICIAN else card for card in records()])
    assert run("update").exit_code == 0
    assert judged(ydk_deck(MAGICIAN)).legal


def test_a_card_new_to_master_duel_is_dated_by_the_two_fetches(source):
    source.files[CARDS_PATH] = body([*records(), NEW_CARD | {"master_duel_rarity": "UR"}])
    run("update")
    days = (CARDS.as_of, later(20), source.today)
    found = [[f.rule for f in judged(ydk_deck(NEW_PASSCODE), "master-duel", day).findings] for day in days]
    assert found == [["not-in-pool"], ["undated-card"], []]


def test_cards_fetched_with_a_wrong_clock_do_not_pass_for_fresh(source, monkeypatch):
    monkeypatch.setenv("DECKCHECK_TODAY", "2036-01-01")
    run("update")
    monkeypatch.setenv("DECKCHECK_TODAY", source.today)
    assert run_json("update", "--status")["data"][0]["confirmed"] == CARDS.as_of
    assert "deckcheck update" in judged(yaml_deck("Leo Wizard"), date=source.today).findings[0].message
    assert judged(ydk_deck(NEW_PASSCODE), date=source.today).legal


@pytest.mark.slow
def test_maintainers_adopt_new_cards_without_their_text(source, small_checkout):
    copy = small_checkout
    source.files[CARDS_PATH] = body([*records(), NEW_CARD | {"master_duel_rarity": "UR"}])
    process([sys.executable, "-m", "deckcheck.sources.adopt", "--cards"], cwd=copy, check=True)
    card = json.loads(process(command("card", "Beispielwurm", "--json", "--offline"), cwd=copy).stdout)
    assert (card["released"]["tcg"], card["status"]["master-duel"], card["text"]) == (later(10), "Unlimited", None)
    assert f"cards: {source.today}" in (copy / "deckcheck/data/snapshot.yaml").read_text()
    assert not any(b"Words written" in path.read_bytes() for path in (copy / "deckcheck/data").rglob("*.*"))


def test_check_update_fetches_the_cards_only_if_that_could_settle_a_doubt(source):
    assert run("check", write("a.ydk", ydk_deck(POT)), "--update").exit_code == 1
    assert run("check", "-", input=ydk_deck(NEW_PASSCODE)).exit_code == 1
    assert source.asked(CARDS_PATH) == []
    assert run("check", "-", "--update", input=ydk_deck(NEW_PASSCODE)).exit_code == 0
    assert not run_json("check", "-", "--update", input=ydk_deck(NEW_PASSCODE + 100))["decks"][0]["review"]
    assert len(source.asked(CARDS_PATH)) == 1


def test_check_update_goes_on_when_the_cards_cannot_be_had(source):
    source.files[CARDS_PATH] = b"<html>"
    answer = run_json("check", "-", "--update", input=ydk_deck(NEW_PASSCODE))
    assert (answer["decks"][0]["review"], "cards were not updated" in answer["warnings"][0]["message"]) == (True, True)
