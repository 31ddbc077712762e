"""What cards do: the grammar of descriptions, what a card finds, and roles. The texts here are made up."""

import pytest
import yaml
from kit import CARDS, DAY, ROOT, run, run_json

import deckcheck
from deckcheck import Query
from deckcheck.cards.descriptions import read_description
from deckcheck.cards.roles import ROLES
from deckcheck.sources.importers.finding_text import read_finds, read_needs


def found(typed, format="tcg", **options):
    result = deckcheck.Workspace().search(Query.parse(typed), format=format, date=DAY, **options)
    return [card.name for card, _ in result.cards]


@pytest.mark.parametrize(
    ("phrase", "kinds"),
    [
        ("1 Level 4 or lower Warrior monster", ["level:<=4 type:warrior type:monster"]),
        (
            "2 Level 3 or 4 LIGHT or DARK Spellcaster-Type monsters",
            ["level:3,4 attribute:light,dark type:spellcaster type:monster"],
        ),
        ("1 Beast, Beast-Warrior, or Winged Beast monster", ["type:beast,beast-warrior,winged beast type:monster"]),
        ("1+ non-Tuner monsters with 1500 or less DEF", ["-type:tuner type:monster def:<=1500"]),
        ("1 monster with 800 ATK/1000 DEF", ["type:monster atk:800 def:1000"]),
        ('1 "Foo" Spell/Trap, except "Foo Bar"', ["type:spell,trap series:Foo -card:Foo Bar"]),
        ('1 "Foo, Lord of Bar" or "Maxx "C""', ["card:Foo, Lord of Bar", 'card:Maxx "C"']),
        ('1 "Foo", or 1 Field Spell that mentions it', ["card:Foo", "type:field type:spell mentions:Foo"]),
        ('1 Tuner + 1 "Foo" monster', ["type:tuner", "type:monster series:Foo"]),
    ],
)
def test_a_description_becomes_filters(phrase, kinds):
    description = read_description(phrase)
    assert [" ".join(terms) for terms in description.alternatives] == kinds
    assert description.is_exact


@pytest.mark.parametrize(
    ("text", "kinds", "reach"),
    [
        ("Add 1 Fish monster from your Deck to your hand.", ["type:fish type:monster"], "exact"),
        ('Special Summon 1 "Foo" from your hand, GY, or Deck.', ["card:Foo"], "exact"),
        (
            'Set 1 "Foo" Trap directly from your Deck, except "Foo Bar".',
            ["type:trap series:Foo -card:Foo Bar"],
            "exact",
        ),
        (
            "Add 1 Fish monster from your Deck to your hand, whose Level equals the roll.",
            ["type:fish type:monster"],
            "rough",
        ),
        ("Add 1 of those kinds from your Deck to your hand.", [], "unclear"),
        ("Send 1 Fish monster from your Deck to the GY, then add 1 Spell from your GY to your hand.", [], ""),
        ("Set 1 card with the same name from your Deck.", [], "unclear"),
        ("Then they can Set 1 Trap directly from their Deck.", [], ""),
        ("Special Summon 1 Fish monster from your Extra Deck.", [], ""),
        ("Place 1 Fish monster from your Deck on top of your Deck.", [], ""),
    ],
)
def test_what_a_text_finds_and_how_surely(text, kinds, reach):
    finds, how = read_finds(text)
    assert ([" ".join(terms) for terms in finds], how) == (kinds, reach)


def test_what_a_spell_is_paid_with():
    assert read_needs("Discard 1 Fish monster; gain 500 LP.") == (("type:fish", "type:monster"),)


def test_found_by_is_the_search_that_a_player_would_type():
    warriors = [name for name in found("type:warrior level:<=4") if CARDS.home(name) == "main"]
    assert found('found-by:"Reinforcement of the Army"') == warriors
    assert "Stardust Synchron" not in found("found-by:Terraforming") != []


