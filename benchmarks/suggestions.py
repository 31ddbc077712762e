"""How well and how fast `meta` and `suggest` work: `python benchmarks/suggestions.py SOURCES`.

SOURCES holds exports/labelled-decks.jsonl.gz and decks/master-duel.jsonl.gz, as docs/data.md describes.
"""

import argparse
import gzip
import json
import os
import random
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import workload
from measuring import measure
from server import Row

import deckcheck
from deckcheck import Deck, Workspace
from deckcheck.cards.names import bare

LEAST_NAMED, LEAST_FOUND = 0.85, 0.8
MOST_SECONDS, MOST_MEGABYTES, MOST_MILLISECONDS = 10, 300, 100


def records(path: Path) -> list[dict]:
    with gzip.open(path) as lines:
        return list(map(json.loads, lines))


def naming(workspace: Workspace, sources: Path) -> Iterator[Row]:
    """A name is right if it is a part of the label, or the label of it. The table was made from the even decks."""
    labelled = records(sources / "exports/labelled-decks.jsonl.gz")
    named = workspace.meta([Deck(each["main"], each["extra"]) for each in labelled]).decks
    pairs = [
        (bare(deck.archetype), bare(each["label"]).removesuffix("s"))
        for deck, each in zip(named, labelled, strict=True)
    ]
    right = [name.removesuffix("s") in label or label in name for name, label in pairs][1::2]
    share, same = (
        sum(right) / len(right),
        sum(name.removesuffix("s") == label for name, label in pairs[1::2]) / len(right),
    )
    yield Row(
        f"Archetypes of {len(right)} unseen decks",
        f"{share:.1%}; {same:.1%} word for word",
        f"{LEAST_NAMED:.0%}",
        share >= LEAST_NAMED,
    )


def finding(workspace: Workspace, sources: Path) -> Iterator[Row]:
    """Every copy of one card is taken from each deck, and the pile is the other decks of its month."""
    cards, chance, months = workspace.ruleset(Deck()).cards, random.Random(1), defaultdict(list)
    for each in records(sources / "decks/master-duel.jsonl.gz"):
        main, extra = (
            [cards.identity(name) for n, name in each.get(key, ()) for _ in range(n)] for key in ("main", "extra")
        )
        months[each["date"][:7]].append((each["date"], Deck(main, extra)))
    found: Counter[str] = Counter()
    for decks in months.values():
        for at, (day, deck) in enumerate(decks):
            hidden = chance.choice(sorted(set(deck.everything()), key=str))
            rest = Deck(*([ref for ref in section if ref != hidden] for section in deck[:2]))
            pile = [other for place, (_, other) in enumerate(decks) if place != at]
            for way, among in (("pile", pile), *((("none", None),) if at % 10 == 0 else ())):
                best = workspace.suggest(rest, among, format="master-duel", date=day).cards
                found.update([f"{way} tried", *([way] if any(each.card.ref == hidden for each in best) else [])])
    share = found["pile"] / found["pile tried"]
    yield Row(
        f"A hidden card is in the first ten, for {found['pile tried']:,} decks",
        f"{share:.1%}",
        f"{LEAST_FOUND:.0%}",
        share >= LEAST_FOUND,
    )
    yield Row(f"The same with no pile, for {found['none tried']:,}", f"{found['none'] / found['none tried']:.1%}")


def speed(workspace: Workspace, work: Path) -> Iterator[Row]:
    rules = workspace.ruleset(Deck(), date=workload.DAY)
    for count in (5000, 10_000, 20_000):
        folder = workload.write_files(work / str(count), workload.texts(rules, count, "ydk"), "ydk")
        cost = measure([sys.executable, "-m", "deckcheck", "meta", folder, "--json"], os.environ)
        holds = count != 10_000 or (cost.seconds <= MOST_SECONDS and cost.megabytes <= MOST_MEGABYTES)
        bound = f"{MOST_SECONDS} s, {MOST_MEGABYTES} MB" if count == 10_000 else ""
        yield Row(f"`meta` on {count:,} decks", f"{cost.seconds:.1f} s, {cost.megabytes:.0f} MB", bound, holds)
    *pile, times = *workload.decks(rules, 2100), []
    for deck in pile[2000:]:
        began = time.perf_counter()
        workspace.suggest(deck, pile[:2000], date=workload.DAY)
        times.append(1000 * (time.perf_counter() - began))
    slow = quantiles(times, n=20)[-1]
    measured = f"{slow:.0f} ms; median {median(times):.0f}"
    yield Row(
        "A suggestion from 2,000 loaded decks, 95th percentile",
        measured,
        f"{MOST_MILLISECONDS} ms",
        slow <= MOST_MILLISECONDS,
    )


def grammar(workspace: Workspace) -> Iterator[Row]:
    cards = workspace.ruleset(Deck()).cards
    reaches = Counter(filter(None, (cards.effects[card.key].reach for card in cards.everything)))
    shares = ", ".join(f"{count:,} {reach} ({count / reaches.total():.0%})" for reach, count in reaches.most_common())
    yield Row(f"The {reaches.total():,} cards that seem to find another", shares)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", type=Path, metavar="SOURCES")
    sources, holds = parser.parse_args().sources, True
    with TemporaryDirectory() as folder:
        os.environ.update(DECKCHECK_HOME=str(Path(folder, "home")), DECKCHECK_OFFLINE="1")
        workspace = deckcheck.Workspace()
        print("| Work | Measured | Bound |\n|---|---|---|")
        for rows in (
            naming(workspace, sources),
            finding(workspace, sources),
            grammar(workspace),
            speed(workspace, Path(folder)),
        ):
            for row in rows:
                print(row, flush=True)
                holds &= row.holds
    sys.exit(0 if holds else "A figure is over its bound.")


if __name__ == "__main__":
    main()
