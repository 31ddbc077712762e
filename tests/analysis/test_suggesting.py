"""meta, suggest, bridges, and a player's collection."""

import os
from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest
import yaml
from kit import CARDS, DAY, ROOT, SAMPLES, errors, judged, run, run_json, write, yaml_deck
from pypdf import PdfReader

import deckcheck
from deckcheck import Deck, Workspace

LEGAL = SAMPLES / "legal"
BLUE_EYES = LEGAL / "blue-eyes.yaml"


def names_in(document):
    return [card["name"] for card in document["cards"]]


def test_meta_names_each_deck_and_lists_the_unreadable():
    for name in ("blue-eyes", "edison-blackwings", "goat-control"):
        write(f"pile/{name}.yaml", (LEGAL / f"{name}.yaml").read_bytes())
    write("pile/torn.ydk", "#main\n12 x 3 y\0")
    write("pile/typo.yaml", "main: [Sangen, 2 Sangan]\nside: [Fissure]")
    result, found = run("meta", "pile"), run_json("meta", "pile")
    assert [deck["archetype"] for deck in found["decks"]] == ["Blue-Eyes", "Blackwing", "Goat Control", "Other"]
    assert [each["path"] for each in found["unreadable"]] == [os.path.join("pile", "torn.ydk")]
    assert result.exit_code == 0
    assert all(words in result.stderr for words in ("torn.ydk was left out", "Sangen", "too small"))
    assert names_in(run_json("meta", "pile", "--archetype", "other")) == ["Sangan", "Fissure"]


def test_a_card_counts_once_a_deck_under_any_artwork():
    decks = [Deck([83764718, 83764719, "Monster Reborn"]), Deck([], [], [83764718]), Deck(["Sangan"]), Deck(["Umi"])]
    first = Workspace().meta(decks).to_dict()["cards"][0]
    assert first == {"passcode": 83764718, "name": "Monster Reborn", "decks": 2, "share": 0.5, "copies": 2, "sided": 1}


def test_the_table_of_archetypes_names_only_what_exists():
    table = yaml.safe_load((ROOT / "deckcheck/data/archetypes.yaml").read_bytes())
    known = {name for card in CARDS.everything for name in (card.name, *card.archetypes.split("|"))} | {*table["names"]}
    parts = [part for each in table["names"].values() for part in each]
    assert [name for name in (*parts, *table["engines"], *table["ignored"]) if name not in known] == []


def test_a_pile_teaches_what_similar_decks_play():
    whole, other = (deckcheck.load_deck(path) for path in (BLUE_EYES, LEGAL / "genesys-gadgets.yaml"))
    pile = [whole._replace(main=[*whole.main, "Sparks", "Sparks", "Pot of Greed"])] * 6 + [other] * 20
    found = Workspace().suggest(whole, among=pile, limit=3).to_dict()
    assert (found["cards"][0]["name"], found["cards"][0]["reason"]) == (
        "Sparks",
        "In 6 of the 6 most similar decks, usually 2 copies.",
    )
    assert "Pot of Greed" not in names_in(found)
    assert found["notices"][-1]["message"].startswith("after the first 1, these go by archetypes")


def test_a_small_or_unlike_pile_is_said_to_be_so():
    said = run("suggest", BLUE_EYES, "--from", write("a.ydk", "#main\n26202165")).stderr
    assert all(words in said for words in ("too small", "no deck of the pile is like", "weaker"))


@pytest.mark.parametrize("path", sorted(LEGAL.glob("*.yaml")), ids=lambda path: path.stem)
def test_every_suggestion_is_legal_and_new(path):
    workspace = Workspace()
    deck = workspace.load_deck(path)
    cards = workspace.ruleset(deck).cards
    ideas = [*workspace.suggest(deck, limit=25).cards]
    assert ideas
    for each in ideas:
        assert each.reason.endswith(".") and each.card not in map(cards.by_ref.__getitem__, deck.everything())
        home = cards.home(each.card.ref)
        more = deck._replace(**{home: [*deck.section(home), each.card.ref]}, lines={})
        assert [rule for rule in errors(workspace.check(more)) if not rule.endswith("-size")] == []


