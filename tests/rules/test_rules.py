import pytest
from kit import CARDS, DAY, POT, REBORN, errors, judged, write, yaml_deck, ydk_deck
from mirror import HISTORIES

from deckcheck.support.days import shift


def test_a_finding_gives_the_card_numbers_list_lines_and_way_out():
    (finding,) = judged(ydk_deck(REBORN, side=[REBORN + 1])).findings
    assert (finding.rule, finding.card.name, finding.lines) == ("limited", "Monster Reborn", (2, 44))
    assert finding.message == (
        "Monster Reborn is Limited (TCG list of 2026-05-18), but the deck has 2: 1 in Main, 1 in Side. Remove 1."
    )


def test_a_card_over_its_list_limit_is_one_finding():
    assert errors(judged(ydk_deck(*[POT] * 4))) == ["forbidden"]


def test_a_limit_is_found_beside_four_copies_of_another_card():
    assert errors(judged(yaml_deck("4 Dark Magician", "2 Monster Reborn"))) == ["copies", "limited"]


@pytest.mark.parametrize(
    ("main", "extra", "expected"),
    [
        (["2 Harpie Lady 1", "2 Cyber Harpie Lady"], [], ["copies"]),
        (["2 A Legendary Ocean", "Umi"], [], []),
        (["3 Neo-Spacian Aqua Dolphin"], ["Neo-Spacian Marine Dolphin"], ["copies"]),
        (["3 Summoned Skull", "3 Archfiend Soldier", "3 Axe of Despair"], [], []),
        (["3 Cyber Dragon", "3 Cyber Dragon Zwei", "3 Proto-Cyber Dragon"], [], []),
    ],
)
def test_names_that_count_together(main, extra, expected):
    assert errors(judged(yaml_deck(*main, extra=extra))) == expected


def test_a_limit_on_a_name_binds_cards_treated_as_it_but_not_the_reverse():
    assert errors(judged(yaml_deck("2 Lemuria, the Forgotten City"), write("a.yaml", "limited: [Umi]"))) == ["limited"]
    assert judged(yaml_deck("3 Umi"), write("b.yaml", "forbidden: [A Legendary Ocean]")).legal


@pytest.mark.parametrize(
    ("format", "last_early_day"), [("tcg", "2008-08-12"), ("traditional", "2008-08-12"), ("ocg", "2008-03-14")]
)
def test_sizes_change_on_their_day(format, last_early_day):
    big, small_side = yaml_deck(size=61), yaml_deck(side=["Dark Magician"])
    assert [errors(judged(deck, format, last_early_day)) for deck in (big, small_side)] == [[], ["side-size"]]
    modern = shift(last_early_day, 1)
    assert [errors(judged(deck, format, modern)) for deck in (big, small_side)] == [["main-size"], []]


def test_early_side_decks_hold_no_fusion_monster():
    side = ["3 Fusionist", "3 Dark Magician", "3 Summoned Skull", "3 Trap Hole", "3 Fissure"]
    assert errors(judged(yaml_deck(side=side), "goat")) == ["wrong-section"]
    assert judged(yaml_deck(side=side), "tcg").legal


def test_a_card_is_in_the_pool_from_its_release_day():
    deck, day = yaml_deck("Cyber Dragon"), CARDS.by_ref["Cyber Dragon"].tcg
    assert (errors(judged(deck, date=shift(day, -1))), errors(judged(deck, date=day))) == (["not-in-pool"], [])


def test_update_is_named_only_when_the_card_data_is_older_than_the_date():
    messages = [judged(yaml_deck("Leo Wizard"), date=day).findings[0].message for day in (DAY, shift(CARDS.as_of, 1))]
    assert ["deckcheck update" in message for message in messages] == [False, True]


def test_a_released_card_without_a_date_is_legal_with_a_warning():
    report = judged(yaml_deck("Divine Serpent Geh"), "ocg")
    assert report.legal
    assert [finding.rule for finding in report.findings] == ["undated-card"]


@pytest.mark.parametrize("name", ["Sheep Token", "Card of Sanctity (Anime)", "Winning Formula", "Aroma Strategy"])
def test_cards_that_no_deck_holds(name):
    assert errors(judged(yaml_deck(name), "open")) == ["not-a-deck-card"]


def test_a_nearby_passcode_is_a_hint_and_not_a_match():
    (finding,) = judged(ydk_deck(20001444)).findings
    assert (finding.rule, finding.card) == ("unknown-card", None)
    assert "Swordsoul of Mo Ye" in finding.message


def test_stale_data_begins_on_the_eighth_day():
    days = [shift(HISTORIES["tcg"].confirmed, count) for count in (7, 8)]
    assert [[w.rule for w in judged(yaml_deck(), date=day).warnings] for day in days] == [[], ["stale-data"]]


@pytest.mark.parametrize(
    ("plan", "cause"),
    [
        ("{out: [2 Scapegoat], in: [2 Dust Tornado]}", None),
        ("{out: [2 Scapegoat], in: [Dust Tornado]}", "one for one"),
        ("{out: [Scapegoat], in: [Fusionist]}", "one for one"),
        ("{out: [3 Scapegoat], in: [2 Dust Tornado, Fissure]}", "from the Side Deck, which has 0"),
        ("{out: [Scapgoat], in: [Dust Tornado]}", 'Did you mean "Scapegoat"'),
    ],
)
def test_siding_plans(plan, cause):
    report = judged(yaml_deck("3 Scapegoat", side=["2 Dust Tornado", "Fusionist"]) + f"siding:\n  Burn: {plan}\n")
    assert errors(report) == (["siding"] if cause else [])
    assert all(cause in finding.message for finding in report.findings)
