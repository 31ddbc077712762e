"""Every document fits its schema exactly, and keeps its result's warnings and caveats."""

import json
import shlex
from functools import cache

import jsonschema
import pytest
from kit import CASES, DAY, POT, SAMPLES, filler, run, run_json, write, yaml_deck, ydk_deck
from mirror import later
from pydantic import TypeAdapter

import deckcheck
from deckcheck import Workspace
from deckcheck.workspace.schemas import TYPES

LINES = {
    "report": [
        "check SAMPLES --advice --with-cards", "check CASES --with-cards", "check . --roster roster.csv",
        "check a.ydk -f genesys", "side a.ydk b.yaml", "check skill.yaml --with-cards",
    ],
    "when": ["when a.ydk", "when odd.yaml"],
    "sheet": ["sheet a.ydk -o a.pdf --force"],
    "edit": [
        "new c.ydk -f goat", "add a.ydk Sangan", "remove b.yaml Sangan", "move b.yaml Sangan --to side",
        "group b.yaml more Sangan", "skill skill.yaml none",
    ],
    "fix": ["fix a.ydk --cut", "fix a.ydk --cut --diff", "fix . --cut --diff"],
    "show": ["show odd.yaml", "show a.ydk -f genesys", "show skill.yaml"],
    "diff": ["diff a.ydk odd.yaml"],
    "draw": ["draw odd.yaml", "draw a.ydk --seed 1"],
    "odds": ["odds b.yaml Sangan", "odds b.yaml --versus a.ydk", "odds a.ydk monsters --draw-spells --versus b.yaml"],
    "tune": ["tune b.yaml Sangan --vary Sangan=0-1", "tune b.yaml Sangan --vary Sangan=0-1 -f genesys --write"],
    "need": ["need odd.yaml", "need odd.yaml -f master-duel"],
    "picture": ["picture a.ydk -o a.png"],
    "play": ["play a.ydk b.yaml --script moves.play", "play a.ydk --script refused.play"],
    "card": ["card 55144522", "card 'Odd-Eyes Pendulum Dragon'", "card 'Decode Talker'"],
    "meta": ["meta ."],
    "suggest": ["suggest a.ydk --from .", "suggest odd.yaml --like 55144522"],
    "bridges": ["bridges odd.yaml"],
    "search": ["search cyber"],
    "banlist-list": ["banlist list"],
    "banlist-show": ["banlist show", "banlist show -f genesys", "banlist show -f speed", "banlist show -f open"],
    "banlist-diff": [
        f"banlist diff 2005-01-01 {DAY}", f"banlist diff {DAY} 2005-01-01 --decks .",
        f"banlist diff 2022-01-01 {DAY} -f speed",
    ],
    "formats": ["formats"],
    "rule": ["rule"],
    "update": ["update --status"],
    "event-new": ["event new other.event --name Other"],
    "event": ["event close cup.event"],
    "event-import": ["event import cup.event a.ydk b.yaml"],
    "event-rule": ["event rule cup.event link judges --reason Leaked"],
    "event-history": ["event history cup.event"],
}  # fmt: skip


@pytest.fixture(autouse=True)
def files(isolated):
    write("a.ydk", ydk_deck(POT))
    write("b.yaml", yaml_deck("Sangan", head="groups: {search: [Sangan]}\nhands: {good: search}\n"))
    write("odd.yaml", yaml_deck("2 Sangann", "12345", "Pot of Greed", "Thousand-Eyes Restrict", side=["Pot of Greed"]))
    write("skill.yaml", "format: speed\nskill: Dragon Caller\nmain: [2 Kuriboh]")
    write("broken.yaml", "main: [Sangan]\nsied: []")
    write("roster.csv", "Name\nPlayer 1\n")
    write("moves.play", f"stacked\nsummon {filler(1)[0]}\n")
    write("refused.play", "stacked\n" + f"summon {filler(1)[0]}\n" * 2)


def _closed(schema):
    """The schema, changed so that it allows no key that it does not declare."""
    if isinstance(schema, list):
        return list(map(_closed, schema))
    if not isinstance(schema, dict):
        return schema
    closed = {key: _closed(value) for key, value in schema.items()}
    return {"additionalProperties": False, **closed} if "properties" in schema else closed


@cache
def _validator(kind):
    schema = json.loads(run("schema", kind).stdout)
    jsonschema.Draft202012Validator.check_schema(schema)
    return jsonschema.Draft202012Validator(_closed(schema))


def assert_fits(kind, document):
    _validator(kind).validate(document)
    TypeAdapter(TYPES[kind]).validate_python(document, strict=True)


def messages(result):
    return [notice["message"] for notice in result.to_dict()["notices"]]


def test_every_schema_of_a_document_is_tried():
    assert TYPES.keys() - LINES.keys() == {"deck", "format", "list", "config", "convert", "duel", "error"}


@pytest.mark.parametrize(("kind", "line"), [(kind, line) for kind, lines in LINES.items() for line in lines])
def test_a_commands_json_fits_its_schema(kind, line):
    if kind.startswith("event"):
        run("event", "new", "cup.event", "--name", "Cup")
    places = {"SAMPLES": SAMPLES, "CASES": CASES / "rules"}
    document = run_json(*(places.get(word, word) for word in shlex.split(line)))
    assert_fits(kind, document)
    assert document["notices"][: len(document["warnings"])] == document["warnings"]


def test_the_documents_that_only_python_gives_fit():
    workspace, deck = Workspace(), deckcheck.load_deck("odd.yaml")
    for result in (workspace.convert(deck, "text"), workspace.convert_folder(".", "ydk", "out")):
        assert_fits("convert", result.to_dict())
    assert_fits("convert", workspace.export_banlist().to_dict())
    assert_fits("duel", workspace.play(deck, seed=1).duel.after("end").to_dict())