def test_points_that_a_card_frees_can_be_spent_on_its_stand_in():
    deck = deckcheck.parse_deck(yaml_deck("3 Pot of Greed"))
    workspace, rules = Workspace(), {"format": "genesys", "date": DAY, "limit": 100}
    costs = [
        max(each.standing.value for each in workspace.suggest(deck, like=like, **rules).cards)
        for like in (None, "Pot of Greed")
    ]
    assert costs[0] <= 10 < costs[1] <= 100


@pytest.mark.parametrize(
    ("card", "stand_in"),
    [
        ("Pot of Greed", "Pot of Desires"),
        ('Maxx "C"', "Ash Blossom & Joyous Spring"),
        ("Change of Heart", "Mind Control"),
        ("Imperial Order", "Anti-Spell Fragrance"),
    ],
)
def test_a_stand_in_does_the_same_job(card, stand_in):
    deck = write("a.yaml", yaml_deck(card))
    assert stand_in in names_in(run_json("suggest", deck, "--like", card, "-d", DAY))


def test_a_card_that_the_deck_cannot_pay_for_is_not_offered():
    offered = [
        "Trade-In" in names_in(run_json("suggest", write("a.yaml", text), "--like", "Pot of Greed", "--limit", "30"))
        for text in (yaml_deck(), yaml_deck("3 Blue-Eyes White Dragon", "3 Tri-Horned Dragon"))
    ]
    assert offered == [False, True]


def test_a_finding_offers_stand_ins_and_a_swap_takes_one():
    path = write("a.yaml", yaml_deck("2 Pot of Greed"))
    (advice,) = (each for each in judged(path.read_text(), advice=True).findings if each.rule == "stand-in")
    assert advice.message.startswith("In place of Pot of Greed, try Pot of ")
    editor = Workspace().open_editor(path, date=DAY)
    assert editor.swap("Pot of Greed", "Upstart Goblin") == ["Swapped 2 Pot of Greed for 2 Upstart Goblin."]
    assert editor.report().legal


def test_a_collection_is_the_pool_and_a_whitelist():
    owned = write("owned.txt", "2 Upstart Goblin\n5 Fissure\n3 Monster Reborn\n1 Pot of Greed")
    options = "--collection", owned, "-d", DAY
    assert names_in(run_json("search", "--role", "draw", *options)) == ["Pot of Greed", "Upstart Goblin"]
    assert names_in(run_json("suggest", write("a.yaml", yaml_deck()), "--like", "Pot of Greed", *options)) == [
        "Upstart Goblin"
    ]
    run("banlist", "export", "-o", "own.conf", *options)
    cases = {
        "2 Upstart Goblin": [],
        "3 Fissure": [],
        "3 Upstart Goblin": ["semi-limited"],
        "2 Monster Reborn": ["limited"],
        "Sangan": ["not-in-pool"],
    }
    for entry, rules in cases.items():
        assert [each for each in errors(judged(f"main: [{entry}]", banlist="own.conf")) if each != "main-size"] == rules
    assert "owned.txt:1" in run("search", "--collection", write("owned.txt", "Sangen")).stderr


def test_small_worlds_bridges_share_exactly_one_fact():
    deck = write("a.yaml", "main: [Sangan, Kuriboh, Mystical Elf, Effect Veiler, Mystic Tomato]")
    routes = run_json("bridges", deck)["routes"]
    # Sangan and Kuriboh share two facts, so neither bridges the other.
    assert {"hand": "Sangan", "target": "Mystical Elf", "bridges": ["Mystic Tomato"]} in routes
    assert [each["bridges"] for each in routes if (each["hand"], each["target"]) == ("Sangan", "Effect Veiler")] == []
    assert "no monster of the Main Deck" in run("bridges", deck, "--to", "Jinzo").stderr


