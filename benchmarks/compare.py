"""Times deckcheck beside ydeck, and prints each row when it is ready. Needs Node and npm."""

import argparse
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import workload
from measuring import ROOT, Command, Cost, install, interleaved, measure

from deckcheck.formats.request import RulesRequest
from deckcheck.store.data import Data

DECKS = 10_000
MEGABYTES = 150


class Row(NamedTuple):
    work: str
    cost: Cost
    peer: str
    peer_cost: Cost
    most_times: float
    most_megabytes: int | None = None

    def holds(self) -> bool:
        return self.cost.is_within(self.most_times * self.peer_cost.seconds, self.most_megabytes)

    def __str__(self) -> str:
        ratio = f"{self.cost.seconds / self.peer_cost.seconds:.2f}×{'' if self.holds() else ', over its bound'}"
        bound = f"{self.most_times}×" + (f", {self.most_megabytes} MB" if self.most_megabytes else "")
        return f"| {self.work} | {self.cost} | {self.peer}: {self.peer_cost} | {ratio} | {bound} |"


class Comparison:
    def __init__(self, work: Path, is_quick: bool) -> None:
        self.work, self.is_quick = work, is_quick
        self.runs_of_one, self.runs_of_many = (11, 2) if is_quick else (41, 7)
        self.environment = {"DECKCHECK_OFFLINE": "1", "XDG_DATA_HOME": str(work / "fresh-home")}
        os.environ["DECKCHECK_HOME"] = str(work / "home")
        rules = {name: Data().catalog().ruleset(RulesRequest(name, workload.DAY)) for name in ("tcg", "open")}
        self.rules = rules["tcg"]
        for name, ruleset in rules.items():
            workload.write_ydeck_index(ruleset, work / f"{name}.json")
        subprocess.run(["npm", "install", "--silent", "--prefix", work, "ydeck@0.2.10"], check=True)
        for script in ("ydeck_check.js", "ydeck_index.js", "ydeck_call.js"):
            shutil.copy(ROOT / "benchmarks" / script, work)
        self.deckcheck = install(work / "venv")

    def ours(self, path: Path, format: str = "tcg") -> Command:
        return [self.deckcheck, "check", path, "--date", workload.DAY, "--format", format]

    def beside_ydeck(self, path: Path, runs: int, ydecks_path: Path, format: str = "tcg") -> tuple[Cost, Cost]:
        theirs = ["node", self.work / "ydeck_check.js", self.work / f"{format}.json", ydecks_path]
        costs = interleaved({"ours": self.ours(path, format), "theirs": theirs}, self.environment, runs)
        return costs["ours"], costs["theirs"]

    def rows(self, real_decks: Path | None) -> Iterator[Row]:
        (one,) = workload.write_files(self.work / "one", workload.texts(self.rules, 1, "ydk"), "ydk").iterdir()
        ours, theirs = self.beside_ydeck(one, self.runs_of_one, one)
        yield Row("One YDK deck", ours, "ydeck", theirs, 1.5)
        yield from self._made_up_rows()
        if real_decks:
            yield from self._real_rows(real_decks)

    def _made_up_rows(self) -> Iterator[Row]:
        texts, plain = list(workload.texts(self.rules, DECKS, "ydk")), self.work / "ydk-0"
        for number, (title, restyle) in enumerate(workload.ydk_styles(self.rules).items()):
            folder = workload.write_files(self.work / f"ydk-{number}", map(restyle, texts), "ydk")
            # ydeck refuses a comment below #main, so it is always given the plain files.
            ours, theirs = self.beside_ydeck(folder, self.runs_of_many, plain)
            require(len(illegal(ours)) == DECKS // 10 and illegal(ours) == illegal(theirs))
            yield Row(f"10,000 YDK decks{title}", ours, "ydeck", theirs, 2, MEGABYTES)
            if self.is_quick:
                return
        folder = workload.write_files(self.work / "yaml", workload.texts(self.rules, DECKS, "yaml"), "yaml")
        ours, theirs = self.beside_ydeck(folder, 3, plain)
        require(illegal(ours) == illegal(theirs))
        yield Row("10,000 YAML decks", ours, "ydeck on YDK", theirs, 10)
        folder = workload.write_files(self.work / "large", texts * 10, "ydk")
        costs = interleaved({"large": self.ours(folder), "plain": self.ours(plain)}, self.environment, 3)
        require(len(illegal(costs["large"])) == DECKS)
        yield Row("100,000 YDK decks", costs["large"], "our 10,000", costs["plain"], 11, 500)

    def _real_rows(self, source: Path) -> Iterator[Row]:
        """Old decks break many of today's limits, so they are timed without a list too."""
        files = [file.read_bytes() for file in sorted(source.rglob("*.ydk"))]
        copies = list(islice(cycle(files), DECKS))
        folder = workload.write_files(self.work / "real", copies, "ydk")
        plain = workload.write_files(self.work / "real-plain", map(workload.without_comments, copies), "ydk")
        for format in ("open", "tcg"):
            ours, theirs = self.beside_ydeck(folder, self.runs_of_many, plain, format)
            # The two have different rules, so here it is only required that both judge every file.
            verdicts = (
                re.findall(r"\.ydk: (?:legal|illegal|needs review|unreadable)", c.output) for c in (ours, theirs)
            )
            require(all(len(found) == DECKS for found in verdicts))
            errors = ours.output.count(": error[")
            title = f"10,000 real decks, copied from {len(files):,} files, with {errors:,} errors in `{format}`"
            yield Row(title, ours, "ydeck", theirs, 2, MEGABYTES)

    def first_run(self) -> Cost:
        return measure(self.ours(ROOT / "sample_decks/illegal/burn.ydk"), self.environment)

    def library_call(self) -> str:
        """Each script prints its median time in microseconds."""
        folder = self.work / "ydk-0"
        python, script = self.deckcheck.with_name("python"), ROOT / "benchmarks/library_call.py"
        ours = float(measure([python, script, folder, workload.DAY], self.environment, [0]).output)
        node = ["node", self.work / "ydeck_call.js", self.work / "tcg.json", folder]
        theirs = float(measure(node, self.environment, [0]).output)
        return f"| One library call | {ours:.0f} µs | ydeck: {theirs:.0f} µs | {ours / theirs:.1f}× | |"


def illegal(cost: Cost) -> list[str]:
    return re.findall(r"(\d+)\.\w+: illegal", cost.output)


def require(verdicts_agree: bool) -> None:
    if not verdicts_agree:
        sys.exit("The verdicts differ, so the times would mean nothing.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="Make fewer runs, of the main rows only.")
    parser.add_argument("--real", type=Path, metavar="FOLDER", help="Also time the YDK files under this folder.")
    arguments = parser.parse_args()
    if arguments.real and not any(arguments.real.rglob("*.ydk")):
        parser.error(f"There is no YDK file under {arguments.real}.")
    with TemporaryDirectory() as folder:
        print("Installing deckcheck and ydeck ...", file=sys.stderr)
        comparison = Comparison(Path(folder), arguments.quick)
        first = comparison.first_run()
        print("| Work | deckcheck | Against | Ratio | Bound |\n|---|---|---|---|---|")
        print(f"| First run after an install | {first} | | | 2 s |", flush=True)
        holds = first.seconds <= 2
        for row in comparison.rows(arguments.real):
            print(row, flush=True)
            holds &= row.holds()
        print(comparison.library_call())
    sys.exit(0 if holds else "A figure is over its bound.")


if __name__ == "__main__":
    main()
