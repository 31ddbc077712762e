"""search, show, diff, draw, odds and side."""

from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from kit import CARDS, DAY, MAGICIAN, POT, SAMPLES, filler, run, run_json, write, yaml_deck, ydk_deck

import deckcheck

GOAT = SAMPLES / "legal/goat-control.yaml"
NAMES = list(dict.fromkeys(filler(15)))


def found(*arguments):
    return [card["name"] for card in run_json("search", *arguments, "-d", DAY)["cards"]]


def test_search_by_name():
    assert found("blu eyes whte dragon")[0] == "Blue-Eyes White Dragon"
    assert found("Dunkler Magier")[0] == "Dark Magician"
    assert "Cyber Dragon" in found("cyber") and "Cyber Dragon" not in found("cyber", "-f", "goat")


def test_search_by_facts():
    facts = ["--type", "dragon", "--type", "normal", "--attribute", "light", "--level", "7-8", "--atk", "3000+"]
    assert found(*facts, "-f", "goat") == ["Blue-Eyes White Dragon"]
    assert found("--archetype", "gravekeeper", "--type", "spell", "-f", "goat") == ["Gravekeeper's Servant"]
    assert "Pot of Greed" in found("--legality", "forbidden") and not found("Pot of Greed", "--legality", "limited")
    assert 'Did you mean "dragon"' in run("search", "--type", "dargon").stderr


def test_show():
    assert run_json("show", GOAT)["charts"]["types"] == {"Monster": 15, "Spell": 18, "Trap": 7}
    assert "Trap      7 ███████\n" in run("show", GOAT).stdout
    assert "advice[ritual-spell]" in run("show", write("a.yaml", yaml_deck("Relinquished"))).stdout


def test_diff_sees_through_file_formats_and_artworks():
    first, same = write("a.ydk", ydk_deck(MAGICIAN + 1)), write("b.yaml", yaml_deck("Dark Magician"))
    assert run_json("diff", first, same)["same"]
    changes = run_json("diff", first, write("c.ydk", ydk_deck(POT)))["changes"]
    assert [(c["name"], c["from"], c["to"]) for c in changes] == [("Dark Magician", 1, 0), ("Pot of Greed", 0, 1)]


def test_draw_is_repeatable_and_draws_from_the_main_deck():
    first, again, other = (run_json("draw", GOAT, "--seed", seed, "-n", 20, "--second")["hands"] for seed in (1, 1, 2))
    main = Counter(deckcheck.load_deck(GOAT).main)
    assert first == again != other
    assert all(len(hand) == 6 and Counter(card["passcode"] for card in hand) <= main for hand in first)


terms = st.tuples(st.sampled_from("abc"), st.sampled_from([">=", "<=", ">", "<", "==", "!="]), st.integers(0, 4))
conditions = st.recursive(
    terms.map(lambda term: "{} {} {}".format(*term)) | st.sampled_from("abc"),
    lambda inner: st.one_of(
        inner.map("not {}".format),
        st.tuples(inner, st.sampled_from(["and", "or"]), inner).map(" ".join),
        inner.map("({})".format),
    ),
    max_leaves=6,
)
members = st.sets(st.sampled_from(NAMES), min_size=1)


@given(
    st.lists(st.sampled_from(NAMES), min_size=6, max_size=11),
    st.tuples(members, members, members),
    conditions,
    st.integers(1, 6),
)
def test_odds_equal_brute_force(main, groups, condition, size):
    groups = dict(zip("abc", groups, strict=True))
    text = f"main: {main}\ngroups:\n" + "".join(f"  {name}: {sorted(cards)}\n" for name, cards in groups.items())
    hands = list(combinations(main, size))
    # Python reads these conditions the same way, which makes it an independent judge.
    code = compile(condition, "condition", "eval")
    good = sum(bool(eval(code, {g: sum(card in groups[g] for card in hand) for g in groups})) for hand in hands)
    assert deckcheck.odds(deckcheck.parse_deck(text), condition, size) == Fraction(good, len(hands))


