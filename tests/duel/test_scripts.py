"""Scripts, matches, and what holds after any moves."""

import pickle
import random
from collections import Counter

import pytest
from kit import DAY, SAMPLES, run, run_json, write

import deckcheck
from deckcheck.duel.options import options_of
from deckcheck.duel.script import script_of

GOAT, MODERN = SAMPLES / "legal/goat-control.yaml", SAMPLES / "legal/blue-eyes.yaml"
LINES = [
    "next",
    "next",
    "end",
    "end",
    "resolve",
    "resolve",
    "draw",
    "mill 2",
    "shuffle",
    "token 500 0",
    "excavate 2",
    "die",
]


def random_move(duel, chance):
    if duel.winner or chance.random() < 0.35:
        return "duel" if duel.winner else "resolve" if duel.chain else chance.choice(LINES)
    near = [piece for piece in duel.pieces if piece.place in ("hand", "monsters", "spells")]
    options = options_of(duel, chance.choice(near if near and chance.random() < 0.8 else duel.pieces))
    offered = options.by_the_rules if options.by_the_rules and chance.random() < 0.8 else options.by_an_effect
    return chance.choice(chance.choice(offered).ways) if offered else "next"


@pytest.mark.parametrize("seed", range(8))
def test_random_moves_lose_no_card_overflow_no_zone_undo_and_replay(seed):
    path, workspace, chance = (GOAT, MODERN)[seed % 2], deckcheck.Workspace(), random.Random(seed)
    deck, rules = workspace.load_deck(path), {"date": DAY}
    duel = workspace.play(deck, deck, seed=seed, **rules).duel
    cards = Counter((piece.id, piece.name, piece.owner) for piece in duel.pieces)
    for _ in range(150):
        move = random_move(duel, chance)
        try:
            after = duel.after(move)
        except deckcheck.MoveRefused:
            assert isinstance(move, str), "a move that was offered"
            continue
        assert after.after("undo") == duel
        duel = after
        assert Counter((p.id, p.name, p.owner) for p in duel.pieces if p.name != "Token") == cards
        assert all(p.place == "monsters" or p.place == "spells" for p in duel.pieces if p.name == "Token")
        assert all(duel.piece(p.host).place == "monsters" for p in duel.pieces if p.place == "attached")
        for player in (1, 2):
            spells = Counter(piece.is_field_spell for piece in duel.cards(player, "spells"))
            assert len(duel.cards(player, "monsters")) <= 5 + seed % 2 and spells[False] <= 5 and spells[True] <= 1
    assert len(duel.script) > 60
    assert workspace.play(deck, deck, script=write("log.play", script_of(duel)), **rules).duel == duel
    assert pickle.loads(pickle.dumps(duel)) == duel


def test_the_sample_match_is_played_to_its_end_with_siding():
    state = run_json("play", GOAT, GOAT, "--script", SAMPLES / "scripts/goat-match.play")
    assert (state["refused"], state["match"]) == (None, {"duel": 3, "wins": [2, 1], "winner": 1})


def test_siding_card_by_card():
    deck = write("a.yaml", "main: [6 Umi]\nextra: [Fusionist]\nside: [2 Sogen, Flame Ghost]")

    def after(line):
        return run_json("play", deck, "--stacked", "--script", write("a.play", f"concede\n{line}"))

    assert after("side out Umi, Umi in 2 Sogen")["players"][0]["hand"].count("Sogen") == 1
    assert after("side out Fusionist in Flame Ghost")["players"][0]["extra"] == ["Flame Ghost"]
    for line in ("side out Umi in Flame Ghost", "side out Umi in Sogen, Sogen", "side out Umi in Fissure"):
        assert after(line)["refused"]["rule"] == "siding"


def test_a_refusal_stops_the_script_and_the_state_is_printed():
    deck = write("a.txt", "1 Sangan\n1 Trap Hole\n1 Summoned Skull\n3 Fissure")
    arguments = ["play", deck, "--stacked", "--script", write("a.play", "set Trap  # why\n\n# now\nsummon Skull\nend")]
    state, result = run_json(*arguments), run(*arguments)
    assert (state["refused"]["line"], state["refused"]["rule"], state["phase"]) == (4, "tributes", "main1")
    assert state["players"][0]["spells"] == [{"name": "Trap Hole", "face_up": False}]
    assert (result.exit_code, "a.play:4: refused[tributes]" in result.stderr, "illegal" in result.stderr) == (
        1,
        True,
        True,
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("sumon Sage", 'Did you mean "summon"'), ("summon Zzz", 'No card here is called "Zzz"'),
        ("lp many", "`lp -500`"),
        ("send Sage to moon", "A card can go to"), ("search Blue", "Write more of the name"),
        ("draw -1", "`draw [N]`"),
        ("seed 4", "above the moves"), ("summon", "`summon CARD"),
    ],
)  # fmt: skip
def test_a_bad_line_is_named(line, cause):
    result = run("play", MODERN, "--stacked", "--script", write("a.play", f"next\n{line}"))
    assert (result.exit_code, "a.play:2: " in result.stderr, cause in result.stderr) == (2, True, True)


def test_a_seed_repeats_a_shuffle_and_the_opponent_can_start():
    hands = [run_json("play", MODERN, "--seed", seed)["players"][0]["hand"] for seed in (1, 1, 2)]
    assert hands[0] == hands[1] != hands[2]
    assert run_json("play", MODERN, "--second")["active"] == 2
