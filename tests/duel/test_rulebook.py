"""Every rule of the table, allowed and refused, under the early rules and today's."""

# ruff: noqa: E501 - a case reads best on one line.
import pytest
from kit import DAY

import deckcheck

EXTRA = ["Flame Swordsman", "Junk Warrior", "Number 39: Utopia", "Decode Talker", "Link Spider"]
FORMATS = ("goat", "tcg")


def played(format, hand, moves, other="Uraby"):
    """Each player's Deck has their cards on top of Mystical Elves."""
    decks = ([*filter(None, cards.split("; ")), *["Mystical Elf"] * 40][:40] for cards in (hand, other))
    first, second = (deckcheck.Deck(main, EXTRA) for main in decks)
    duel = deckcheck.Workspace().play(first, second, stacked=True, format=format, date=DAY).duel
    for move in filter(None, moves.split("; ")):
        # The tests are not about the size of the hand, unless they say "end!".
        while move == "end" and len(duel.cards(duel.active, "hand")) > 6:
            duel = duel.after("send Mystical Elf from hand to bottom")
        duel = duel.after(move.rstrip("!"))
    return duel


FIVE = "token 0 0; " * 5
CASES = [
    # Cards in hand, moves that are allowed, a move that is then refused, and its rule.
    ("Uraby", "summon Uraby", "attack Uraby", "phase"),
    ("Uraby", "end; end; summon Uraby; next; next", "attack Uraby", "phase"),
    ("Uraby", "next; next; next", "summon Uraby", "phase"),
    ("Uraby", "", "2: summon Uraby", "phase"),
    ("", "draw 2", "end!", "hand-limit"),
    ("Uraby", FIVE, "summon Uraby", "zones"),
    ("Umi; " + "Trap Hole; " * 6, "draw 2; " + "set Trap Hole; " * 5 + "activate Umi; resolve", "set Trap Hole", "zones"),
    ("Uraby", "set Uraby", "summon Mystical Elf", "normal-summon"),
    ("Relinquished", "", "set Relinquished", "normal-summon"),
    ("Relinquished", "", "summon Relinquished", "materials"),
    ("Call of the Haunted", "set Call; end; 1: activate Call", "1: activate Call", "timing"),
    ("Sangan", "set Sangan; end; summon Uraby; special Elf; attack Uraby at face-down wait; send Sangan to gy; resolve; attack Elf", "attack Uraby", "attack"),
    ("", "end; summon Uraby; attack Uraby wait; send Uraby to gy; next", "attack Elf", "card"),
    ("", "", "set Flame Swordsman", "normal-summon"),
    ("Summoned Skull", "", "summon Skull", "tributes"),
    ("Uraby", "special Elf", "summon Uraby using Elf", "tributes"),
    ("Dark Magician; Summoned Skull", "special Elf; summon Skull using Elf; end; end", "summon Dark Magician using Skull", "tributes"),
    ("Flame Manipulator; Uraby", "", "summon Flame Swordsman using Flame Manipulator, Uraby", "materials"),
    ("Relinquished; Hamburger Recipe", "", "summon Relinquished using Hamburger Recipe, Elf", "materials"),
    ("Hungry Burger; Hamburger Recipe", "activate Recipe", "summon Hungry Burger using Elf", "materials"),
    ("Junk Synchron", "summon Junk Synchron; special Elf", "summon Junk Warrior using Junk Synchron, Elf", "materials"),
    ("Kuriboh", "summon Kuriboh; special Elf", "summon Junk Warrior using Kuriboh, Elf", "materials"),
    ("Sangan", "summon Sangan; special Elf", "summon Utopia using Sangan, Elf", "materials"),
    ("Uraby", "set Uraby; special Elf", "summon Utopia using Uraby, Elf", "materials"),
    ("", "special Elf; special Elf", "summon Decode Talker using Elf, Elf", "materials"),
    ("Stargazer Magician; Timegazer Magician; Blue-Eyes White Dragon", "activate Stargazer; resolve; activate Timegazer; resolve", "pendulum Blue-Eyes", "materials"),
    ("Stargazer Magician; Timegazer Magician", "activate Stargazer; resolve; activate Timegazer; resolve; pendulum Elf, Elf", "pendulum Elf", "materials"),
    ("Uraby", "summon Uraby", "position Uraby", "position"),
    ("Uraby", "set Uraby", "flip Uraby", "position"),
    ("Uraby", "set Uraby; end; end; flip Uraby", "position Uraby", "position"),
    ("Uraby", "summon Uraby; end; end; attack Uraby", "position Uraby", "position"),
    ("Trap Hole", "", "activate Trap Hole", "timing"),
    ("Trap Hole", "set Trap Hole", "activate Trap Hole", "timing"),
    ("Book of Moon", "set Book of Moon", "activate Book of Moon", "timing"),
    ("Book of Moon; Book of Moon", "activate Book; resolve; end", "1: activate Book", "timing"),
    ("Fissure; Fissure", "set Fissure; activate Fissure; resolve; end", "1: activate Fissure", "timing"),
    ("Fissure; Uraby", "activate Fissure", "summon Uraby", "timing"),
    ("Fissure; Pot of Greed; Book of Moon", "activate Fissure; activate Book", "activate Pot", "spell-speed"),
    ("Fissure; Sangan; Effect Veiler", "activate Fissure; activate Veiler", "activate Sangan", "spell-speed"),
    ("Magic Jammer; Trap Hole", "set Jammer; set Trap Hole; end; 1: activate Jammer", "1: activate Trap Hole", "spell-speed"),
    ("Uraby", "summon Uraby; end; end; attack Uraby", "attack Uraby", "attack"),
    ("Uraby", "set Uraby; end; end", "attack Uraby", "attack"),
    ("Sangan", "summon Sangan; end; summon Uraby", "attack Uraby", "attack"),
    ("", "2: lp -8000", "draw 1", "over"),
    ("", "concede; duel 1; concede", "duel", "over"),
    ("", "", "side Burn", "siding"),
    ("", "concede", "side Burn", "siding"),
]  # fmt: skip


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(("hand", "allowed", "refused", "rule"), CASES)
def test_refusals(format, hand, allowed, refused, rule):
    duel = played(format, hand, allowed)
    with pytest.raises(deckcheck.MoveRefused) as refusal:
        duel.after(refused.rstrip("!"))
    assert refusal.value.rule == rule and str(refusal.value).endswith(".")


