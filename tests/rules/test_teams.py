"""Teams, several decks for each player, and the limits that they share."""

import json

import pytest
from documents import csv_of, deck_as
from kit import DAY, judged, run, run_json, write, yaml_deck

import deckcheck
from deckcheck.decks.teams import near_names
from deckcheck.reports.check.table import outputs
from deckcheck.support import parallel

SMALL = "main: {min: 1}\n"
TEAM, PLAYER = "shared-limits: team\n", "shared-limits: player\n"
LEGAL, OVER, MAY_BE_OVER = ("legal",), ("illegal", "shared-limit"), ("needs review", "shared-limit")
UNCHECKED = ("needs review", "shared-unchecked")
ROSTER = "Name,Team\nPlayer 1,Team 1\nPlayer 2,Team 1"


def deck(*cards, player=None, team="Team 1"):
    details = "".join(f"{key}: {value}\n" for key, value in (("player", player), ("team", team)) if value)
    return "main:\n" + "".join(f"  - {card}\n" for card in cards) + details


def link(*cards):
    return deck_as("ydke", *cards, size=0)


def checked(house, *files, roster=None, processes=1):
    paths = [write(f"{at}.txt", text) for at, text in enumerate(files, 1)]
    format = write("house.yaml", SMALL + house)
    roster = roster and write("roster.csv", roster)
    workspace = deckcheck.Workspace(processes=processes)
    return workspace.check_paths(paths, format=format, date=DAY, roster=roster, keep_decks=False)


def verdicts(house, *files, **options):
    reports = checked(house, *files, **options).reports
    return [(report.verdict, *(finding.rule for finding in report.findings)) for report in reports]


def test_the_error_is_on_each_deck_that_holds_the_card():
    decks = [deck("Kuriboh", "2 Fissure", player="Player 1"), deck("2 Fissure", player="Player 2"), deck("Sangan")]
    first, second, third, other = checked(TEAM, *decks, deck("3 Fissure", team="Team 2")).reports
    (finding,) = first.findings
    assert (finding.card.name, finding.lines, finding.spans, finding.excess) == ("Fissure", (3,), ((3, 7, 14),), 1)
    assert finding.notice == "A team's decks may have 3 of Fissure together, but they have 4. Remove 1."
    assert "they have 4: 2 in 1.txt and 2 in 2.txt." in finding.message
    assert second.findings[0].lines == (2,)
    assert third.legal
    assert other.legal


@pytest.mark.parametrize(
    ("house", "first", "second", "expected"),
    [
        ("", ["2 Fissure"], ["Fissure"], LEGAL),
        ("", ["2 Harpie Lady"], ["2 Cyber Harpie Lady"], OVER),
        ("", ["2 46986414"], ["2 Dunkler Magier"], OVER),
        ("", ["Monster Reborn"], ["Monster Reborn"], OVER),
        ("semi-limited: [Fissure]", ["2 Fissure"], ["Fissure"], OVER),
        ("limited: [Harpie Lady 1]", ["Harpie Lady 1"], ["Harpie Lady 1"], OVER),
        ("limited: [Harpie Lady 1]", ["Harpie Lady 1"], ["Harpie Lady 2"], LEGAL),
        ("copies: 1", ["Fissure"], ["Fissure"], OVER),
        ("limit-groups:\n  A: {limit: 2, cards: [Fissure, Trap Hole]}", ["2 Fissure"], ["Trap Hole"], OVER),
        ("collection: owned.txt", ["Fissure"], ["Fissure"], OVER),
        ("extends: rush", ["Blue-Eyes White Dragon"], ["Dark Magician"], OVER),
        ("extends: rush", ["Blue-Eyes White Dragon"], ["Pot of Greed"], LEGAL),
        ("extends: genesys\npoints: 30", ["Pot of Greed"], ["Pot of Greed"], LEGAL),
        ("shared-exceptions: 1", ["3 Fissure", "Sangan"], ["3 Fissure", "Sangan"], LEGAL),
        ("shared-exceptions: 1", ["2 Harpie Lady"], ["2 Cyber Harpie Lady"], LEGAL),
        ("shared-exceptions: 1", ["2 Fissure", "2 Sangan"], ["2 Fissure", "2 Sangan"], (*OVER, "shared-limit")),
        ("shared-exceptions: 1", ["4 Fissure"], ["4 Fissure"], ("illegal", "copies")),
        ("", ["Pot of Greed"], ["Pot of Greed"], ("illegal", "forbidden")),
    ],
)
def test_each_kind_of_limit(house, first, second, expected):
    write("owned.txt", "1 Fissure")
    assert verdicts(TEAM + house, deck(*first), deck(*second)) == [expected] * 2


