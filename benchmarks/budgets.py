"""Times everything else that has a budget: `python benchmarks/budgets.py SOURCES`.

SOURCES is the folder that the data is rebuilt from. Its `upstream/` is served on loopback.
"""

import runpy
import socket
import sys
import threading
import zipfile
from collections.abc import Iterator
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

import workload
from measuring import ROOT, Cost, install, interleaved, measure

from deckcheck.cards.card import Card
from deckcheck.formats.request import RulesRequest
from deckcheck.store.data import Data
from deckcheck.store.home import Home

GOAT = ROOT / "sample_decks/legal/goat-control.yaml"
EIGHT_GROUPS = "(g0 >= 2 and g1 or g2 == 1) and (g3 >= 2 or not g4) and (g5 <= 2 and g6 or g7 >= 3)"


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


def deck_with_groups(cards: list[Card]) -> str:
    """60 different cards, of which no two are in the same groups. That is the most work for `odds`."""
    codes = [card.passcode for card in cards if card.passcode and card.home == "main"][:60]
    groups = [[code for at, code in enumerate(codes) if (at * 37 + 11) >> bit & 1] for bit in range(8)]
    return f"main: {codes}\ngroups:\n" + "".join(f"  g{bit}: {group}\n" for bit, group in enumerate(groups))


def costs(work: Path, upstream: Path) -> Iterator[tuple[str, Cost, float | None, int | None]]:
    """Each piece of work with its cost, and its budget in seconds and megabytes."""
    deckcheck = install(work / "venv")
    offline = {"DECKCHECK_HOME": str(work / "home"), "DECKCHECK_OFFLINE": "1"}

    def typical(*arguments: str | Path) -> Cost:
        return interleaved({"only": [deckcheck, *arguments]}, offline, 5)["only"]

    def online(port: int) -> dict[str, str]:
        return {"DECKCHECK_HOME": str(work / "home"), "DECKCHECK_MIRROR": f"http://127.0.0.1:{port}"}

    with socket.create_server(("127.0.0.1", 0)) as silent:
        waiting = measure([deckcheck, "check", GOAT, "-f", "tcg"], online(silent.getsockname()[1]))
    assert "timed out" in waiting.output
    yield "`check` while the list server is silent", waiting, 3, None
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=str(upstream))) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield "`update` with the 86 MB of cards", measure([deckcheck, "update"], online(server.server_port)), 30, 400
        server.shutdown()

    yield "`when`", typical("when", GOAT, "-f", "tcg", "--json"), 1, None
    yield "`search` with typos", typical("search", "blu eyes whte", "--json"), 0.5, None
    yield "`search --text`", typical("search", "--text", "draw 2 cards", "--json"), 0.5, None
    rules = Data(Home(work / "unused")).catalog().ruleset(RulesRequest("tcg", workload.DAY))
    (work / "groups.yaml").write_text(deck_with_groups(list(rules.cards.deck_cards())))
    yield "`odds`, eight overlapping groups in 60 cards", typical("odds", work / "groups.yaml", EIGHT_GROUPS), 1, None

    refusals = []
    hostile = runpy.run_path(str(ROOT / "tests/support/hostile.py"))
    texts = (text.encode() for text, _ in hostile["OVER_A_LIMIT"].values())
    for content in chain(texts, (make() for make, _ in hostile["ENTRIES_OVER_A_LIMIT"].values())):
        (work / "hostile").write_bytes(content)
        refusals.append(measure([deckcheck, "check", work / "hostile"], offline, statuses=(2,)))
    worst = Cost(max(cost.seconds for cost in refusals), max(cost.megabytes for cost in refusals), "")
    yield f"The worst of {len(refusals)} files past a limit", worst, 1, 256

    workload.write_files(work / "event", workload.texts(rules, 4000, "ydk"), "ydk")
    with zipfile.ZipFile(work / "event.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for path in (work / "event").iterdir():
            archive.write(path, path.name)
    page = typical("check", work / "event.zip", "-d", workload.DAY, "--output-format", "html")
    yield "A zip of 4,000 decks to HTML", page, None, None


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with TemporaryDirectory() as folder:
        results = list(costs(Path(folder), Path(sys.argv[1], "upstream")))
    print("| Work | Measured | Budget |\n|---|---|---|")
    for title, cost, seconds, megabytes in results:
        budget = ", ".join(f"{most} {unit}" for most, unit in ((seconds, "s"), (megabytes, "MB")) if most)
        print(f"| {title} | {cost} | {budget} |")
    if not all(cost.is_within(seconds, megabytes) for _, cost, seconds, megabytes in results):
        sys.exit("A figure is over its budget.")
