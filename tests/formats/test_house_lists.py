"""A league's folder of dated lists, and filters in the place of cards."""

import shutil
from pathlib import Path

import pytest
from kit import DAY, committed, errors, git, judged, require, run, run_json, write, yaml_deck

import deckcheck

WEEKS = {"2026-05-01": "Sangan", "2026-05-15": "Kuriboh", "2026-06-01": "Umi"}


def add_list(day, card):
    write(f"lists/{day}.yaml", f"name: Without {card}\neffective: {day}\nforbidden: [{card}]")


@pytest.fixture
def lists():
    for day, card in WEEKS.items():
        add_list(day, card)
    write("a.yaml", yaml_deck("Kuriboh"))


def statuses(*arguments):
    return {Path(deck["path"]).as_posix(): deck["status"] for deck in run_json("check", *arguments)["decks"]}


def test_each_weeks_decks_keep_the_verdict_of_their_week():
    require(shutil.which("git"), "needs Git")
    config, expected, commits = 'format = "tcg"\nbanlist = "lists"\nlock = true\n', {}, {}
    write("deckcheck.toml", config)
    committed(".")
    for day, banned in WEEKS.items():
        add_list(day, banned)
        write("deckcheck.toml", config := config + f'[folders."{day}"]\ndate = "{day}"\n')
        for card in WEEKS.values():
            write(f"{day}/{card}.yaml", yaml_deck(card, head="date: 2026-05-01\n"))
            expected[f"{day}/{card}.yaml"] = "illegal" if card == banned else "legal"
        git(".", "add", "*.yaml", "*.toml")
        git(".", "commit", "-qm", f"Add the week of {day}")
        commits[git(".", "rev-parse", "HEAD")] = dict(expected)
    for commit, verdicts in commits.items():
        git(".", "checkout", "-q", commit)
        assert statuses(".") == verdicts
    assert len(expected) == 9


@pytest.mark.parametrize(
    ("date", "today", "status"),
    [
        ("2026-05-14", DAY, "legal"),
        ("2026-05-15", DAY, "illegal"),
        ("previous", DAY, "illegal"),
        ("upcoming", "2026-05-02", "illegal"),
        ("upcoming", "2026-05-20", "legal"),
    ],
)
def test_the_day_picks_the_list(lists, date, today, status, monkeypatch):
    monkeypatch.setenv("DECKCHECK_TODAY", today)
    write("league.yaml", "banlist: lists")
    assert statuses("a.yaml", "--banlist", "lists", "-d", date) == {"a.yaml": status}
    assert statuses("a.yaml", "-f", "league.yaml", "-d", date) == {"a.yaml": status}


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("effective: 2026-05-15\nforbidden: [Umi]", ("2026-05-15.yaml", "more.yaml", "same day")),
        ("forbidden: [Umi]", ("more.yaml", "needs its day")),
    ],
)
def test_a_faulty_folder_names_its_files(lists, text, said):
    write("lists/more.yaml", text)
    result = run("check", "a.yaml", "--banlist", "lists")
    assert result.exit_code == 2
    assert all(words in result.stderr for words in said)


def test_no_list_is_guessed_before_the_first(lists):
    assert "The first is of 2026-05-01" in run("check", "a.yaml", "--banlist", "lists", "-d", "2026-04-30").stderr


def test_the_commands_for_lists(lists):
    assert all(day in run("banlist", "list", "--banlist", "lists").stdout for day in WEEKS)
    assert "2026-05-14" in run("when", "a.yaml", "--banlist", "lists").stdout
    by_day = run_json("banlist", "diff", "2026-05-01", "2026-05-15", "--banlist", "lists", "--decks", "a.yaml")
    files = ("banlist", "diff", "lists/2026-05-01.yaml", "lists/2026-05-15.yaml")
    assert [(each["name"], each["to"]) for each in run_json(*files)["changes"]] == [("Kuriboh", 0), ("Sangan", 3)]
    assert ([each["name"] for each in by_day["changes"]], len(by_day["decks"])) == (["Kuriboh"], 1)
    assert "In force from 2026-05-15." in run(*files, "--markdown").stdout


def test_an_event_keeps_the_list_of_its_day(lists):
    assert run("event", "new", "cup.event", "--name", "Cup", "-d", "2026-05-20", "--banlist", "lists").exit_code == 0
    Path("lists").rename("gone")
    run("event", "import", "cup.event", "a.yaml")
    assert errors(deckcheck.Workspace().open_event("cup.event").report().reports[0]) == ["forbidden"]


