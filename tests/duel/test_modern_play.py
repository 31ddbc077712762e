"""Materials by the card's line, zones, chains of triggers, what texts allow, and combos."""

# ruff: noqa: E501 - a case reads best on one line.
from fractions import Fraction
from itertools import combinations

import pytest
from kit import CARDS, DAY, ROOT, SAMPLES, run, run_json

import deckcheck
from deckcheck.duel.recipes import in_words
from deckcheck.duel.script import Playthrough, script_of
from deckcheck.sources.importers.recipe_text import read_recipes

EXTRA = "Linkuriboh; Link Spider; Decode Talker; Proxy Dragon; Knightmare Phoenix; Number 39: Utopia; Ryzeal Detonator; Divine Arsenal AA-ZEUS - Sky Thunder; Stardust Dragon; Formula Synchron; Black Rose Dragon; Albion the Branded Dragon; Mudragon of the Swamp; Gaia the Dragon Champion; Flame Swordsman; ABC-Dragon Buster; Invoked Mechaba"


def played(hand, moves, other="Uraby", date=DAY, format="open"):
    decks = ([*filter(None, cards.split("; ")), *["Mystical Elf"] * 40][:40] for cards in (hand, other))
    first, second = (deckcheck.Deck(main, EXTRA.split("; ")) for main in decks)
    duel = start = deckcheck.Workspace().play(first, second, stacked=True, format=format, date=date).duel
    for move in filter(None, moves.split("; ")):
        duel = duel.after(move)
    for line in script_of(duel).splitlines()[3:]:
        start = start.after(line)
    assert start.pieces == duel.pieces
    return duel


@pytest.mark.parametrize(
    ("script", "rule"),
    [
        *((name, None) for name in ("imperm", "segoc", "ip", "kaiju", "ritualdeck")),
        *((name, "materials") for name in ("detonator-nonryzeal", "linkuriboh-l4", "ritual-excess")),
        *((name, "zones") for name in ("pendextra", "genesys-sixth")),
    ],
)
def test_reported_faults(script, rule):
    folder = ROOT / "tests/faults/table"
    deck = folder / ("deck.yaml" if script in ("ritual-excess", "genesys-sixth") else "lab.yaml")
    format = "genesys" if script == "genesys-sixth" else "open"
    refused = run_json("play", deck, deck, "-f", format, "-d", DAY, "--script", folder / f"{script}.play")["refused"]
    assert (refused and refused["rule"]) == rule