def test_odds_by_name_and_passcode_going_first_and_second():
    answer = run_json("odds", GOAT, f'"Pot of Greed" and {POT} == 1')
    assert (answer["probability"], answer["going_second"]) == (6 / 40, 6 / 40)


@pytest.mark.parametrize(
    ("format", "date", "size"),
    [
        *(("goat", DAY, 6), ("edison", DAY, 6), ("hat", DAY, 6), ("shaddoll", DAY, 5), ("master-duel", DAY, 5)),
        *(("tcg", "2005-01-01", 6), ("tcg", "2014-07-13", 6), ("tcg", "2014-07-14", 5)),
        *(("ocg", "2014-03-20", 6), ("ocg", "2014-03-21", 5)),
        ("extends: goat\nfirst-turn-draw: false", DAY, 5),
        ("first-turn-draw: true", DAY, 6),
        ("before:\n  2020-01-01: {first-turn-draw: true}", "2019-12-31", 6),
        ("before:\n  2020-01-01: {first-turn-draw: true}", "2020-01-01", 5),
    ],
)
def test_the_first_player_draws_where_the_format_says(format, date, size):
    format = write("house.yaml", format) if ":" in format else format
    arguments = (write("a.ydk", ydk_deck(POT)), "-f", format, "-d", date)
    answer = run_json("odds", *arguments, POT)
    assert (answer["hand"], answer["probability"], answer["going_first"]) == (size, size / 40, size / 40)
    assert answer["going_second"] == 6 / 40
    assert len(run_json("draw", *arguments)["hands"][0]) == size
    assert deckcheck.odds(deckcheck.load_deck("a.ydk"), str(POT), format=format, date=date) == Fraction(size, 40)


def test_a_dated_first_turn_draw_leaves_the_dated_sizes_alone():
    house = write("house.yaml", "before:\n  2005-01-01: {first-turn-draw: false}")
    assert run("check", write("a.ydk", ydk_deck(size=61)), "-f", house, "-d", "2004-01-01").exit_code == 0


def test_a_deck_of_an_unknown_format_has_odds_with_a_warning():
    result = run("odds", write("a.yaml", yaml_deck("Sangan", head="format: cube\n")), '"Sangan"')
    assert ("(5 cards)   12.50%" in result.stdout, "format is unknown" in result.stderr) == (True, True)


@pytest.mark.parametrize(
    ("condition", "cause"),
    [("drow", 'Did you mean "draw"'), ('"Sangen"', "Sangan"), ("(draw", "never closed"), ("draw >=", "a number")],
)
def test_a_bad_condition(condition, cause):
    result = run("odds", GOAT, condition)
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_odds_and_draw_apply_a_siding_plan():
    chances = [run_json("odds", GOAT, '"Mirror Force"', *flags)["probability"] for flags in ([], ["--siding", "Burn"])]
    assert chances == [6 / 40, 0]
    (hand,) = run_json("draw", GOAT, "--siding", "Burn", "--hand", 40)["hands"]
    assert sum(card["passcode"] == CARDS.by_ref["Royal Decree"].passcode for card in hand) == 3


@pytest.mark.parametrize(
    ("sided", "rules"),
    [
        (yaml_deck("Fissure", side=["Sangan"]), []),
        (yaml_deck("Fissure", side=["Raigeki"]), ["siding"] * 2),
        (yaml_deck("Fissure", "Sangan", size=41), ["siding"] * 2),
    ],
)
def test_side(sided, rules):
    paths = write("a.yaml", yaml_deck("Sangan", side=["Fissure"])), write("b.yaml", sided)
    assert [finding["rule"] for finding in run_json("side", *paths)["decks"][0]["findings"]] == rules
    assert run("side", *paths).exit_code == bool(rules)