@pytest.mark.parametrize(
    ("rules", "card", "rule"),
    [
        ('forbidden:\n  - filter: "archetype:Kuriboh"', "Winged Kuriboh", "forbidden"),
        ("forbidden: [Umi, filter: archetype:Kuriboh]", "Winged Kuriboh", "forbidden"),
        ("limited: {filter: archetype:Kuriboh}", "2 Winged Kuriboh", "limited"),
        ("limit-groups:\n  Fur: {limit: 1, cards: [filter: archetype:Kuriboh]}", "2 Kuriboh", "limit-group"),
        ("only: [filter: -archetype:Kuriboh]", "Kuriboh", "not-in-pool"),
    ],
)
def test_a_finding_names_the_filter_that_caught_its_card(rules, card, rule):
    path = write("rules.yaml", rules)
    for options in ({"format": path}, {"banlist": path}):
        (finding,) = judged(yaml_deck(card), **options).findings
        assert (finding.rule, "archetype:Kuriboh" in finding.message) == (rule, True)
        assert judged(yaml_deck(), **options).legal


def test_a_limiting_filter_frees_no_forbidden_card():
    write("parent.yaml", "forbidden: [Pot of Duality]")
    path = write("rules.yaml", "extends: parent.yaml\nsemi-limited: [filter: pot of]")
    report = judged(yaml_deck("Pot of Greed", "Pot of Duality", "3 Pot of Generosity"), path)
    assert errors(report) == ["forbidden", "forbidden", "semi-limited"]


def test_a_limiting_filter_does_not_bring_back_a_ban_that_the_parent_lifted():
    write("parent.yaml", "semi-limited: [Pot of Greed]")
    path = write("rules.yaml", "extends: parent.yaml\nlimited: [filter: pot of]")
    assert judged(yaml_deck("Pot of Greed"), path).legal
    assert errors(judged(yaml_deck("2 Pot of Greed"), path)) == ["limited"]


def test_a_list_with_another_ending_is_read(lists):
    write("lists/README.md", "Our lists.")
    write("lists/4.yaml.txt", "effective: 2026-06-10\nforbidden: [Kuriboh]")
    assert statuses("a.yaml", "--banlist", "lists", "-d", "2026-06-10") == {"a.yaml": "illegal"}


def test_an_announcement_gives_a_groups_limit():
    files = [write(f"{n}.yaml", f"limit-groups:\n  Seas: {{limit: {n}, cards: [Umi]}}") for n in (2, 1)]
    assert "## Seas ≤ 1\n\n- Umi (was Seas ≤ 2)" in run("banlist", "diff", *files, "--markdown").stdout


@pytest.mark.parametrize(
    ("filter", "idle"),
    [
        ("-archetype:Kuribho", ["archetype:Kuribho"]),
        ("type:monster -archetype:Kuriboh,Blu-Eyes", ["archetype:Blu-Eyes"]),
        ("archetype:Kuriboh,Blu-Eyes", ["archetype:Blu-Eyes"]),
        ("archetype:Kuriboh archetype:Blu-Eyes", ["archetype:Blu-Eyes"]),
        ("archetype:Kuriboh,Blue-Eyes -level:8", []),
    ],
)
def test_a_misspelt_part_of_a_filter_gets_a_warning(filter, idle):
    report = judged(yaml_deck(), write("rules.yaml", f"only:\n- filter: {filter}"))
    assert [each.facts.text for each in report.warnings if each.rule == "empty-filter"] == idle


def test_a_name_outranks_a_filter():
    path = write("rules.yaml", "forbidden: [filter: archetype:Kuriboh]\nunlimited: [Kuriboh]")
    assert judged(yaml_deck("3 Kuriboh"), path).legal


@pytest.mark.parametrize(("filter", "said"), [("text:draw", "update"), ("level:high", "cannot be used")])
def test_a_filter_that_cannot_be_applied_stops_the_run(filter, said):
    result = run("check", write("a.yaml", yaml_deck()), "-f", write("rules.yaml", f"forbidden:\n- filter: {filter}"))
    assert (result.exit_code, "rules.yaml:2" in result.stderr, said in result.stderr) == (2, True, True)


def test_under_a_lock_nothing_goes_unmentioned():
    write(
        "league/deckcheck.toml", f'lock = true\ndate = "{DAY}"\nexclude = ["old"]\n[folders."week*"]\nformat = "goat"'
    )
    for path in ("a.yaml", "old/b.yaml", ".github/c.yaml", "new/.git/d.yaml"):
        write(f"league/{path}", yaml_deck(head="format: open\n"))
    document = run_json("check", "league")
    assert {"old", ".github", ".git"} <= {Path(path).name for path in document["summary"]["passed_over"]}
    assert [finding["rule"] for finding in document["decks"][0]["findings"]] == ["set-aside"]
    assert "unused-folders" in [finding["rule"] for finding in document["warnings"]]


def test_broken_rules_leave_a_job_summary(monkeypatch):
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", "summary.md")
    write("deckcheck.toml", 'banlist = "list.yaml"')
    write("list.yaml", "forbidden: [Sangn]")
    assert run("check", write("a.yaml", yaml_deck()), "--output-format", "github").exit_code == 2
    assert all(words in Path("summary.md").read_text() for words in ("No deck was checked.", "Sangn"))
