"""Speed Duel, Rush Duel, the smaller regions, and pools of sets and collections."""

import gzip
import re

import pytest
from kit import DAY, SAMPLES, judged, run, run_json, write, yaml_deck
from mirror import later

import deckcheck

SPEED = (SAMPLES / "legal/speed-magicians.yaml").read_text()
WIZARDRY = deckcheck.find_card("Ultimate Wizardry").passcode


def rules_broken(text, format, date=DAY):
    workspace = deckcheck.Workspace()
    report = workspace.check(workspace.parse_deck(text, format=format), format=format, date=date)
    return [finding.rule for finding in report.findings if finding.rule != "main-size"]


SKILL = "skill: Power of Dark\n"


@pytest.mark.parametrize(
    ("text", "format", "fine", "day", "rule"),
    [
        (SKILL + "main: [Limit Reverse]", "speed", "2024-03-29", "2024-03-28", "not-in-pool"),
        ("skill: Ultimate Wizardry\nmain: [Dark Magician]", "speed", "2023-09-01", "2023-08-01", "not-in-pool"),
        (SKILL + "main: [Jinzo, Foolish Burial]", "speed", "2022-09-09", "2022-09-10", "limit-group"),
        (
            "skill: Cocoon of Ultra Evolution\nmain: [2 Parasite Paranoid]",
            "speed",
            "2022-09-09",
            "2022-09-10",
            "limit-group",
        ),
        ("skill: My Precious Queen!\nmain: [Dark Magician]", "speed", "2024-01-09", "2024-01-10", "forbidden"),
        (SKILL + "main: []\nside: [3 Dark Magician, 3 Sogen]", "speed", "2020-04-01", "2020-03-31", "side-size"),
        ("main: [Blue-Eyes White Dragon, Pot of Greed]", "rush", "2023-01-01", "2022-12-31", "legend"),
        ("main: [Lizard Soldier]", "rush", "2020-04-11", "2020-04-10", "not-in-pool"),
        ("main: [Labrynth Cooclock]", "ocg-ae", "2024-02-03", "2024-02-02", "not-in-pool"),
        ("main: [Labrynth Cooclock]", "ocg-cn", "2022-12-17", "2022-12-16", "not-in-pool"),
    ],
)
def test_both_sides_of_a_date(text, format, fine, day, rule):
    assert (rules_broken(text, format, fine), rules_broken(text, format, day)) == ([], [rule])


@pytest.mark.parametrize("format", ["rush", "ocg-ae", "ocg-cn"])
def test_a_list_binds_from_its_day(format):
    moves = deckcheck.Workspace().banlist_diff("2026-06-30", "2026-07-01", format=format).changes
    text = f"side: [3 {next(move for move in moves if move.before == 3).passcode}]"
    before, after = (set(rules_broken(text, format, day)) - {"undated-card"} for day in ("2026-06-30", "2026-07-01"))
    assert not before and len(after & {"forbidden", "limited", "semi-limited"}) == 1


@pytest.mark.parametrize(
    ("main", "side", "rules", "counts"),
    [
        (1, 0, [], (20, 0)),
        (0, 1, [], (20, 0)),
        (1, 1, [], (20, 1)),
        (2, 0, ["skill"], (20, 0)),
        (0, 0, ["skill"], (20, 0)),
    ],
)
def test_a_skill_may_stand_in_any_section_of_a_ydk(main, side, rules, counts):
    cards = deckcheck.parse_deck(SPEED).main
    report = judged("\n".join(map(str, ["#main", *cards, *[WIZARDRY] * main, "!side", *[WIZARDRY] * side])), "speed")
    assert ([finding.rule for finding in report.findings], (report.counts["main"], report.counts["side"])) == (
        rules,
        counts,
    )


def test_a_skill_is_never_taken_for_a_card_and_survives_conversion():
    assert rules_broken("skill: Call of the Haunted\nmain: [Dark Magician]", "speed") == []
    assert rules_broken("skill: Dark Magician\nmain: [Sogen]", "speed") == ["unknown-card"]
    assert "not-a-deck-card" in rules_broken(SPEED, "tcg")
    for to in ("ydk", "yaml", "text", "ydke"):
        text = run("convert", write("a.yaml", SPEED), "--to", to).stdout
        assert judged(text, "speed").legal
        assert run_json("odds", write("b", text), '"Dark Magician"', "-f", "speed")["fraction"] == "7/19"


def test_a_name_means_each_games_own_card():
    rush, main = (run_json("card", "Blue-Eyes White Dragon", "-f", format) for format in ("rush", "tcg"))
    assert (rush["passcode"], rush["status"]["rush"], main["passcode"]) == (160001000, "Legend", 89631139)
    assert {"number": "LOB-001", "set": "Legend of Blue Eyes White Dragon"} in main["printings"]
    assert rules_broken("main: [Blue-Eyes White Dragon]\nside: [Dark Magician]", "rush") == []
    ritual = run_json("search", "--type", "ritual", "--type", "monster", "-f", "rush", "-d", DAY)["cards"][0]
    assert rules_broken(f"main: [{ritual['passcode']}]", "rush") == ["wrong-section"]


