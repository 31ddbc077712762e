"""Times a running server: `python benchmarks/server.py FOLDER`. Needs Linux and wrk.

The checks are of the YDK files under FOLDER, and the searches are of their cards' names, a letter at a time.
"""

import argparse
import os
import random
import re
import subprocess
import sys
import threading
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles
from string import ascii_lowercase
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

import odds
import workload
from measuring import ROOT, install_quickly

import deckcheck

MOST_MILLISECONDS, LEAST_CHECKS, MOST_MEGABYTES, MOST_GROWTH = 30, 200, 300, 0.5
CHECKS, NAMES, LETTERS = 2000, 100, 12
SECONDS_TO_SETTLE = 5
_WRK_SCRIPT = """
local requests, at = {}, 0
function init(arguments)
  for path in io.lines(arguments[1]) do
    local file = io.open(path, "rb")
    requests[#requests + 1] = wrk.format("POST", nil, nil, file:read("*a"))
    file:close()
  end
end
function request()
  at = at % #requests + 1
  return requests[at]
end
"""


class Call(NamedTuple):
    address: str
    body: bytes | None


class Row(NamedTuple):
    work: str
    measured: str
    bound: str = ""
    holds: bool = True

    def __str__(self) -> str:
        return f"| {self.work} | {self.measured}{'' if self.holds else ', over its bound'} | {self.bound} |"


def call_to(route: str, body: bytes | None = None, **query: object) -> Call:
    return Call(f"/api/v1/{route}?{urlencode({'date': workload.DAY, **query})}", body)


class Served:
    def __init__(self, process: subprocess.Popen[str]) -> None:
        self._pid, self.root = process.pid, urlsplit(process.stdout.readline().strip()).netloc

    def megabytes(self, field: str = "VmRSS") -> float:
        return int(re.findall(rf"{field}:\s*(\d+)", Path(f"/proc/{self._pid}/status").read_text())[0]) * 1024 / 1e6

    def timed(self, call: Call, connection: HTTPConnection, client: str) -> tuple[int, float]:
        """The status, and the milliseconds to the reply's last byte."""
        headers, began = {"X-Forwarded-For": client, "Accept-Encoding": "gzip"}, time.perf_counter()
        connection.request("GET" if call.body is None else "POST", call.address, call.body, headers)
        (reply := connection.getresponse()).read()
        return reply.status, 1000 * (time.perf_counter() - began)

    def latency(self, work: str, calls: Sequence[Call], is_bound: bool = True) -> Row:
        with closing(HTTPConnection(self.root)) as connection:
            statuses, times = zip(*(self.timed(call, connection, "192.0.2.1") for call in calls), strict=True)
        assert set(statuses) == {200}, Counter(statuses)
        p95 = quantiles(times, n=20)[-1]
        measured = f"{p95:.1f} ms; median {median(times):.1f}, slowest {max(times):.0f}"
        return Row(
            work, measured, f"{MOST_MILLISECONDS} ms" if is_bound else "", p95 <= MOST_MILLISECONDS or not is_bound
        )

    @contextmanager
    def kept_busy(self, call: Call, clients: int) -> Iterator[None]:
        """That many other clients repeat a call until the block ends. Among so many, it may run out of time."""
        ended = threading.Event()
        with closing(HTTPConnection(self.root)) as connection:
            assert self.timed(call, connection, "198.51.100.0")[0] == 200

        def repeat(client: str) -> None:
            with closing(HTTPConnection(self.root)) as connection:
                while not ended.is_set():
                    self.timed(call, connection, client)

        threads = [threading.Thread(target=repeat, args=(f"198.51.100.{number}",)) for number in range(clients)]
        for thread in threads:
            thread.start()
        try:
            time.sleep(SECONDS_TO_SETTLE)
            yield
        finally:
            ended.set()
            for thread in threads:
                thread.join()

    def checks_a_second(self, work: Path, decks: Sequence[Path], seconds: int) -> float:
        (script := work / "checks.lua").write_text(_WRK_SCRIPT)
        (paths := work / "decks.txt").write_text("".join(f"{deck}\n" for deck in decks))
        address = f"http://{self.root}{call_to('check').address}"
        line = ["wrk", "-t1", "-c8", f"-d{seconds}s", "--timeout", "30s", "-s", script, address, "--", paths]
        output = subprocess.run(line, capture_output=True, text=True, check=True).stdout
        assert "Non-2xx" not in output and "Socket errors" not in output, output
        return float(re.findall(r"Requests/sec:\s*([\d.]+)", output)[0])


