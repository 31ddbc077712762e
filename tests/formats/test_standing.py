"""A card's standing is data, and everything agrees on who is in a limit group."""

import pytest
from kit import CARDS, DAY, errors, judged, write, yaml_deck

import deckcheck
from deckcheck import Standing, Verdict, Workspace
from deckcheck.workspace import pictures

HARPIES = "extends: open\nlimit-groups:\n  Harpies: {limit: 1, cards: [Harpie Lady]}"


def rules_of(format, date=DAY):
    return Workspace().ruleset(deckcheck.Deck(), format=format, date=date)


@pytest.mark.parametrize(
    ("format", "name", "standing", "words", "is_free"),
    [
        ("tcg", "Pot of Greed", Standing("limit", 0), "Forbidden", False),
        ("tcg", "Kuriboh", Standing("limit", 3), "Unlimited", True),
        ("genesys", "Kuriboh", Standing("points", 0), "0 points", True),
        ("genesys", "Decode Talker", Standing("not-in-pool"), "Not in pool", False),
    ],
)
def test_a_standing_and_its_words(format, name, standing, words, is_free):
    rules, card = rules_of(format), CARDS.by_ref[name]
    assert rules.standing(card) == standing
    assert rules.status(card) == words
    assert rules.restriction(card) == (None if is_free else words)


@pytest.mark.parametrize("name", ["Unlimited", "0 points"])
def test_a_group_restricts_whatever_it_is_called(name):
    house = write("house.yaml", f"extends: open\nlimit-groups:\n  {name}: {{limit: 1, cards: [Kuriboh]}}")
    assert rules_of(house).restriction(CARDS.by_ref["Kuriboh"]) == name


def test_a_card_is_in_the_group_of_the_name_that_it_is_treated_as(monkeypatch):
    house, text = write("house.yaml", HARPIES), yaml_deck("Harpie Lady", "Cyber Harpie Lady")
    assert errors(judged(text, house)) == ["limit-group"]
    assert rules_of(house).standing(CARDS.by_ref["Cyber Harpie Lady"]) == Standing("group", 1, "Harpies")
    drawn = {}
    monkeypatch.setattr(pictures, "draw_picture", lambda title, line, tiles, language: drawn.update(tiles))
    Workspace().picture(deckcheck.parse_deck(text), format=house)
    badges = {name: badge[0] for name, _, badge, _ in drawn["main"] if badge}
    assert badges == {"Harpie Lady": "1", "Cyber Harpie Lady": "1"}


def test_a_verdict_is_a_member_that_reads_as_its_words():
    verdict = judged(yaml_deck("Sangann")).verdict
    assert verdict is Verdict.NEEDS_REVIEW
    assert f"{verdict}" == "needs review"
