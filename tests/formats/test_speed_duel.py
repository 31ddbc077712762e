"""Skills and shared limits, in the commands around `check`."""

import pytest
from kit import DAY, SAMPLES, errors, run, run_json, write

import deckcheck

SAMPLE = SAMPLES / "legal/speed-magicians.yaml"
YAML = SAMPLE.read_text()
CARDS = YAML.partition("main:\n")[2].replace("  - Br", "1 Br").replace("  - Da", "1 Da").replace("  - ", "")
IN_SPEED = ("-f", "speed", "-d", DAY)


def report_on(text):
    workspace = deckcheck.Workspace()
    return workspace.check(workspace.parse_deck(text, format="speed"), format="speed", date=DAY)


@pytest.mark.parametrize(
    "layout",
    [
        "Skill: {}\n{}",
        "Skill - {}\n\n{}",
        "{}\n{}",
        "{} [Skill]\n{}",
        "My deck\nSkill Card:\n{}\nMain Deck:\n{}",
        "Skill (1)\n1 {}\n\nMain Deck (20)\n{}",
        "{1}\nSkill: {0}\n",
    ],
)
def test_a_typed_lists_skill_is_judged(layout):
    sided = "Side Skills:\n1 Power of Dark"
    assert errors(report_on(layout.format("My Precious Queen!", CARDS) + sided)) == ["forbidden"]
    legal = report_on(layout.format("Ultimate Wizardry", CARDS) + sided)
    assert (legal.findings, legal.counts) == ([], {"main": 20, "extra": 0, "side": 1})


def test_two_starting_skills_are_refused():
    with pytest.raises(deckcheck.DeckError, match="one Skill"):
        report_on(f"Skill: Power of Dark\nSkill: My Precious Queen!\n{CARDS}")


def test_a_misspelt_skill_is_offered_skills():
    (finding,) = report_on(YAML.replace("Ultimate", "Ultimte")).findings
    assert finding.message == 'No Skill is called "Ultimte Wizardry". Did you mean "Ultimate Wizardry"?'


def test_side_and_diff_see_the_skill():
    first = write("a.yaml", YAML + "side: [Power of Dark]")
    swapped = write("b.yaml", YAML.replace("Ultimate Wizardry", "Power of Dark") + "side: [Ultimate Wizardry]")
    lacking = write("c.yaml", YAML.replace("skill: Ultimate Wizardry", "") + "side: [Power of Dark]")
    run("convert", first, "-o", "a.ydk")
    assert [run("side", first, other).exit_code for other in (first, swapped, "a.ydk", lacking)] == [0, 0, 0, 1]
    assert [run_json("diff", first, other)["same"] for other in ("a.ydk", swapped)] == [True, False]


def test_the_second_deck_is_read_in_the_first_ones_game():
    run("convert", SAMPLES / "legal/rush-sevens-road.yaml", "-o", "a.txt")
    assert run_json("diff", SAMPLES / "legal/rush-sevens-road.yaml", "a.txt")["same"]


def test_the_list_commands_show_the_groups():
    assert "Limited 1 (" in run("banlist", "show", *IN_SPEED).stdout
    moved = run("banlist", "diff", "2026-07-09", "2026-07-10", "-f", "speed").stdout
    assert "Monster Reborn: Limited 2 -> Limited 1" in moved
    assert run_json("card", "Book of Moon", *IN_SPEED)["history"]["speed"][-1]["status"] == "Limited 3"
    limited = run_json("search", "--legality", "limited", *IN_SPEED)["cards"]
    assert {card["status"] for card in limited} == {"Limited 1", "Limited 2", "Limited 3"}


def test_skills_are_searched_and_have_sets():
    assert run_json("search", "ultimate wizardry", *IN_SPEED)["cards"][0]["kind"] == "Skill"
    assert run_json("search", "--type", "skill", "--set", "SBC1,SS01", *IN_SPEED)["total"] == 29
    assert run("check", SAMPLE, "-f", write("f.yaml", "extends: speed\nsets: [SBC1, SBCB, SS01, SS04]")).exit_code == 0


def test_a_shopping_list_tells_a_skill_from_its_namesake():
    deck = write("a.yaml", YAML.replace("Ultimate Wizardry", "Power Bond"))
    assert run("need", deck, "--collection", write("mine.txt", CARDS)).stdout.startswith("1 Power Bond (Skill)")


def test_a_sheet_reads_back_with_its_skill():
    run("sheet", SAMPLE, "-o", "a.pdf")
    (deck,) = run_json("check", "a.pdf", *IN_SPEED)["decks"]
    assert (deck["status"], deck["findings"], deck["counts"]["main"]) == ("legal", [], 20)
