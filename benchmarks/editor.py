"""Times the language server from an edit to its findings: `python benchmarks/editor.py`."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from measuring import ROOT

import deckcheck

sys.path.append(str(ROOT / "tests/support"))
from editor_client import Editor

BUDGET_MS = 100
NAMES = "Ash Blossom & Joyous Spring", "Nibiru, the Primal Being", "Infinite Impermanance", "Called by the Grave"
TYPED = [name[:end] for name in NAMES for end in range(1, len(name) + 1)]


def files() -> Iterator[tuple[str, str, Callable[[str], str]]]:
    """Each with its text, given what has been typed so far."""
    deck = deckcheck.load_deck(ROOT / "sample_decks/legal/swordsoul.ydk")
    for title, kind, heading, entry in (
        ("A YAML deck", "yaml", "main:\n", "  - 2 "),
        ("A YDK file", "ydk", "#main\n", ""),
        ("A typed list", "text", "\n", "2 "),
    ):
        before, _, after = deckcheck.Workspace().convert(deck, kind).text.partition(heading)
        pattern = f"{before}{heading}{entry}\0\n{after}"
        yield title, f"deck.{kind.replace('text', 'txt')}", lambda typed, text=pattern: text.replace("\0", typed)
    yield "A format file", "house.yaml", lambda typed: f"extends: tcg\nforbidden:\n  - Sangan\n  - {typed}\n"


if __name__ == "__main__":
    print("| Editing | Median | p95 |\n|---|---|---|")
    worst = 0.0
    with TemporaryDirectory() as folder:
        os.environ["DECKCHECK_HOME"] = folder
        for title, name, text_with in files():
            with closing(Editor([sys.executable, "-m", "deckcheck", "lsp"])) as editor:
                editor.open(Path(folder, name), text_with("Umi"))
                times = []
                for typed in TYPED:
                    start = perf_counter()
                    editor.edit(text_with(typed))
                    times.append(1000 * (perf_counter() - start))
            marks = quantiles(times, n=20)
            print(f"| {title} | {marks[9]:.0f} ms | {marks[18]:.0f} ms |", flush=True)
            worst = max(worst, marks[18])
    if worst > BUDGET_MS:
        sys.exit("A figure is over its budget.")