def places(duel, player=1):
    state = duel.to_dict()["players"][player - 1]
    return [
        [card["name"] for card in state["monsters"]],
        [card["name"] for card in state["spells"]],
        state["graveyard"],
    ]


ELF = "Mystical Elf"
OUTCOMES = [
    ("Dark Magician", "special Elf; special Elf; set Dark Magician using Elf and Elf", [["Dark Magician"], [], [ELF, ELF]]),
    ("Summoned Skull", "!summon Skull", [["Summoned Skull"], [], []]),
    ("Flame Manipulator; Masaki the Legendary Swordsman; Polymerization", "summon Masaki; activate Poly; summon Flame Swordsman using Manipulator Masaki; resolve",
     [["Flame Swordsman"], [], ["Flame Manipulator", "Masaki the Legendary Swordsman", "Polymerization"]]),
    ("Relinquished; Black Illusion Ritual", "activate Black; resolve; summon Relinquished using Elf", [["Relinquished"], [], ["Black Illusion Ritual", ELF]]),
    ("Junk Synchron; Speed Warrior", 'summon Synchron; special Speed; summon Junk Warrior using "Junk Synchron" "Speed Warrior"',
     [["Junk Warrior"], [], ["Junk Synchron", "Speed Warrior"]]),
    ("", "special Elf; special Elf; summon Utopia using 2 Elf", [["Number 39: Utopia"], [], []]),
    ("", "special Elf; special Elf; summon Utopia using 2 Elf; send Utopia to hand", [[], [], [ELF, ELF]]),
    ("Sangan; Kuriboh", "token 0 0; summon Spider using Token; special Sangan; special Kuriboh; summon Decode using Spider, Sangan, Kuriboh", [["Decode Talker"], [], ["Link Spider", "Sangan", "Kuriboh"]]),
    ("Stargazer Magician; Timegazer Magician; Dark Magician", "activate Stargazer; resolve; activate Timegazer; resolve; summon Dark Magician; send Stargazer to gy",
     [["Dark Magician"], ["Timegazer Magician"], []]),
    ("Fissure; Book of Moon", "activate Fissure; activate Book; resolve", [[], ["Fissure", "Book of Moon"], []]),
    ("Fissure; Book of Moon", "activate Fissure; activate Book; resolve; resolve", [[], [], ["Fissure", "Book of Moon"]]),
    ("Call of the Haunted", "set Call; end; 1: activate Call; resolve", [[], ["Call of the Haunted"], []]),
    ("Axe of Despair", "summon Elf; activate Axe on Elf; resolve", [[ELF], ["Axe of Despair"], []]),
    ("Axe of Despair", "summon Elf; activate Axe on Elf; resolve; !set Elf from field", [[ELF], [], ["Axe of Despair"]]),
    ("Axe of Despair", "summon Elf; activate Axe on Elf; resolve; send Elf to banished", [[], [], ["Axe of Despair"]]),
    ("Umi; Sogen", "activate Umi; resolve; activate Sogen; resolve", [[], ["Sogen"], ["Umi"]]),
    ("Back to Square One; Nibiru, the Primal Being", "send Back to Square One to graveyard; special Nibiru, the Primal Being", [["Nibiru, the Primal Being"], [], ["Back to Square One"]]),
]  # fmt: skip


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(("hand", "moves", "expected"), OUTCOMES)
def test_where_cards_end_up(format, hand, moves, expected):
    assert places(played(format, hand, moves)) == expected


