"""Times the entries of a large event: `python benchmarks/events.py FORM.pdf`, with a copy of Konami's form."""

import csv
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import openpyxl
import workload
from measuring import Cost, install, interleaved, measure

from deckcheck import Workspace
from deckcheck.formats.request import RulesRequest
from deckcheck.store.data import Data
from deckcheck.store.home import Home

ROWS, FORMS = 4000, 300


def write_sheets(decks: Path) -> dict[str, Path]:
    rows = [["Timestamp", "Email Address", "Name", "Konami ID", "Deck list"]]
    for number, path in enumerate(sorted(decks.iterdir()), 1):
        who = [f"player{number}@example.org", f"Player {number}", f"{number:010}"]
        rows.append(["2026-05-30 10:00:00", *who, path.read_text()])
    sheets = {"CSV": decks.with_suffix(".csv"), "xlsx": decks.with_suffix(".xlsx")}
    with sheets["CSV"].open("w", newline="") as file:
        csv.writer(file).writerows(rows)
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in rows:
        sheet.append(row)
    book.save(sheets["xlsx"])
    return sheets


def results(work: Path, form: str) -> Iterator[tuple[str, Cost, str, bool]]:
    check = [install(work / "venv"), "check", "-d", workload.DAY, "-q"]
    offline = {"DECKCHECK_HOME": str(work / "home"), "DECKCHECK_OFFLINE": "1"}
    rules = Data(Home(work / "unused")).catalog().ruleset(RulesRequest("tcg", workload.DAY))
    for file_format in ("ydke", "ydk", "text"):
        workload.write_files(work / file_format, workload.texts(rules, ROWS, file_format), file_format)
        sheets = write_sheets(work / file_format)
        costs = interleaved(
            {name: [*check, path] for name, path in {"": work / file_format, **sheets}.items()}, offline, 5
        )
        files = costs.pop("")
        for name, cost in costs.items():
            assert cost.output.count("[forbidden]") == files.output.count("[forbidden]") > 0
            ratio = cost.seconds / files.seconds
            yield (
                f"{ROWS:,} rows of {file_format} in {name}",
                cost,
                f"{ratio:.2f}× the files' time; at most 2×",
                ratio <= 2,
            )
    (work / "forms").mkdir()
    workspace = Workspace(work / "unused")
    for number, path in enumerate(sorted((work / "ydk").iterdir())[:FORMS], 1):
        target = work / f"forms/{number}.pdf"
        workspace.sheet([path], target, player=f"Player {number}", form=form, force=True, date=workload.DAY)
    cost = measure([*check, work / "forms"], offline)
    yield f"{FORMS} filled forms", cost, "30 s, 500 MB", cost.is_within(30, 500)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    print("| Work | Measured | Budget |\n|---|---|---|")
    is_within = True
    with TemporaryDirectory() as folder:
        for title, cost, budget, fits in results(Path(folder), sys.argv[1]):
            print(f"| {title} | {cost} | {budget} |", flush=True)
            is_within &= fits
    if not is_within:
        sys.exit("A figure is over its budget.")