DEEP = "Uraby; Uraby; Uraby; Uraby; "
SPIDER = "special Elf; summon Spider using Elf; "
ALLOWED = [
    ("", "special Elf; special Elf; summon Utopia using 2 Elf; summon ZEUS using Utopia"),
    ("Sangan; Kuriboh", "special Sangan; special Kuriboh; summon Phoenix using Sangan, Kuriboh"),
    ("", "token 0 0 1; summon Linkuriboh using Token"),
    ("Branded Fusion; " + DEEP + "Fallen of Albaz", "activate Branded; summon Albion using Albaz, Mystical Elf; resolve"),
    ("Super Polymerization; Celtic Guardian", "2: special Uraby; special Guardian; activate Super; summon Mudragon using Uraby, Guardian"),
    ("Dragon's Mirror; Gaia The Fierce Knight; Curse of Dragon", "discard Gaia; discard Curse; activate Mirror; summon Champion using Gaia The Fierce, Curse"),
    ("Kuriboh; Effect Veiler; Summoned Skull", "special Kuriboh; special Veiler; summon Formula using Kuriboh, Veiler; special Skull; end; 1: activate Formula; resolve; 1: summon Stardust using Formula, Skull"),
    ("A-Assault Core; B-Buster Drake; C-Crush Wyvern", "discard Core; discard Drake; special Wyvern; summon ABC using Core, Drake, Wyvern; special Core from banished"),
    ("Invocation; Aleister the Invoker", "2: discard Veiler; special Aleister; activate Invocation; summon Mechaba using Aleister, Veiler"),
    ("Meteonis Drytron; Cyber Angel Benten; Drytron Alpha Thuban", "activate Meteonis; summon Benten using Thuban"),
    ("Nekroz Mirror; Nekroz of Trishula; Shurit, Strategist of the Nekroz", "discard Shurit; activate Mirror; summon Trishula using Shurit"),
    ("Snake-Eyes Poplar", "discard Poplar; activate Poplar; send Poplar from graveyard to field"),
    ("Lava Golem", "2: special Uraby; 2: special Elf; summon Lava Golem using Uraby, Elf"),
    # The zone that Link Spider points to is kept free, though no move said so.
    ("Kuriboh", "special Elf; " * 3 + SPIDER + "special Kuriboh; summon Linkuriboh using Kuriboh"),
    ("", "special Flame Swordsman; " + "token 0 0; " * 5),
    ("Kuriboh", SPIDER + "move Spider to zone 3; special Kuriboh; summon Linkuriboh using Kuriboh in zone right"),
    ("Sangan; Ice Ryzeal", "special Sangan; special Ice; 2: special Sangan; activate Sangan; 2: activate Sangan; activate Ice"),
]  # fmt: skip
REFUSED = [
    ("", "special Elf; special Elf; special Elf", "summon Utopia using 3 Elf", "materials", "needs 2 Level 4 monsters."),
    ("Sangan", "special Sangan", "summon ZEUS using Sangan", "materials", "2 Level 12 monsters"),
    ("", "special Elf; special Elf", "summon Phoenix using 2 Elf", "materials", "2 monsters with different names"),
    ("Sangan", "special Sangan", "summon Spider using Sangan", "materials", "1 Normal monster"),
    ("Sangan", SPIDER + "special Sangan; token 0 0", "summon Decode using Spider, Sangan, Token", "materials", "2+ Effect"),
    ("", SPIDER, "summon Linkuriboh using Spider", "materials", "1 Level 1 monster"),
    ("Polymerization; " + DEEP + "Fallen of Albaz", "activate Poly", "summon Albion using Albaz, Mystical Elf", "materials", "own hand or field"),
    ("Black Luster Ritual; " + DEEP + "Black Luster Soldier", "activate Ritual", "summon Soldier using 2 Uraby", "materials", "in the Deck"),
    ("Mitsurugi Ritual; Ame no Murakumo no Mitsurugi; Summoned Skull", "activate Ritual", "summon Murakumo using Skull, Elf", "materials", "exactly to 8"),
    ("Summoned Skull", "2: special Uraby", "summon Skull using Uraby", "tributes", "from your field"),
    ("Infinite Impermanence", "special Elf", "activate Infinite", "timing", "controls no cards"),
    ("Kuriboh", "special Kuriboh; end", "1: summon Linkuriboh using Kuriboh", "phase", "own turn"),
    ("Kuriboh", "special Kuriboh; special Elf in zone 2; special Elf; summon Spider using Elf @2 in zone left", "summon Linkuriboh using Kuriboh", "zones", "None is free"),
    ("Kuriboh", "special Kuriboh; 2: special Linkuriboh in zone left", "summon Linkuriboh using Kuriboh in zone right", "zones", "taken"),
    ("", "", "special Elf in zone left", "zones", "Only a monster from the Extra Deck"),
    ("Sangan; Ice Ryzeal", "special Sangan; special Ice; activate Ice", "activate Sangan", "spell-speed", "mandatory"),
    ("Sangan; Ice Ryzeal", "special Sangan; special Ice; activate Sangan; activate Ice; resolve", "activate Ice", "spell-speed", "Spell Speed 2"),
]  # fmt: skip


@pytest.mark.parametrize(("hand", "moves"), ALLOWED)
def test_allowed(hand, moves):
    assert not any("waives" in line for line in played(hand, moves, "Uraby; Sangan; Effect Veiler").log)


@pytest.mark.parametrize(("hand", "allowed", "refused", "rule", "words"), REFUSED)
def test_refused(hand, allowed, refused, rule, words):
    duel = played(hand, allowed)
    with pytest.raises(deckcheck.MoveRefused) as refusal:
        duel.after(refused)
    assert (refusal.value.rule, words in refusal.value.message) == (rule, True), refusal.value.message


