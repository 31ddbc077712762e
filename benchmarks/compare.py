"""Times deckcheck beside ydeck: `python benchmarks/compare.py`. Needs Node and npm."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import workload
from measuring import ROOT, Command, Cost, install, interleaved, measure

from deckcheck.formats.request import RulesRequest
from deckcheck.store.data import Data

DECKS = 10_000


def prepare(work: Path) -> None:
    subprocess.run(["npm", "install", "--silent", "--prefix", work, "ydeck@0.2.10"], check=True)
    shutil.copy(ROOT / "benchmarks/ydeck_check.js", work)
    os.environ["DECKCHECK_HOME"] = str(work / "home")
    rules = Data().catalog().ruleset(RulesRequest("tcg", workload.DAY))
    workload.write_ydeck_index(rules, work / "index.json")
    for name, count, file_format in (("ydk", DECKS, "ydk"), ("yaml", DECKS, "yaml"), ("large", 10 * DECKS, "ydk")):
        workload.write_decks(rules, work / name, count, file_format)


def illegal(cost: Cost) -> list[str]:
    return re.findall(r"(\d+)\.\w+: illegal", cost.output)


def compare(work: Path) -> bool:
    """True if every figure is within its bound."""
    prepare(work)
    deckcheck = install(work / "venv")
    environment = {"DECKCHECK_OFFLINE": "1", "DECKCHECK_HOME": str(work / "fresh-home")}

    def ours(path: str) -> Command:
        return [deckcheck, "check", work / path, "--date", workload.DAY]

    def theirs(path: str) -> Command:
        return ["node", work / "ydeck_check.js", work / "index.json", work / path]

    first = measure(ours("ydk/000000.ydk"), environment)
    one = interleaved({"ours": ours("ydk/000000.ydk"), "theirs": theirs("ydk/000000.ydk")}, environment, 41)
    commands = {"ours": ours("ydk"), "theirs": theirs("ydk"), "yaml": ours("yaml"), "large": ours("large")}
    many = interleaved(commands, environment, 7)
    verdicts = [illegal(many[name]) for name in ("ours", "theirs", "yaml")]
    if len(verdicts[0]) != DECKS // 10 or verdicts.count(verdicts[0]) != 3 or len(illegal(many["large"])) != DECKS:
        sys.exit("The verdicts differ, so the times would mean nothing.")

    rows = (
        ("One YDK deck", one["ours"], "ydeck", one["theirs"], 2, None),
        ("10,000 YDK decks", many["ours"], "ydeck", many["theirs"], 2, 150),
        ("100,000 YDK decks", many["large"], "our 10,000", many["ours"], 11, 500),
        ("10,000 YAML decks", many["yaml"], "ydeck on YDK", many["theirs"], 10, None),
    )
    print("| Work | deckcheck | Against | Ratio | Bound |\n|---|---|---|---|---|")
    holds = first.seconds <= 2
    for title, cost, peer, base, most, megabytes in rows:
        ratio = cost.seconds / base.seconds
        holds &= cost.is_within(most * base.seconds, megabytes)
        bound = f"{most}×, {megabytes} MB" if megabytes else f"{most}×"
        print(f"| {title} | {cost} | {peer}: {base} | {ratio:.2f}× | {bound} |")
    print(f"| First run after an install | {first} | | | 2 s |")
    return holds


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        sys.exit(0 if compare(Path(folder)) else "A figure is over its bound.")
