"""Times odds, tuning and a script as whole commands: `python benchmarks/odds.py`."""

import random
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import workload
from measuring import ROOT, install, measure

import deckcheck

SAMPLE = deckcheck.load_deck(ROOT / "sample_decks/legal/blue-eyes.yaml")
CARDS = [ref for ref in dict.fromkeys(SAMPLE.main) if deckcheck.find_card(ref).name != "Trade-In"]
GROUPS = {f"g{at}": CARDS[2 * at : 2 * at + 3] for at in range(6)}
SIX_GROUPS = "combo(g0, g1) and (g2 or g3) and g4 + g5 >= 1"
SPELLS = (
    ("Upstart Goblin", "Pot of Desires", "Pot of Prosperity"),
    ("Pot of Extravagance", "Pot of Duality", "Pot of Prosperity"),
    ("Upstart Goblin", "Chicken Game", "Into the Void"),
    ("Upstart Goblin", "Allure of Darkness", "Pot of Desires"),
    ("Pot of Greed", "Graceful Charity", "Upstart Goblin"),
)
_ONE_COPY = ("Pot of Greed", "Graceful Charity")


def deck_file(path: Path, main: list[int | str]) -> Path:
    lines = [f"main: {main}", f"extra: {list(SAMPLE.extra)}", "groups:"]
    path.write_text("\n".join([*lines, *(f"  {name}: {cards}" for name, cards in GROUPS.items())]))
    return path


def commands(work: Path) -> Iterator[tuple[str, list[str | Path], float, int]]:
    """Each with its budget in seconds and its exit status."""
    codes = [card.passcode for card, _ in deckcheck.Workspace().search(deckcheck.Query(level="3"), limit=80).cards]
    singles = deck_file(work / "singles.yaml", [code for code in codes if code][:60])
    codes, chance = list(deckcheck.load_deck(singles).main), random.Random(1)
    yield "An `or` of 40 cards", ["odds", singles, " or ".join(map(str, codes[:40]))], 1, 0
    triples = " or ".join("({} and {} and {})".format(*chance.sample(codes, 3)) for _ in range(300))
    yield "Refusing an `or` of 300 triples", ["odds", singles, triples], 2, 2
    for spells in SPELLS:
        copies = [name for name in spells for _ in range(1 if name in _ONE_COPY else 3)]
        deck = deck_file(work / "spells.yaml", [*copies, *(ref for ref in SAMPLE.main if ref in CARDS)][:40])
        yield f"Six groups, with {', '.join(spells)}", ["odds", deck, SIX_GROUPS, "--draw-spells"], 2, 0
    varied = [option for ref in CARDS[:12] for option in ("--vary", f"{ref}=0-3")]
    tune = ["tune", deck_file(work / "tune.yaml", list(SAMPLE.main)), SIX_GROUPS, *varied, "--size", "40-42"]
    yield "`tune`, twelve cards over three sizes", [*tune, "-d", workload.DAY], 5, 0
    combo, script = ROOT / "sample_decks/scripts/fiendsmith.play", work / "long.play"
    moves = [line for line in combo.read_text().splitlines() if not line.startswith(("#", "seed"))]
    script.write_text(
        "\n".join(["seed 1", *moves, "1: concede", "duel 1", *moves, "2: concede", "duel 1", *moves, *["die"] * 6])
    )
    yield "`play`, a script of 100 moves", ["play", combo.with_suffix(".yaml"), "--script", script], 1, 0


if __name__ == "__main__":
    print("| Work | Measured | Budget |\n|---|---|---|")
    is_within = True
    with TemporaryDirectory() as folder:
        command, offline = install(Path(folder, "venv")), {"DECKCHECK_HOME": folder, "DECKCHECK_OFFLINE": "1"}
        for title, arguments, seconds, status in commands(Path(folder)):
            cost = measure([command, *arguments], offline, statuses=(status,))
            print(f"| {title} | {cost} | {seconds} s |", flush=True)
            is_within &= cost.is_within(seconds, None)
    if not is_within:
        sys.exit("A figure is over its budget.")