def test_the_side_deck_counts():
    assert verdicts(TEAM, deck("Sangan") + "side: [3 Fissure]", deck("Fissure")) == [OVER] * 2


def test_text_that_was_not_counted_may_break_a_shared_limit():
    typed = "Team: Team 1\nMain Deck\n2 Sangan (and 1 Monster Reborn)"
    assert verdicts(TEAM, typed, deck("Monster Reborn")) == [(*MAY_BE_OVER, "unread-card"), MAY_BE_OVER]


@pytest.mark.parametrize(
    "text",
    [
        "Team: Équipe Un\nMain Deck\n2 Fissure",
        "team: equipe  un\n2 Fissure",
        "team: EQUIPEUN\nmain: [2 Fissure]",
        '{"team": "Equipe Un", "main": ["2 Fissure"]}',
        csv_of([["Name", "What is your team's name?", "Deck list"], ["Player 1", "equipe un", link("2 Fissure")]]),
        csv_of([["Team", "Deck list"], ["equipe un", link("2 Fissure")]]),
    ],
)
def test_the_ways_to_name_one_team(text):
    assert [verdict[:2] for verdict in verdicts(TEAM, text, deck("2 Fissure", team="Équipe Un"))] == [OVER] * 2


def test_columns_that_are_named():
    sheet = write(
        "a.csv", csv_of([["Name", "Club", "Deck list"], *([f"Player {n}", "A", link("Sangan")] for n in "12")])
    )
    roster = ["--roster", write("roster.csv", "Name,Side\nPlayer 1,B\nPlayer 2,"), "--column", "roster-team=Side"]
    first, second = run_json("check", sheet, "--column", "team=Club", *roster)["decks"]
    assert (first["team"], second["team"]) == ("B", "A")
    assert 'This list names the team "A", but the roster\'s "B" counts.' in [f["message"] for f in first["findings"]]


def test_a_team_survives_conversion():
    assert run("convert", write("a.txt", "Team: Team 1\n2 Sangan"), "--to", "yaml").stdout.count("team: Team 1\n") == 1


SEATS = ["Player 1 name", "Player 1 deck", "Player 2 name", "Player 2 deck"]


@pytest.mark.parametrize("roster", [None, "Player 1 name,Player 2 name\nPlayer 5,Player 6\nPlayer 7,Player 8"])
def test_the_players_of_one_row_are_one_team(roster):
    rows = [["Player 5", link("2 Fissure"), "Player 6", link("2 Fissure")]]
    rows += [["Player 7", link("2 Fissure"), "Player 8", link("Sangan")]]
    assert verdicts(TEAM + "team-size: 2", csv_of([SEATS, *rows]), roster=roster) == [OVER, OVER, LEGAL, LEGAL]


@pytest.mark.parametrize(
    ("first", "second", "is_near"),
    [
        *(("Dragons", "Dargons", True), ("Dragons", "The Dragons", True), ("Team Red", "Red", True)),
        *(("Blue-Eyes", "Blue Eyes", True), ("Dragons", "Dragon", True), ("Team 1", "Team 2", False)),
        *(("Team A", "Team B", False), ("Dragons", "Warriors", False), ("Team 1", "Team 11", False)),
    ],
)
def test_near_names(first, second, is_near):
    assert near_names([first, second]) == ({first: second, second: first} if is_near else {})


def test_near_teams_are_doubted_unless_both_are_whole():
    decks = [deck("2 Fissure", team="Dragons"), deck("2 Fissure", team="Dargons")]
    assert verdicts(TEAM, *decks) == [("legal", "shared-in-part", "doubtful-team")] * 2
    assert verdicts(TEAM + "team-size: 1", *decks) == [LEGAL] * 2


@pytest.mark.parametrize("team", [None, "n/a"])
def test_a_deck_with_no_team_needs_review(team):
    assert verdicts(TEAM, deck("Sangan"), deck("Fissure"), deck("Kuriboh", team=team)) == [LEGAL, LEGAL, UNCHECKED]