@contextmanager
def served(command: Path, *options: str | Path) -> Iterator[Served]:
    line = [command, "serve", "--port", "0", "--no-browser", "--rate", "100000", *options]
    with subprocess.Popen(line, stdout=subprocess.PIPE, text=True) as process:
        try:
            server = Served(process)
            time.sleep(SECONDS_TO_SETTLE)
            yield server
        finally:
            process.terminate()


def keystrokes(names: Sequence[str], format: str) -> list[Call]:
    starts = (name[:length].lower() for name in names for length in range(1, min(len(name), LETTERS) + 1))
    return [call_to("cards", q=start, format=format) for start in starts]


def rows(work: Path, paths: list[Path], seconds: int) -> Iterator[Row]:
    workspace, chance = deckcheck.Workspace(), random.Random(1)
    chance.shuffle(paths)
    decks = [report.deck for report in workspace.check_paths(paths).reports if report.status != "unreadable"]
    cards = workspace.ruleset(decks[0]).cards
    played = sorted({card.name for deck in decks for ref in deck.main if (card := cards.by_ref[ref])})
    checks = [call_to("check", path.read_bytes()) for path in islice(cycle(paths), CHECKS)]
    typed = [call_to("check", workspace.convert(deck, "text").text.encode()) for deck in decks]
    spells = odds.deck_file(work / "spells.yaml", [*odds.SPELLS[1] * 3, *odds.SAMPLE.main][:40]).read_bytes()
    riddles = "".join(f"1 {first} {second}\n" for first in "sd" for second in ascii_lowercase).encode()

    with served(install_quickly(work / "venv", ROOT) / "deckcheck") as server:
        yield server.latency("A check of a YDK file", checks)
        yield server.latency("A check of a typed list", typed)
        yield server.latency("A search, at each keystroke", keystrokes(chance.sample(played, NAMES), "tcg"))
        yield server.latency("The same in `edison`", keystrokes(chance.sample(played, NAMES), "edison"))
        rates, sizes = [], []
        for _ in range(3):
            rates.append(server.checks_a_second(work, paths, seconds))
            sizes.append(server.megabytes())
        rate, growth = median(rates), sizes[-1] - sizes[0]
        pace = f"{rate:.0f} a second; from {min(rates):.0f} to {max(rates):.0f}"
        yield Row("Sustained checks", pace, f"{LEAST_CHECKS} a second", rate >= LEAST_CHECKS)
        memory, bound = f"{max(sizes):.0f} MB, growing by {growth:.1f}", f"{MOST_MEGABYTES} MB, by {MOST_GROWTH}"
        yield Row("Memory meanwhile", memory, bound, max(sizes) <= MOST_MEGABYTES and growth <= MOST_GROWTH)
        with server.kept_busy(call_to("odds", spells, condition=odds.SIX_GROUPS, draw_spells=1), clients=6):
            yield server.latency("A check, while six clients ask for long odds", checks)
        with server.kept_busy(call_to("check", riddles), clients=1):
            yield server.latency("A check, while one client sends lists of unknown names", checks)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("real", type=Path, metavar="FOLDER")
    parser.add_argument("--seconds", type=int, default=30, help="The length of each of wrk's three runs. Default: 30.")
    arguments, holds = parser.parse_args(), True
    if not (paths := sorted(arguments.real.resolve().rglob("*.ydk"))):
        parser.error(f"There is no YDK file under {arguments.real}.")
    with TemporaryDirectory() as folder:
        os.environ.update(DECKCHECK_HOME=str(Path(folder, "home")), DECKCHECK_OFFLINE="1")
        print("| Work | Measured | Bound |\n|---|---|---|")
        for row in rows(Path(folder), paths, arguments.seconds):
            print(row, flush=True)
            holds &= row.holds
    sys.exit(0 if holds else "A figure is over its bound.")


if __name__ == "__main__":
    main()
