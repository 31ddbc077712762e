"""Sums, combos, filters, named hands and draw Spells, each against a count of every hand."""

import random
from fractions import Fraction
from itertools import combinations, permutations

import pytest
from kit import CARDS, run, run_json, slow_but_for, write
from play_by_hand import DRAWS, best_chance

import deckcheck

MAIN = ["Sangan"] * 2 + ["Kuriboh"] * 3 + ["Junk Synchron"] * 2 + ["Blue-Eyes White Dragon", "Umi", "Umi", "Trap Hole"]
A, B = {"Sangan", "Kuriboh"}, {"Kuriboh", "Umi"}
TEXT = f"""main: [{", ".join(MAIN)}]
groups:
  a: [Sangan, Kuriboh]
  b: [Kuriboh, Umi]
hands:
  both: combo(a, b)
  good hand: "Trap Hole" and not both  # a comment
  a: a >= 2
  lone: "Umi"
  odd: level:3 or "Jinzo #7" or "Number 39: Utopia"
"""


def count(hand, *names):
    return sum(card in names for card in hand)


def combo(hand, *parts):
    return any(
        all(card in part for card, part in zip(cards, parts, strict=True)) for cards in permutations(hand, len(parts))
    )


@pytest.mark.parametrize(
    ("condition", "is_good"),
    [
        ("a + b >= 3", lambda hand: count(hand, *A, *B) >= 3),
        ('(a + "Trap Hole") == 2', lambda hand: count(hand, *A, "Trap Hole") == 2),
        ("combo(a, b)", lambda hand: combo(hand, A, B)),
        ('combo(a, a, b, "Kuriboh")', lambda hand: combo(hand, A, A, B, {"Kuriboh"})),
        ("not combo(a + traps, b, spells) and a != 1",
         lambda h: not combo(h, {*A, "Trap Hole"}, B, {"Umi"}) and count(h, *A) != 1),
        ("type:tuner and level:4+ or level:1 > 1",
         lambda h: ("Junk Synchron" in h and "Blue-Eyes White Dragon" in h) or count(h, "Kuriboh") > 1),
        ('archetype:Blue-Eyes + archetype:"Kuriboh" <= 1',
         lambda hand: count(hand, "Kuriboh", "Blue-Eyes White Dragon") <= 1),
        ("type:fiend atk:<=500 >= 2", lambda hand: count(hand, "Kuriboh") >= 2),
        ("good hand", lambda hand: "Trap Hole" in hand and not combo(hand, A, B)),
        ('both or "lone"', lambda hand: combo(hand, A, B) or "Umi" in hand),
        ("odd", lambda hand: count(hand, "Sangan", "Junk Synchron")),
    ],
)  # fmt: skip
def test_against_every_hand(condition, is_good):
    hands = list(combinations(MAIN, 4))
    assert deckcheck.odds(deckcheck.parse_deck(TEXT), condition, 4) == Fraction(
        sum(bool(is_good(h)) for h in hands), len(hands)
    )


def test_the_report_has_each_hand_and_group_and_another_deck_beside_it():
    path, other = write("a.yaml", TEXT), write("b.txt", "3 Sangan\n2 Umi\n1 Uraby")
    answer = run_json("odds", path, "--versus", other)
    assert [hand["name"] for hand in answer["hands"]] == ["both", "good hand", "a", "lone", "odd"]
    assert answer["groups"][0]["chances"] == pytest.approx([6 / 462, 75 / 462, 200 / 462, 181 / 462])
    assert answer["hands"][2]["fraction"] == str(Fraction(381, 462))
    assert answer["versus"]["groups"][0]["chances"] == [0, 0, 0.5, 0.5]
    assert "  3 or more     39.18%  ████" in run("odds", path).stdout
    assert "+1.30%" in run("odds", path, "a", "--versus", other).stdout
    assert [group["name"] for group in run_json("odds", other)["groups"]] == ["monsters", "spells", "traps", "searcher"]
    assert deckcheck.parse_deck(run("convert", path, "--to", "yaml").stdout).hands["lone"].condition == "Umi"


@pytest.mark.parametrize(
    ("hands", "message"), [("x: y\n  y: x", "defined by itself"), ("x: nobody", 'a.yaml:3: Hand "x"')]
)
def test_a_bad_hand_is_named_with_its_line(hands, message):
    assert message in run("odds", write("a.yaml", f"main: [9 Umi]\nhands:\n  {hands}")).stderr