def test_finds_is_the_other_way_round():
    finders = run_json("search", "--finds", "Sangan", "-f", "goat")["cards"]
    assert "Mystic Tomato" in [card["name"] for card in finders]
    assert all("Sangan" in found(f"found-by:{card['passcode']}", "goat") for card in finders)


@pytest.mark.parametrize(
    ("card", "words"), [("Small World", "bridges"), ("Raigeki", "is not known to"), ("Crossout Designator", "not")]
)
def test_what_is_not_understood_is_said(card, words):
    assert words in run("search", "--found-by", card).stderr


@pytest.mark.parametrize(
    ("typed", "has", "lacks"),
    [
        ("role:handtraps", ["Ash Blossom & Joyous Spring", "Nibiru, the Primal Being"], ["Evenly Matched", "Sangan"]),
        ("role:board-breaker", ["Raigeki", "Gameciel, the Sea Turtle Kaiju"], ["Mirror Force", "Acid Rain"]),
        ("role:draw", ["Pot of Greed", "Pot of Duality"], ["Knightmare Phoenix"]),
        ("role:floodgate", ["Skill Drain", "Vanity's Fiend"], ["Solemn Judgment"]),
        ("rarity:ur type:spell", ["Raigeki"], ["Sparks"]),
        ("scale:13", ["Supreme King Gate Infinity"], ["Qliphort Scout"]),
        ("arrows:top,bottom-left", ["Decode Talker"], ["Link Spider"]),
        ('arrows:"↓" level:1', ["Link Spider"], ["Decode Talker"]),
    ],
)
def test_the_filters(typed, has, lacks):
    assert set(found(typed)).intersection(has + lacks) == set(has)


def test_legends_and_a_game_whose_texts_are_not_read():
    legends = [card["name"] for card in run_json("search", "--legend", "-f", "rush", "-d", DAY)["cards"]]
    assert legends == found("legend:yes", "rush") and "Dark Magician" in legends
    assert "not known for this game" in run("search", "--role", "draw", "-f", "rush").stderr


@pytest.mark.parametrize("typed", ["role:handtarp", "arrows:sideways", "rarity:mythic", "legend:maybe", "scale:x"])
def test_a_wrong_value_is_refused(typed):
    with pytest.raises(deckcheck.InputError):
        found(typed)


def test_every_correction_names_a_role_and_a_card():
    corrections = yaml.safe_load((ROOT / "deckcheck/data/roles.yaml").read_bytes())
    names = [name for changes in corrections.values() for each in changes.values() for name in each]
    assert corrections.keys() <= ROLES.keys()
    assert [name for name in names if CARDS.label(name) != name or not CARDS.by_ref[name]] == []


@pytest.mark.parametrize(
    ("format", "typed", "meant"),
    [
        ("goat", "meta", "Metamorphosis"),
        ("goat", "dust", "Dust Tornado"),
        ("goat", "bls", "Black Luster Soldier - Envoy of the Beginning"),
        ("goat", "ddwl", "D.D. Warrior Lady"),
        ("goat", "dda", "D.D. Assailant"),
        ("tcg", "typhon", "Super Starslayer TY-PHON - Sky Crisis"),
        ("tcg", "Kusanagi", "Mitsurugi no Mikoto, Kusanagi"),
        ("tcg", "S:P", "S:P Little Knight"),
        ("tcg", "青眼", "Blue-Eyes White Dragon"),
    ],
)
def test_names_go_by_the_format(format, typed, meant):
    assert found(typed, format)[0] == meant


def test_a_guess_from_the_format_makes_no_name_clear():
    run("new", "a.yaml", "-f", "goat")
    assert 'Did you mean "Dust Tornado"' in run("add", "a.yaml", "dust").stderr
    run("new", "b.yaml", "-d", DAY)
    assert run("add", "b.yaml", "S:P", "I:P", "--force").exit_code == 0


def test_popular_is_played():
    assert found("dragon sort:-popular") == found("dragon sort:-played")