@pytest.mark.parametrize(("format", "is_early"), [("goat", True), ("tcg", False)])
def test_what_differs_between_the_eras(format, is_early):
    start = played(format, "", "")
    assert (start.lp, len(start.cards(1, "hand")), len(start.cards(2, "hand"))) == ((8000, 8000), 5 + is_early, 5)
    fields = played(format, "Umi", "activate Umi; resolve; end; activate Sogen; resolve", "Sogen")
    assert places(fields)[1] == ([] if is_early else ["Umi"])
    try:
        monsters = len(played(format, "", FIVE + "special Flame Swordsman").cards(1, "monsters"))
    except deckcheck.MoveRefused:
        monsters = 5
    assert monsters == 6 - is_early


@pytest.mark.parametrize("format", FORMATS)
def test_the_phases_of_two_turns(format):
    duel, phases = played(format, "", ""), []
    for _ in range(10):
        phases.append((duel := duel.after("next")).phase)
    assert phases == ["standby", "main1", "end", "draw", "standby", "main1", "battle", "main2", "end", "draw"]


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(
    ("way", "attacker", "defender", "lp", "left"),
    [
        ("summon", 1500, 1000, (7500, 8000), (0, 1)), ("summon", 1000, 1500, (8000, 7500), (1, 0)),
        ("summon", 1000, 1000, (8000, 8000), (0, 0)), ("summon", 0, 0, (8000, 8000), (1, 1)),
        ("set", 1500, 1000, (8000, 8000), (0, 1)), ("set", 1000, 1500, (8000, 7500), (1, 1)),
        ("set", 1000, 1000, (8000, 8000), (1, 1)),
    ],
)  # fmt: skip
def test_damage(format, way, attacker, defender, lp, left):
    moves = f"{way} Sangan; stats Sangan {defender} {defender}; end; summon Uraby; stats Uraby {attacker} 0; attack Uraby at Sangan"
    duel = played(format, "Sangan", moves)
    assert (duel.lp, tuple(len(duel.cards(player, "monsters")) for player in (1, 2))) == (lp, left)
    assert all(monster.face_up for monster in duel.cards(1, "monsters"))


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(
    ("response", "lp"),
    [
        ("", 6500),
        ("1: token 0 0; resolve; attack Uraby at Token wait; ", 6500),
        ("1: token 0 0; ", 8000),
        ("send Uraby to hand; ", 8000),
    ],
)
def test_an_attack_that_waits_is_replayed_if_the_defenders_change(format, response, lp):
    assert played(format, "", f"end; summon Uraby; attack Uraby wait; {response}resolve").lp[0] == lp


LIMBS = "; ".join(f"{side} {limb} of the Forbidden One" for side in ("Left", "Right") for limb in ("Arm", "Leg"))


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(
    ("hand", "moves", "winner"),
    [
        ("", "2: lp -7999", None), ("", "2: lp -9000", 1), ("", "lp -8000; 2: lp -8000", "draw"), ("", "concede", 2),
        ("", "2: mill 35", None), ("", "2: mill 35; end", 1), (f"{LIMBS}; Umi; Umi; Exodia the Forbidden One", "", None),
        (f"{LIMBS}; Umi; Umi; Exodia the Forbidden One", "search Exodia", 1),
    ],
)  # fmt: skip
def test_winning(format, hand, moves, winner):
    assert played(format, hand, moves).winner == winner
