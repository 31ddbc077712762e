"""Every rule's own examples, and what a finding holds."""

import re
from pathlib import Path

import pytest
from catalogues import WORDLESS
from kit import CARDS, DAY, FUSIONIST, POT, REBORN, judged, run, run_json, write, yaml_deck, ydk_deck

import deckcheck
from deckcheck.decks.files.yaml_deck.keys import YAML_KEYS
from deckcheck.decks.notes import OtherLanguage
from deckcheck.rules.table import all_rules
from deckcheck.support.days import shift

EXAMPLES = [
    pytest.param(rule, example, fails, id=f"{rule.id}-{'fails' if fails else 'passes'}")
    for rule in all_rules()
    for fails, examples in ((False, rule.passes), (True, rule.fails))
    for example in examples
]


def test_every_rule_has_its_own_id_and_both_kinds_of_example():
    assert len({rule.id for rule in all_rules() if rule.passes and rule.fails}) == len(all_rules()) > 30


@pytest.mark.parametrize(("rule", "example", "fails"), EXAMPLES)
def test_example(rule, example, fails, monkeypatch):
    if example.today:
        monkeypatch.setenv("DECKCHECK_TODAY", example.today)
    for name, content in example.data_folder.items():
        write(f"data/{name}", content)
    workspace, path = deckcheck.Workspace("data"), write("deck", example.deck)
    rules = {
        "format": write("house.yaml", example.format) if ":" in example.format else example.format,
        "date": example.date,
        "banlist": example.banlist and write("list", example.banlist),
    }
    if example.config:
        write("deckcheck.toml", example.config)
        rules = {"date": example.date}
    uploads = [f"data/{name}" for name in example.data_folder if "(File responses)" in name]
    roster = example.roster and write("roster", example.roster)
    run = workspace.check_paths([path, *uploads], advice=True, short_names=example.short_names, roster=roster, **rules)
    if example.command == "side":
        run = workspace.check_siding(*[workspace.load_deck(path)] * 2, **rules)
    if example.command.startswith("event"):
        run = _at_a_desk(path, example)
    printing = workspace.sheet([path], force=True, **rules).warnings if example.command == "sheet" else ()
    report = run.reports[0]
    findings = (*report.findings, *report.warnings, *run.missing.values(), *printing)
    found = [finding for finding in findings if finding.rule == rule.id]
    assert [finding.severity for finding in found] == [rule.severity] * fails
    assert (report.status == "unreadable") == (rule.id == "syntax" and fails)
    for finding in found:
        assert type(finding.message) is str
        assert _left_in_english(finding, example) == set()
    assert rule.id == "unknown-card" or "unknown-card" not in [finding.rule for finding in report.findings]


def _left_in_english(finding, example):
    """The words that a language with none of its own leaves, and that are not the user's."""
    said = " ".join(map(WORDLESS, (finding.words, finding.notice, finding.refusal)))
    own = " ".join(
        [
            *map(str, example),
            str(Path.cwd()),
            *YAML_KEYS,
            "tcg rush house list deck roster deckcheck update json toml yaml",
        ]
    )
    own += f" {finding.facts.card.name}" if isinstance(finding.facts, OtherLanguage) else ""
    return set(re.findall("[a-z]{2,}", said.lower())) - set(re.findall("[a-z]+", own.lower()))


def _at_a_desk(path, example):
    verb, *arguments = example.command.split()[1:]
    run("event", "new", "cup.event", "--name", "Cup", "-d", example.date)
    run("event", "import", "cup.event", path)
    assert run("event", verb, "cup.event", *arguments).exit_code == 0
    return deckcheck.Workspace().open_event("cup.event").report()


def test_the_rule_command():
    assert run("rule", "limited").stdout.startswith("limited (error)\n\nThe deck has more than one")
    assert len(run("rule").stdout.splitlines()) == len(run_json("rule")["rules"]) == len(all_rules())
    assert 'Did you mean "limited"' in run("rule", "limted").stderr


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"#main\n{POT}\n", [str(POT)]),
        (f"#main\n  {POT} # why\n", [str(POT)]),
        ("main:\n  - 2 pot of greed  # why", ["pot of greed"]),
        ("main: [Spirit of the Pot of Greed, Pot of Greed, Fissure]", ["Pot of Greed"]),
        ("main: [Fissure, Topf der Gier]\nside:\n  - Topf der Gier", ["Topf der Gier"] * 2),
        ("Section;Name;Quantity\nMain;Pot of Greed;1", ["Pot of Greed"]),
        ("<deck><main><card>Fissure</card><card>Pot of Greed</card></main></deck>", ["Pot of Greed"]),
        (" ydke://SnBJAw==!!!", ["ydke://SnBJAw==!!!"]),
    ],
)
def test_spans_cover_the_card(text, expected):
    (finding,) = (finding for finding in judged(text).findings if finding.rule == "forbidden")
    lines = text.split("\n")
    assert [lines[line - 1][column - 1 : end - 1] for line, column, end in finding.spans] == expected


