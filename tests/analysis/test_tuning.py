"""`tune` against trying every deck."""

from itertools import product

import pytest
from kit import CARDS, DAY, contents, filler, run, run_json, write, yaml_deck

import deckcheck
from deckcheck.analysis.tuning import tuner

GROUPS = "groups:\n  a: [Bonfire, Sangan, Kuriboh]\n  b: [Kuriboh, Umi, Pot of Greed]\n"
CONDITION = 'combo(a, b) and "Kuriboh" <= 1'
DECK = yaml_deck("Sangan", "2 Umi", "3 Sogen", "Upstart Goblin", side=["Umi"], extra=["3 Fusionist"]) + GROUPS
VARIED = ["Sangan", "Kuriboh", "Umi", "Sogen", "Pot of Prosperity"]


@pytest.mark.parametrize(
    ("format", "sizes", "draw_spells", "more"),
    [
        ("tcg", (40, 40), False, []),
        ("tcg", (40, 42), False, []),
        ("tcg", (40, 41), True, []),
        ("genesys", (40, 40), False, ["Pot of Greed"]),
    ],
)
def test_the_ranking_is_that_of_every_legal_deck(format, sizes, draw_spells, more):
    workspace, deck, names = deckcheck.Workspace(), deckcheck.parse_deck(DECK), [*VARIED[len(more) :], *more]
    rules = {"format": format, "date": DAY} | ({"points": 70} if more else {})
    now = [contents(deck)["main"].get(name, 0) for name in names]
    fixed, ranked = [ref for ref in deck.main if CARDS.label(ref) not in names], []
    for counts in product(range(4), repeat=len(names)):
        other = deck._replace(main=fixed + [name for name, n in zip(names, counts, strict=True) for _ in range(n)])
        if sizes[0] <= len(other.main) <= sizes[1] and workspace.check(other, **rules).legal:
            chance = workspace.odds(other, CONDITION, draw_spells=draw_spells, **rules).probability
            ranked.append((-chance, sum(abs(a - b) for a, b in zip(counts, now, strict=True))))
    found = workspace.tune(deck, CONDITION, names, size=sizes, draw_spells=draw_spells, top=8, **rules)
    changes = [sum(abs(a - b) for a, b in zip(c.counts.values(), now, strict=True)) for c in found.best]
    assert list(zip((-choice.probability for choice in found.best), changes, strict=True)) == sorted(ranked)[:8]
    assert (
        found.is_proven
        and found.current.probability == workspace.odds(deck, CONDITION, draw_spells=draw_spells, **rules).probability
    )


def test_json_worth_and_writing():
    path = write("a.yaml", DECK)
    answer = run_json("tune", path, '"Sangan"', "--vary", "Sangan=0-3", "--vary", "Sogen", "--write", "-d", DAY)
    assert (answer["current"], answer["best"][0]["counts"], answer["best"][0]["size"]) == (
        0.125,
        {"Sangan": 3, "Sogen": 1},
        40,
    )
    assert (
        answer["worth"]["Sangan"][:2] == pytest.approx([5 / 38, 5 / 39 * 34 / 38])
        and answer["worth"]["Sogen"] == [0] * 3
    )
    assert path.read_text() == DECK.replace("- Sangan", "- 3 Sangan").replace("3 Sogen", "1 Sogen")


def test_it_says_when_the_best_is_not_proven(monkeypatch):
    arguments = ["tune", write("a.yaml", DECK), "a", "--vary", "a=0-3", "--vary", "Sogen", "--vary", "Umi", "-d", DAY]
    proven = run_json(*arguments)
    monkeypatch.setattr(tuner, "MOST_CHOICES", 10)
    climbed = run_json(*arguments)
    assert (proven["proven"], climbed["proven"], "not proven" in run(*arguments).stdout) == (True, False, True)
    assert climbed["best"][0]["probability"] == proven["best"][0]["probability"]


@pytest.mark.parametrize(
    ("deck", "options", "message"),
    [
        (DECK, ["--vary", "Pot of Greed=1-3"], "may have only 0 of Pot of Greed"),
        (DECK + "siding: {a: {out: [Sogen], in: [Umi]}}", ["--vary", "Sogen=0"], "a siding plan takes out 1"),
        (DECK, ["--vary", "Sangan=3"], "decks of 42 to 42 cards"),
        (DECK, ["--vary", "Sangan=3-1"], "not a number or a range"),
        (DECK, ["--vary", "Fusionist"], "cannot be in the Main Deck"),
        (DECK, ["--vary", "Sangan", "--size", "30"], "has 40 to 60 cards"),
        (yaml_deck("Pot of Greed"), ["--vary", filler(1)[0]], "Pot of Greed is Forbidden"),
    ],
)
def test_refusals(deck, options, message):
    result = run("tune", write("a.yaml", deck), "monsters", *options, "-d", DAY)
    assert (result.exit_code > 0, message in result.stderr) == (True, True)