@pytest.mark.parametrize(("sign", "number"), [(">=", 2), ("=", 1), ("<", 3), (">", 4), (">=", 0), (">=", 9)])
def test_names_counts_different_names(sign, number):
    traps = ["Effect Veiler"] * 3 + ["D.D. Crow"] * 2 + ["Droll & Lock Bird", "Infinite Impermanence"]
    deck = Deck([*traps, *["Sangan"] * 3, *["Umi"] * 3])
    holds = {">=": int.__ge__, "=": int.__eq__, "<": int.__lt__, ">": int.__gt__}[sign]
    hands = Counter(holds(len({*hand} & {*traps}), number) and "Umi" in hand for hand in combinations(deck.main, 5))
    odds = Workspace().odds(deck, f'names(handtraps) {sign} {number} and "Umi"')
    assert odds.probability == Fraction(hands[True], hands.total())


def test_a_bare_deck_has_the_odds_of_its_roles_and_a_group_outranks_a_role():
    bare = write("a.yaml", yaml_deck("3 Effect Veiler", "Raigeki"))
    assert [(each["name"], each["copies"]) for each in run_json("odds", bare)["groups"]][3:] == [
        ("hand-trap", 3),
        ("board-breaker", 1),
    ]
    own = write("b.yaml", yaml_deck("3 Effect Veiler", "Raigeki", head="groups: {handtraps: [Raigeki]}\n"))
    assert run_json("odds", own, "handtraps")["fraction"] == "1/8"


def test_tune_says_why_a_card_adds_nothing():
    deck = write("a.yaml", yaml_deck("2 Sangan", "2 Fissure"))
    assert (
        "Fissure is in no group" in run("tune", deck, "Sangan", "--vary", "Sangan=0-3", "--vary", "Fissure=0-3").stderr
    )


def test_a_genesys_sheet_has_the_points_and_reads_back():
    run("sheet", write("a.yaml", yaml_deck("2 Pot of Greed")), "-f", "genesys", "-d", DAY, "-o", "a.pdf")
    text = PdfReader("a.pdf").pages[0].extract_text()
    assert "60 of 100 points" in text and "Pot of Greed: 30 points each" in text
    (deck,) = run_json("check", "a.pdf", "-f", "genesys", "-d", DAY)["decks"]
    assert (deck["points"], deck["findings"]) == (60, [])


def test_a_command_sets_the_skill():
    path = write("a.yaml", "format: speed\nmain: [Kuriboh]\n")
    assert "Did you mean" in run("skill", path, "Dragon Caler").stderr
    run("skill", path, "dragon", "caller")
    assert "skill: Dragon Caller" in path.read_text()
    run("skill", path, "none")
    assert deckcheck.load_deck(path).skill is None
    assert "has no Skills" in run("skill", write("b.yaml", yaml_deck()), "Dragon Caller").stderr


def test_a_picture_names_the_skill_and_does_not_count_it(monkeypatch):
    drawn = []
    monkeypatch.setattr("deckcheck.workspace.pictures.draw_picture", lambda *parts: drawn.extend(parts))
    Workspace().picture(deckcheck.parse_deck("format: speed\nskill: Dragon Caller\nmain: [2 Kuriboh]"))
    assert drawn[1].endswith("Skill: Dragon Caller")
    assert len(drawn[2]["main"]) == 2


def test_an_extra_deck_monster_is_offered_only_if_the_deck_has_its_materials():
    wanted = "Yuki-Onna, the Absolute Zero Mayakashi"
    decks = [Deck(["Sangan"] * 3 + [name] * 4) for name in ("Kuriboh", "Mezuki")]
    offered = [Workspace().suggest(deck, like="Apollousa", limit=99).to_dict() for deck in decks]
    assert [wanted in names_in(each) for each in offered] == [False, True]


def test_a_pile_that_is_not_there_is_an_error():
    result = run("suggest", BLUE_EYES, "--from", "nope")
    assert (result.exit_code, result.stdout) == (2, "")


def test_each_deck_of_a_pile_goes_by_its_own_game():
    assert "unknown" not in run("meta", LEGAL).stderr