def test_an_update_fits(mirror):
    mirror.publish("tcg", later(20), {"Dark Magician": 0})
    document = run_json("update", "--lists-only")
    assert any(source["lists"] for source in document["sources"])
    assert_fits("update", document)


@pytest.mark.parametrize(
    "line", ["check a.ydk -f gaot", "show broken.yaml", "check --nonsense", "add a.ydk 55144522", "update", "fix ."]
)
def test_a_failure_fits(line):
    assert_fits("error", json.loads(run(*line.split(), "--error-format", "json").stderr))


@pytest.mark.parametrize("change", [{"status": "fine"}, {"counts": {"main": 40}}, {"findings": [{"rule": "x"}]}])
def test_the_report_schema_refuses_a_wrong_deck(change):
    document = run_json("check", "a.ydk")
    document["decks"][0] |= change
    assert not jsonschema.Draft202012Validator(Workspace().schema("report")).is_valid(document)


def test_a_saved_schema_allows_a_key_that_is_added_later():
    jsonschema.validate(run_json("check", "a.ydk") | {"newer": 1}, Workspace().schema("report"))


WITH_CAVEATS = {
    "draw": lambda w, lost: w.draw(lost),
    "odds": lambda w, lost: w.odds(lost, "Sangan"),
    "odds_report": lambda w, lost: w.odds_report(lost),
    "tune": lambda w, lost: w.tune(w.load_deck("b.yaml"), "Sangan", ["Sangan=0-1"]),
    "search": lambda w, lost: w.search("cyber", format="genesys", points=50),
    "new": lambda w, lost: w.new("c.ydk", format="goat"),
    "need": lambda w, lost: w.need([w.load_deck("odd.yaml")]),
    "convert": lambda w, lost: w.convert(w.load_deck("b.yaml"), "ydk"),
}


@pytest.mark.parametrize("job", WITH_CAVEATS)
def test_caveats_are_kept(job):
    result = WITH_CAVEATS[job](Workspace(), deckcheck.load_deck("b.yaml")._replace(format="gaot"))
    assert result.caveats
    assert set(result.caveats) <= set(messages(result))


def test_a_forced_sheet_and_a_duel_say_that_the_deck_is_illegal():
    workspace = Workspace()
    for result in (workspace.sheet(["a.ydk"], force=True), workspace.play(workspace.load_deck("a.ydk"))):
        assert any("Pot of Greed is Forbidden" in message for message in messages(result))


def test_old_data_is_warned_of_in_one_report_and_in_a_fix_that_is_not_written():
    workspace, day = Workspace(), "2030-01-01"
    for result in (
        workspace.check(workspace.load_deck("a.ydk"), date=day),
        workspace.fix("a.ydk", write=False, date=day),
    ):
        assert "stale-data" in [warning["rule"] for warning in result.to_dict()["warnings"]]


def test_a_change_of_lists_says_which_decks_only_need_review():
    write("typo.yaml", yaml_deck("Sangann"))
    decks = run_json("banlist", "diff", DAY, "2005-01-01", "--decks", "a.ydk", "--decks", "typo.yaml")["decks"]
    assert [(deck["from"], deck["from_review"]) for deck in decks] == [("illegal", False), ("illegal", True)]
    assert [finding["rule"] for finding in decks[0]["cleared"]] == ["forbidden"]


def cards_in(path, *options):
    return run_json("check", path, "--with-cards", *options)["decks"][0]["cards"]


def test_with_cards_joins_artworks_and_keeps_what_is_unknown():
    write("few.yaml", "main: [46986414, 2 Sangann, 46986415, 12345]\nside: [Topf der Gier]")
    assert cards_in("few.yaml") == {
        "main": [
            {"passcode": 46986414, "name": "Dark Magician", "copies": 2},
            {"passcode": None, "name": "Sangann", "copies": 2},
            {"passcode": 12345, "name": "00012345", "copies": 1},
        ],
        "extra": [],
        "side": [{"passcode": POT, "name": "Pot of Greed", "copies": 1}],
    }


def test_with_cards_agrees_with_the_counts():
    write("among.yaml", "format: speed\nmain: [Dragon Caller, Kuriboh]")
    write("stray.yaml", "main: [Dragon Caller, Kuriboh]")
    decks = run_json("check", ".", SAMPLES, "--with-cards")["decks"]
    assert {deck["status"] for deck in decks} == {"legal", "illegal", "unreadable"}
    for deck in decks:
        assert {name: sum(card["copies"] for card in deck["cards"][name]) for name in deck["counts"]} == deck["counts"]
    for path in ("skill.yaml", "among.yaml"):
        assert [card["name"] for card in cards_in(path)["skills"]] == ["Dragon Caller"]


def test_with_cards_gives_the_card_that_a_short_name_was_taken_for():
    write("short.yaml", "main: [3 Ash]")
    assert cards_in("short.yaml", "--short-names")["main"][0]["name"] == "Ash Blossom & Joyous Spring"


def test_cards_are_given_only_when_asked_for():
    workspace, deck = Workspace(), deckcheck.load_deck("a.ydk")
    assert "cards" not in run_json("check", "a.ydk")["decks"][0]
    assert workspace.check(deck).cards is None
    assert workspace.check(deck, with_cards=True).to_dict()["cards"] == cards_in("a.ydk")
    assert workspace.check_paths(["a.ydk"], with_cards=True).reports[0].cards.main[0] == (POT, "Pot of Greed", 1)


def test_with_cards_is_refused_where_it_would_do_nothing():
    result = run("check", "a.ydk", "--with-cards")
    assert result.exit_code == 2
    assert "--json" in result.stderr
