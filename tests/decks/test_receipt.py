"""A receipt is made from a deck's cards alone, and never changes."""

import pytest
from documents import deck_as
from kit import DAY, REBORN, judged, run_json, write, yaml_deck

import deckcheck


def receipt(text, format="tcg"):
    return judged(text, format).receipt


@pytest.mark.parametrize(
    ("text", "format", "code"),
    [
        ("main: [Sangan]", "tcg", "X5HJB-G8ZKH"),
        ("main: [3 Sangan, Fissure]\nextra: [Fusionist]\nside: [2 Trap Hole]", "tcg", "CYS8M-VQ34G"),
        ("main: [Zzzzqqqq, 99999990]", "tcg", "V3D0B-NY747"),
        ("skill: Power of Dark\nmain: [Dark Magician]", "speed", "GHWE7-5VWHD"),
        ("main: [Dark Magician]", "rush", "317HA-5RANY"),
    ],
)
def test_the_codes_that_players_have_been_given(text, format, code):
    assert receipt(text, format) == code


@pytest.mark.parametrize(
    "text",
    [
        "main: [Monster Reborn, Sangan, Pot of Greed, Sangan]",
        f"main: [2 Sangan, Pot of Greed, {REBORN + 1}]",
        "main: [2 Sangan, Topf der Gier, 死者蘇生]",
        "name: Mine\nplayer: Player 1\nteam: Team 1\nmain: [2 sangan, POT OF GREED, Monster Reborn]  # a comment",
    ],
)
def test_order_artwork_language_and_details_make_no_difference(text):
    assert receipt(text) == receipt("main: [2 Sangan, Pot of Greed, Monster Reborn]")


@pytest.mark.parametrize("file_format", ["ydk", "ydke", "text", "json"])
def test_every_file_format_gives_the_same(file_format):
    sections = {"extra": ["Fusionist"], "side": ["2 Fissure"]}
    assert receipt(deck_as(file_format, "Sangan", **sections)) == receipt(yaml_deck("Sangan", **sections))


def test_the_format_and_the_date_make_no_difference():
    assert receipt("main: [Sangan]", "goat") == receipt("main: [Sangan]", "speed") == receipt("main: [Sangan]")


def test_any_change_of_cards_gives_another():
    texts = [
        "main: [2 Sangan, Fissure]",
        "main: [Sangan, 2 Fissure]",
        "main: [2 Sangan]",
        "main: [2 Sangan]\nside: [Fissure]",
        "main: [2 Sangan]\nextra: [Fissure]",
        "main: [Fissure]\nside: [2 Sangan]",
        "main: [Sangan, Fissure]\nside: [Sangan]",
        "main: [2 Sangan, Fissure, Zzzzqqqq]",
        "main: [2 Sangan, Fissure, Qqqqzzzz]",
        "main: [Harpie Lady]",
        "main: [Harpie Lady 1]",
    ]
    assert len(set(map(receipt, texts))) == len(texts)


def test_a_starting_skill_is_the_same_wherever_it_stands():
    apart = receipt("skill: Power of Dark\nmain: [Dark Magician]", "speed")
    assert receipt("main: [Power of Dark, Dark Magician]", "speed") == apart
    assert receipt("main: [Dark Magician]\nside: [Power of Dark]", "speed") == apart
    assert receipt("main: [Dark Magician]", "speed") != apart


def test_a_sided_skill_is_not_the_starting_one():
    first = receipt("skill: Power of Dark\nmain: [Dark Magician]\nside: [Dragon Caller]", "speed")
    assert first != receipt("skill: Dragon Caller\nmain: [Dark Magician]\nside: [Power of Dark]", "speed")


def test_a_run_has_them_without_keeping_decks_but_not_for_what_is_unreadable():
    paths = [write("a.yaml", "main: [Sangan]"), write("b.yaml", "main: [Sangan")]
    expected = [receipt("main: [Sangan]"), None]
    assert [deck["receipt"] for deck in run_json("check", *paths, "-d", DAY)["decks"]] == expected
    reports = deckcheck.Workspace().check_paths(paths, date=DAY, keep_decks=False).reports
    assert [report.receipt for report in reports] == expected