@pytest.mark.parametrize(
    ("name", "format", "hands"), [("speed-magicians", "speed", [4, 5]), ("rush-sevens-road", "rush", [5, 5])]
)
def test_each_game_has_its_hand_and_is_recognised_in_another(name, format, hands):
    path = SAMPLES / f"legal/{name}.yaml"
    assert [len(run_json("draw", path, *second)["hands"][0]) for second in ([], ["--second"])] == hands
    assert f"`--format {format}`" in run("check", path, "-f", "tcg").stdout
    assert f"does not cover {format}" in run("play", path, "--json").stderr
    assert (
        run("show", path).exit_code == run("picture", path, "-o", "a.png").exit_code == run("when", path).exit_code == 0
    )


def test_the_real_rush_decks_break_only_the_legend_rule(shared):
    def verdicts(day):
        decks = run_json("check", shared / "decks/rush", "-f", "rush", "-d", day)["decks"]
        return [[finding["rule"] for finding in deck["findings"]] for deck in decks]

    assert verdicts("2021-09-16") == [["legend"]] * 3
    assert verdicts("2023-01-01") == [["legend"], [], ["legend", "legend"]]


def test_the_rush_list_is_project_igniss(shared):
    text = next(shared.glob("upstream/raw*/*/*/*/Rush.lflist.conf")).read_text(encoding="utf-8")
    workspace = deckcheck.Workspace()
    listed = re.findall(r"(?m)^(\d+) ([012])\b", text)
    theirs = {workspace.find_card(code, format="rush").name: int(limit) for code, limit in listed}
    assert {entry.name: entry.after for entry in workspace.banlist(format="rush", date="2026-07-01").entries} == theirs


@pytest.mark.parametrize(
    ("format", "day"),
    [
        ("ocg-cn", "2022-05-01"),
        ("ocg-cn", "2022-11-01"),
        ("ocg-cn", "2026-02-01"),
        ("ocg-ae", "2024-06-01"),
        ("ocg-ae", "2025-05-01"),
    ],
)
def test_a_missing_list_is_admitted(format, day):
    assert "may be missing" in judged("main: [Sangan]", format, day).warnings[0].message


def test_a_pool_that_cannot_be_known_refuses_no_card():
    text = "main: [7 Colored Fish]"
    assert (rules_broken(text, "ocg-cn", "2026-08-22"), rules_broken(text, "ocg-cn", "2026-08-23")) == (
        ["not-in-pool"],
        ["undated-card"],
    )


def test_sets_and_a_collection():
    write("league/mine.txt", "2 Dark Magician\n1 Sangan\n1 Jinzo")
    format = write("league/cube.yaml", "sets: [lob, Metal Raiders]\ncollection: mine.txt")
    assert rules_broken("main: [2 Dark Magician, Sangan]", format) == []
    assert rules_broken("main: [2 Dark Magician]\nside: [Dark Magician]", format) == ["not-owned"]
    assert rules_broken("main: [Jinzo]", format) == ["not-in-pool"]
    assert run_json("search", "--set", "LOB", "-f", "open")["total"] == 126
    write("league/mine.txt", "1 Sangan\n2 Jinzzo")
    assert 'mine.txt:2: No card is called "Jinzzo"' in run("check", write("a", yaml_deck()), "-f", format).stderr
    assert (
        'bad.yaml:1: No set has the code or the name "Metal Raider". Did'
        in run("check", "a", "-f", write("bad.yaml", "sets: [Metal Raider]")).stderr
    )


def test_other_names_for_formats_and_days():
    path = write("a.yaml", yaml_deck())
    assert [run_json("check", path, "-f", name)["decks"][0]["format"] for name in ("md", "advanced")] == [
        "master-duel",
        "tcg",
    ]
    ends = run_json("banlist", "diff", "previous", "today")
    assert (ends["from"]["date"], ends["to"]["date"]) == ("2026-10-18", "2026-10-20")


def test_a_collections_zeros_count_and_its_wishes_do_not():
    format, deck = write("f.yaml", "collection: mine.csv"), "main: [Sangan]"
    write("mine.csv", "Name,Have\nSangan,0\nJinzo,0\nFissure,1")
    assert rules_broken(deck, format) == ["not-owned"]
    write("mine.csv", "Name,Have,Want\nSangan,0,3\nJinzo,0,3\nFissure,0,1")
    assert "Several columns could be the copies" in run("check", write("a.yaml", deck), "-f", format).stderr


def test_rush_cards_are_fetched_only_for_those_who_use_them(mirror, shared):
    address = "/dawnbrandbots.github.io/yaml-yugi/rush.json"
    mirror.files[address] = gzip.decompress((shared / f"upstream{address}.gz").read_bytes())
    mirror.publish("rush", later(5), {run_json("card", "Lizard Soldier", "-f", "rush")["konami_id"]: 0})
    assert "Lizard Soldier: Unlimited -> Forbidden" in run("update").stdout
    assert not mirror.asked(address)
    run("update", "-f", "rush")
    assert run_json("card", "Sevens Road Magician", "-f", "rush")["text"]
    assert rules_broken("main: [Lizard Soldier]", "rush", later(5)) == ["forbidden"]