def test_a_deck_with_no_player_needs_review():
    assert verdicts(PLAYER, deck("Sangan"), deck("Fissure")) == [UNCHECKED] * 2


@pytest.mark.parametrize(
    ("teammate", "reason"),
    [
        (None, "Player 2 has no entry"),
        (deck("Fisure", player="Player 2"), "2.txt has unknown cards"),
        ("Name,Deck list\nPlayer 2,https://example.org", "2.txt#2 cannot be read"),
    ],
)
def test_a_teammates_list_that_cannot_be_counted(teammate, reason):
    files = [deck("Fissure", player="Player 1"), *([teammate] if teammate else [])]
    report = checked(TEAM + "team-size: 2", *files, roster=ROSTER).reports[0]
    (finding,) = report.findings
    assert (report.verdict, finding.rule) == UNCHECKED
    assert reason in finding.message
    assert "2" not in finding.notice


def test_an_unreadable_file_may_be_anybodys_teammate():
    found = verdicts(TEAM, deck("Sangan"), deck("Fissure"), "main: [Sangan")
    assert found == [("legal", "shared-in-part"), ("legal", "shared-in-part"), ("unreadable", "syntax")]


def test_a_teammate_cannot_escape_by_naming_another_format():
    write("house.yaml", SMALL + TEAM)
    write("a.yaml", deck("2 Fissure") + "format: house.yaml")
    write("b.yaml", yaml_deck("2 Fissure", head="team: Team 1\n"))
    first, second = run_json("check", "a.yaml", "b.yaml", "-d", DAY)["decks"]
    assert [finding["rule"] for finding in first["findings"]] == ["shared-unchecked"]
    assert second["status"] == "legal"


def test_a_stranger_cannot_make_a_team_certainly_illegal():
    decks = [deck(card, player=f"Player {n}") for n, card in enumerate(["2 Fissure", "Sangan", "2 Fissure"], 1)]
    assert verdicts(TEAM, *decks, roster=ROSTER) == [MAY_BE_OVER, LEGAL, (*MAY_BE_OVER, "unregistered")]


def test_a_player_in_two_teams_is_said():
    decks = [deck("Sangan", player="Player 1"), deck("Fissure", player="Player 1", team="Team 2")]
    assert verdicts("team-size: 1", *decks) == [("legal", "doubtful-team")] * 2
    roster = "Name,ID,Team\nPlayer 1,0000000001,Team 1\nPlayer 1,0000000001,Team 2"
    assert verdicts("", decks[0], roster=roster) == [("legal", "doubtful-team")]


@pytest.mark.parametrize(("size", "words"), [(3, "2 players, which is 1 too few"), (1, "which is 1 too many")])
def test_team_size(size, words):
    decks = [deck("Sangan", player="Player 1"), deck("Sangan", player="Player 2")]
    for report in checked(f"team-size: {size}", *decks).reports:
        (finding,) = report.findings
        assert (report.verdict, finding.rule) == ("needs review", "team-size")
        assert words in finding.message
        assert "Player" not in finding.notice


def test_a_team_counts_players_and_not_lists():
    decks = [deck(card, player=f"Player {n}") for n in "12" for card in ("Sangan", "Fissure")]
    house = TEAM + "team-size: 2\ndecks-per-player: 2"
    assert verdicts(house, *decks) == [LEGAL] * 4
    assert verdicts(house, *decks[:3]) == [UNCHECKED, UNCHECKED, ("needs review", "decks-per-player")]


def test_a_player_is_known_by_id_or_by_name():
    with_id = deck("2 Fissure", player="Player 1") + 'player-id: "0000000001"'
    namesake = deck("2 Fissure", player="Player 1") + 'player-id: "0000000002"'
    assert verdicts(PLAYER, with_id, deck("2 Fissure", player="1, player")) == [OVER] * 2
    assert verdicts(PLAYER + "decks-per-player: 1", with_id, namesake) == [LEGAL] * 2


THREE = PLAYER + "decks-per-player: 3"
GOOD, BAD = ["3 Fissure", "3 Sangan", "3 Kuriboh"], ["3 Fissure", "3 Fissure", "3 Kuriboh"]