@pytest.mark.slow
def test_long_conditions_are_worked_out_or_refused():
    codes = [card.passcode for card in CARDS.deck_cards() if card.passcode and card.home == "main"][:60]
    deck, chance = deckcheck.Deck(codes), random.Random(1)
    assert deckcheck.odds(deck, " or ".join(map(str, codes[:40]))) == 1 - Fraction(15504, 5461512)
    pairs = " or ".join(f"({a} and {b})" for a, b in zip(codes[::2], codes[1::2], strict=True))
    assert deckcheck.odds(deck, pairs) == 1 - Fraction(142506 * 32, 5461512)
    with pytest.raises(deckcheck.InputError, match="too large"):
        deckcheck.odds(deck, " or ".join("({} and {} and {})".format(*chance.sample(codes, 3)) for _ in range(300)), 6)


SPELLS = [*DRAWS, "Pot of Extravagance", "Pot of Prosperity", "Pot of Duality"]
MONSTERS = ["Sangan", "Blue-Eyes White Dragon", "Mystical Elf", "Kuriboh"]
GOALS = {
    '"Sangan" and "Fissure"': lambda hand: "Sangan" in hand and "Fissure" in hand,
    "monsters >= 2 and not level:8": lambda hand: count(hand, *MONSTERS) >= 2 and MONSTERS[1] not in hand,
    "spells == 1": lambda hand: len(hand) - count(hand, *MONSTERS) == 1,
    "not monsters": lambda hand: not count(hand, *MONSTERS),
    'combo(attribute:dark, "Sangan" + "Fissure")': lambda hand: combo(hand, A, {"Sangan", "Fissure"}),
}


@pytest.mark.parametrize("seed", slow_but_for(range(0, 66, 11), range(66)))
def test_draw_spells_against_an_exhaustive_play_out(seed):
    chance, pairs = random.Random(seed), list(combinations(SPELLS, 2))
    spells = [*pairs[seed], chance.choice(pairs[seed]), chance.choice(SPELLS[:3])]
    size = 15 if "Pot of Desires" in spells else chance.randint(9, 12)
    others = [*MONSTERS, "Fissure", "Spellbook of Secrets"]
    main = (spells + others[chance.random() < 0.3 :] + ["Fissure"] * 9)[:size]
    condition, extra = chance.choice(list(GOALS)), chance.choice([4, 15, 15])
    deck = deckcheck.Deck(main, ["Fusionist"] * extra)
    hand = 4 if "Into the Void" in spells else 3
    found = deckcheck.Workspace().odds(deck, condition, hand=hand, draw_spells=True)
    assert found.probability == best_chance(main, hand, GOALS[condition], extra)


@pytest.mark.parametrize("condition", GOALS)
@pytest.mark.parametrize("second", ["Upstart Goblin", "Graceful Charity", "Allure of Darkness", "Into the Void"])
def test_spare_cards_pay_for_discards_only_where_nothing_is_lost(second, condition):
    main = ["Graceful Charity", second, *MONSTERS, *["Fissure"] * 9][:11]
    found = deckcheck.Workspace().odds(deckcheck.Deck(main), condition, hand=4, draw_spells=True)
    assert found.probability == best_chance(main, 4, GOALS[condition])


def test_a_spell_that_cannot_be_paid_for_is_named():
    result = run("odds", write("a.yaml", "main: [Pot of Prosperity, Sangan, 8 Umi]"), '"Sangan"', "--draw-spells")
    assert ("50.00%" in result.stdout, "too small to play Pot of Prosperity" in result.stderr) == (True, True)


def test_a_hand_may_be_called_after_its_card_and_keeps_its_group():
    path = write(
        "a.yaml", 'main: [Sangan, 9 Umi]\ngroups:\n  g: [Umi]\nhands:\n  Sangan: "Sangan"\n  n: 26202165\n  h: g'
    )
    run("group", path, "g", "Umi", "--remove")
    assert [hand["probability"] for hand in run_json("odds", path)["hands"]] == [0.5, 0.5, 0]
    assert "unread-card" not in run("check", path).stdout