def test_a_fusion_monster_needed_an_arrow_until_april_2020():
    moves = "special Flame Swordsman; special Champion"
    assert [each.zone for each in played("", moves, date="2020-04-01").cards(1, "monsters")] == [1, 2]
    assert len(played("", moves, date="2016-01-01").cards(1, "monsters")) == 2
    with pytest.raises(deckcheck.MoveRefused, match="Extra Monster Zone"):
        played("", moves, date="2020-03-31")


def test_nine_lines_in_ten_are_understood():
    recipes = [CARDS.playing(card).recipes for card in CARDS.everything if card.extra_type]
    assert sum(bool(each) and all(part.is_exact for part in each[0]) for each in recipes) > 0.9 * len(recipes) > 1900


def test_a_combos_chance_is_that_of_counting_hands():
    main = ["Sangan"] * 3 + ["Kuriboh"] * 2 + ["Uraby"] * 2 + ["Mystical Elf"] * 5
    duel = deckcheck.Workspace().play(deckcheck.Deck(main), stacked=True, format="open", date=DAY).duel
    for move in (
        "summon Sangan",
        "special Sangan",
        "discard Kuriboh",
        "search Uraby",
        "draw",
        "special Uraby @2 from hand",
    ):
        duel = duel.after(move)
    combo, hands = Playthrough(duel).combo, list(combinations(main, 5))
    good = [hand for hand in hands if hand.count("Sangan") > 1 and "Kuriboh" in hand]
    assert (combo.needs, combo.drawn, combo.chance) == (
        ["Sangan", "Sangan", "Kuriboh"],
        ["Uraby"],
        Fraction(len(good), len(hands)),
    )
    assert combo.chance_with_deck == Fraction(sum(hand.count("Uraby") < 2 for hand in good), len(hands))


@pytest.mark.parametrize(
    ("name", "starter", "chance"), [("ryzeal", "Ice Ryzeal", "23.72"), ("fiendsmith", "Fiendsmith Engraver", "33.76")]
)
def test_the_sample_combos_need_no_waiver(name, starter, chance):
    deck, script = (SAMPLES / "scripts" / f"{name}.{ending}" for ending in ("yaml", "play"))
    result = run("play", deck, "--script", script)
    assert (result.exit_code, result.stderr, "waives" in result.stdout) == (0, "", False)
    assert f"{chance}% of 5-card hands have 1 {starter}." in result.stdout


def test_a_script_beside_its_deck_is_not_taken_for_one():
    summary = run_json("check", SAMPLES / "scripts")["summary"]
    assert (summary["legal"], summary["illegal"], len(summary["passed_over"])) == (2, 0, 4)


@pytest.mark.parametrize(
    ("line", "read"),
    [
        ("2 monsters with the same Type or Attribute", "2 monsters"),
        ("2 Level 6 or higher monsters (1 Fusion + 1 Synchro)", "2 monsters"),
        ('"Umi" or 3 "Kuriboh" monsters + 1 Tuner', "1+ monsters + 1 Tuner monster"),
        (
            "2 or more (max. 4) Level 3 or lower Fish monsters, except Tokens",
            "2 to 4 Level 3 or lower Fish non-Token monsters",
        ),
    ],
)
def test_a_line_is_never_read_as_stricter_than_it_is(line, read):
    assert in_words(read_recipes(line, "")[0]) == read


def test_only_an_effect_summons_a_card_that_is_no_monster():
    for card in ("Pot of Greed", "Metal Reflect Slime"):
        with pytest.raises(deckcheck.MoveRefused, match="is no monster"):
            played(card, f"special {card} from hand")
        assert played(card, f"!special {card} from hand").cards(1, "monsters")
    slime = played("Metal Reflect Slime", "set Slime; end; end; activate Slime; special Slime; resolve")
    assert [piece.name for piece in slime.cards(1, "monsters")] == ["Metal Reflect Slime"]


def test_the_log_says_where_an_extra_deck_monster_really_goes():
    assert played("", f"{SPIDER}send Spider from field to hand").log[-1].endswith("to the Extra Deck.")