def sheet(*rows):
    """Player 1 sends each row's decks on a later day."""
    cells = [[f"2026-05-{20 + at} 10:00", "Player 1", *map(link, row)] for at, row in enumerate(rows)]
    return csv_of([["Timestamp", "Name", "Deck 1", "Deck 2", "Deck 3"], *cells])


@pytest.mark.parametrize("house", [THREE, PLAYER])
@pytest.mark.parametrize("roster", [None, "Player 1"])
def test_three_lists_are_no_resubmission(house, roster):
    assert verdicts(house, sheet(GOOD), roster=roster) == [LEGAL] * 3
    assert verdicts(house, sheet(*([card] for card in GOOD)), roster=roster) == [LEGAL] * 3
    assert verdicts(house, sheet(BAD), roster=roster) == [OVER, OVER, LEGAL]


@pytest.mark.parametrize("house", [THREE, PLAYER])
def test_a_later_row_of_three_replaces_an_earlier_one(house):
    assert verdicts(house, sheet(BAD, GOOD), roster="Player 1") == [LEGAL] * 3
    assert verdicts(house, sheet(GOOD, BAD), roster="Player 1") == [OVER, OVER, LEGAL]
    outdated = ("legal", "resubmitted", "shared-in-part")
    assert verdicts(house, sheet(BAD, GOOD)) == [outdated] * 3 + [("legal", "resubmitted")] * 3


def test_one_later_list_replaces_none_of_three():
    found = verdicts(THREE, sheet(GOOD, ["3 Fissure"]), roster="Player 1")
    too_many = ("needs review", "decks-per-player", "resubmitted")
    assert found[1:3] == [too_many] * 2
    assert found[0] == found[3] == ("needs review", "decks-per-player", "shared-limit", "resubmitted")


def test_two_versions_of_one_list_are_not_added_up():
    decks = [deck("2 Fissure", player="Player 1"), deck("2 Fissure", player="Player 1")]
    twice = ("legal", "resubmitted")
    assert verdicts(TEAM, *decks, deck("Fissure", player="Player 2"), roster=ROSTER) == [twice, twice, LEGAL]
    assert verdicts(TEAM, *decks, deck("2 Fissure", player="Player 2"), roster=ROSTER)[2] == OVER


def test_one_deck_alone_does_not_fail():
    house = write("house.yaml", TEAM + "team-size: 3\ndecks-per-player: 2")
    path = write("a.yaml", yaml_deck())
    assert [(finding.rule, finding.severity) for finding in judged(yaml_deck(), house).findings] == [
        ("checked-alone", "advice")
    ]
    for command in (["check", path, "--strict"], ["add", path, "Sangan"], ["fix", path]):
        assert run(*command, "-f", house, "-d", DAY).exit_code == 0


def test_the_keys_are_inherited_and_can_be_taken_back():
    write("base.yaml", TEAM + "team-size: 3")
    decks = [deck("2 Fissure"), deck("2 Fissure")]
    assert verdicts("extends: base.yaml\nteam-size: none", *decks) == [OVER] * 2
    assert verdicts("extends: base.yaml\nteam-size: 2\nshared-limits: none", *decks) == [LEGAL] * 2


@pytest.mark.parametrize(
    "line", ["shared-limits: club", "team-size: 0", "decks-per-player: x", "shared-exceptions: -1"]
)
def test_a_bad_value_is_refused_with_its_line(line):
    result = run("check", write("a.yaml", yaml_deck()), "-f", write("house.yaml", f"name: A\n{line}"))
    assert result.exit_code == 2
    assert "house.yaml:2" in result.stderr


def test_helper_processes_give_the_same(monkeypatch):
    decks = [deck("2 Fissure", team=f"Team {number % 4}") for number in range(8)]
    monkeypatch.setattr(parallel, "SMALLEST_SHARE", 2)
    assert verdicts(TEAM, *decks, processes=2) == [OVER] * 8


@pytest.mark.parametrize("output", [output.name for output in outputs()])
def test_every_output_shows_it(output):
    text = checked(TEAM, deck("2 Fissure", player="Player 1"), deck("2 Fissure", player="Player 2")).render(output)
    assert "3 of Fissure together" in text
    assert "Team 1" in text or output not in ("text", "json", "csv", "junit")
    assert output != "json" or [deck["team"] for deck in json.loads(text)["decks"]] == ["Team 1"] * 2
