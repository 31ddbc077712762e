"""Where each piece of advice starts, and the numbers in it."""

import pytest
from kit import judged, write


def advice(rule, deck, format="open"):
    return [finding for finding in judged(deck, format, advice=True).findings if finding.rule == rule]


@pytest.mark.parametrize(
    ("big", "small", "spells", "is_given"),
    [
        (10, 0, 9, False),
        (10, 0, 10, True),
        (5, 0, 35, False),
        (6, 0, 34, True),
        (7, 7, 26, False),
        (7, 6, 27, True),
    ],
)
def test_when_too_many_monsters_need_tributes(big, small, spells, is_given):
    main = ["Curse of Dragon"] * big + ["Mystical Elf"] * small + ["Umi"] * spells
    assert bool(advice("tributes", f"main: {main}")) == is_given


def test_tributes_are_counted_by_level():
    main = "2 Curse of Dragon, 3 Summoned Skull, 4 Dark Magician, 3 Mystical Elf, Relinquished, 27 Umi"
    (finding,) = advice("tributes", f"main: [{main}]")
    assert finding.message.startswith("9 monsters need Tributes (5 need one, 4 need two), and 3 need none. 66.2% ")


@pytest.mark.parametrize(
    ("main", "synchro", "adds_up"),
    [
        ("Flamvell Guard, Mystical Elf, Giant Soldier of Stone", "Stardust Dragon", True),
        ("Flamvell Guard, 2 Giant Soldier of Stone", "Stardust Dragon", False),
        ("2 Flamvell Guard, Summoned Skull", "Stardust Dragon", False),
        ("Flamvell Guard, 2 Giant Soldier of Stone", "Black Rose Dragon", True),
        ("Flamvell Guard, Giant Soldier of Stone", "Black Rose Dragon", False),
        ("2 Flamvell Guard, Dark Magician", "Mist Wurm", False),
        ("2 Flamvell Guard, 2 Mystical Elf", "Ally of Justice Decisive Armor", True),
    ],
)
def test_levels_add_up_from_the_copies_held(main, synchro, adds_up):
    findings = advice("tuner", f"main: [{main}]\nextra: [{synchro}]")
    assert [finding.facts for finding in findings] == ([] if adds_up else [(synchro, findings[0].card.level)])


def test_missing_materials_are_named_and_counted():
    deck = "main: [Dark Magician, Petit Angel]\nextra:\n  - Fusionist\n  - 'Number 11: Big Eye'"
    assert [(finding.facts, finding.lines) for finding in advice("materials", deck)] == [
        (("Fusionist", ["Mystical Sheep #2"]), (3,)),
        (("Number 11: Big Eye", 2, 7, 1), (4,)),
    ]


def test_a_ritual_monster_is_told_its_own_spell():
    (finding,) = advice("ritual-spell", "main: [Relinquished]")
    assert finding.message.endswith("Relinquished. Add Black Illusion Ritual.")


def test_a_long_list_of_monsters_ends_in_a_count():
    names = ["Fusionist", "Flame Swordsman", "Karbonala Warrior", "Darkfire Dragon"]
    (three,), (four,) = (advice("fusion-spell", f"extra: {names[:count]}") for count in (3, 4))
    assert "Fusionist, Flame Swordsman or Karbonala Warrior." in three.message
    assert "Fusionist, Flame Swordsman or 2 others." in four.message
    assert four.card is None


@pytest.mark.parametrize("rule", ["ritual-spell", "exodia", "fusion-spell", "tuner"])
def test_an_unknown_card_may_be_the_one_that_is_missing(rule):
    deck = "main: [Relinquished, Exodia the Forbidden One, {}]\nextra: [Fusionist, Stardust Dragon]"
    assert [len(advice(rule, deck.format(card))) for card in ("Umi", 99999990)] == [1, 0]


@pytest.mark.parametrize(("least", "size", "expected"), [(20, 45, []), (50, 55, []), (50, 56, [(56, 50, 5)])])
def test_a_large_deck_is_measured_from_forty_or_the_formats_minimum(least, size, expected):
    house = write("house.yaml", f"main: {{min: {least}}}")
    assert [finding.facts for finding in advice("deck-size", f"main: [{size} Umi]", house)] == expected


def test_a_deck_without_a_tuner_is_told_so():
    (finding,) = advice("tuner", "main: [2 Mystical Elf]\nextra: [Stardust Dragon]")
    assert "no Tuner to Synchro Summon Stardust Dragon" in finding.message


def test_a_synchro_monsters_named_tuner_is_missed():
    (finding,) = advice("materials", "main: [Flamvell Guard]\nextra: [Junk Warrior]")
    assert finding.facts == ("Junk Warrior", ["Junk Synchron"])


@pytest.mark.parametrize("card", ["Scapegoat", "Cost Down"])
def test_levels_are_not_counted_if_a_card_makes_monsters_or_changes_levels(card):
    deck = f"main: [Flamvell Guard, {card}]\nextra: [Stardust Dragon, 'Number 11: Big Eye']"
    assert advice("tuner", deck) + advice("materials", deck) == []


def test_advice_stands_on_the_lines_that_it_is_about():
    deck = "name: A\nmain:\n  - 45 Umi\n  - Exodia the Forbidden One"
    assert [advice(rule, deck)[0].lines for rule in ("deck-size", "exodia")] == [(2,), (4,)]