def test_a_finding_in_json_has_its_spans_fix_and_suggestions():
    text = ydk_deck(REBORN, FUSIONIST, "Sangen", 101108069, side=[REBORN + 1], size=39)
    size, limited, misplaced, unknown, old = run_json("check", write("a.ydk", text), "-d", DAY)["decks"][0]["findings"]
    assert (size["spans"], size["fix"]) == ([{"line": 1, "column": 1, "end_column": 6}], None)
    steps = [
        [(s["action"], s["passcode"], s["section"], s["copies"], s["safe"]) for s in f["fix"]]
        for f in (limited, misplaced, old)
    ]
    assert steps == [
        [("cut", REBORN + 1, "side", 1, False)],
        [("move", FUSIONIST, "main", 1, True)],
        [("replace", 101108069, "main", 1, True)],
    ]
    assert (misplaced["fix"][0]["to"], old["fix"][0]["replacement"]) == ("extra", 17885118)
    assert (limited["certain"], unknown["certain"], unknown["fix"], unknown["typed"]) == (True, False, None, "Sangen")
    assert unknown["suggestions"][0] == {"passcode": 26202165, "name": "Sangan"}


@pytest.mark.parametrize(
    ("entry", "days", "is_certain"),
    [
        *(("Leo Wizard", 7, True), ("Leo Wizard", 8, False), ("99999990", 7, True), ("99999990", 8, False)),
        *(("Sangen", 0, False), ("rai mei", 0, False), ("Zzzzqqqq", 7, True), ("Zzzzqqqq", 8, False)),
        *(("Pot of Greed", 8, True), ("Sheep Token", 8, True)),
    ],
)
def test_doubt(entry, days, is_certain):
    report = judged(yaml_deck(entry), date=shift(CARDS.as_of, days))
    assert ([finding.certain for finding in report.findings], report.review) == ([is_certain], not is_certain)
    assert report.status == "illegal"


def test_one_certain_error_leaves_nothing_to_review():
    assert not judged(yaml_deck("Sangen", "Pot of Greed")).review
    assert not judged(yaml_deck()).review
    assert not judged(yaml_deck("Cyber Dragon"), "goat").review
    assert not judged(yaml_deck(extra=["Decode Talker"]), "genesys", "2026-10-20").review


def test_a_deck_that_needs_review_is_called_so_and_still_fails():
    path = write("a.yaml", yaml_deck("Sangen"))
    text, page = (run("check", path, "--output-format", output) for output in ("text", "html"))
    assert (text.exit_code, "a.yaml: needs review in tcg" in text.stdout, ">needs review<" in page.stdout) == (
        1,
        True,
        True,
    )
    answer = run_json("check", path)
    assert (answer["decks"][0]["status"], answer["decks"][0]["review"], answer["summary"]["review"]) == (
        "illegal",
        True,
        1,
    )


def test_a_deck_newer_than_the_cards_needs_review_and_loses_none(shared):
    before = (shared / "decks/tournament/elfnote.ydk").read_bytes()
    path = write("a.ydk", before)
    assert run_json("check", path, "-d", "2026-10-17")["decks"][0]["review"]
    run("fix", path, "--cut", "-d", "2026-10-17")
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("deck", "format", "ending"),
    [
        (yaml_deck(size=37), "tcg", "has 37 cards, but tcg allows 40 to 60 on 2026-06-01. Add 3."),
        (yaml_deck(size=62), "tcg", "Remove 2."),
        (yaml_deck(size=38), "goat", "allows 40 or more on 2005-07-27. Add 2."),
        (
            yaml_deck(side=["3 Fissure", "Trap Hole"]),
            "goat",
            "allows 0 or exactly 15 on 2005-07-27. Add 11 or remove 4.",
        ),
        (yaml_deck(side=["Fissure"]), "master-duel", "allows none on 2026-06-01. Remove 1."),
        (yaml_deck("5 Fissure"), "tcg", "at most 3 of Fissure, but the deck has 5: 5 in Main. Remove 2."),
        (yaml_deck("2 Harpie Lady", "2 Harpie Lady 1"), "tcg", "Harpie Lady 1 always counts as Harpie Lady. Remove 1."),
        (
            yaml_deck("2 Pot of Greed", "Last Will"),
            "genesys",
            "1 Last Will at 100, 2 Pot of Greed at 30. Cut cards worth 60.",
        ),
        (
            yaml_deck(extra=["Fissure"]),
            "tcg",
            "is a Spell, which the Extra Deck cannot hold. Move it to the Main Deck.",
        ),
        (yaml_deck("Black Luster Soldier (Normal)"), "master-duel", "is not in Master Duel."),
    ],
)
def test_a_message_has_the_right_numbers(deck, format, ending):
    (finding,) = judged(deck, format).findings
    assert finding.message.endswith(ending)
    assert str(finding.facts) == finding.message


@pytest.mark.parametrize(("copies", "effect"), [(1, "This deck stays within that"), (2, "That breaks this deck")])
def test_an_announced_list_says_whether_it_breaks_the_deck(monkeypatch, copies, effect):
    monkeypatch.setenv("DECKCHECK_TODAY", "2005-09-20")
    (finding,) = judged(yaml_deck(f"{copies} Scapegoat"), date=None).findings
    assert finding.message == f"Scapegoat goes to Limited on 2005-10-01. {effect}; see `--date upcoming`."


def test_a_groups_unknown_card_is_a_warning_on_its_line():
    report = judged("groups:\n  search:\n    - Sangan\n    - Sangen\n" + yaml_deck())
    assert (report.legal, [(finding.rule, finding.lines) for finding in report.findings]) == (True, [("group", (4,))])
