"""Times an event's desk: 8,000 players hand in, 50 at once, while a judge's page is open. Needs Linux and Chromium."""

import argparse
import json
import os
import shutil
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import workload
from measuring import ROOT, install_quickly
from playwright.sync_api import Page, sync_playwright
from server import Row, Served, served

import deckcheck

AT_ONCE, MOST_MILLISECONDS, MOST_MEGABYTES = 50, 300, 500
PHONE_SLOWNESS = 4
_TIMED_SEARCH = """(text) => new Promise((resolve) => {
  const [box, began] = [document.querySelector("#search"), performance.now()];
  box.value = text;
  box.dispatchEvent(new Event("input", { bubbles: true }));
  requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - began)));
})"""


def hand_in(server: Served, bodies: list[bytes]) -> list[float]:
    """One after the other, with no pause. Gives the milliseconds of each."""
    times = []
    with closing(HTTPConnection(server.root)) as connection:
        for body in bodies:
            began = time.perf_counter()
            connection.request("POST", "/api/v1/events/cup/entries", body, {"Content-Type": "application/json"})
            answer = (reply := connection.getresponse()).read()
            assert reply.status == 201, answer
            times.append(1000 * (time.perf_counter() - began))
    return times


def follow_board(server: Served, key: str, until: list[object]) -> None:
    """Asks as a judge's page does, until the list is filled."""
    cursor = ""
    with closing(HTTPConnection(server.root)) as connection:
        while not until:
            connection.request(
                "GET", f"/api/v1/events/cup/board?since={cursor}", headers={"Authorization": f"Bearer {key}"}
            )
            cursor = json.load(connection.getresponse())["cursor"]
            time.sleep(3)


def phone_rows(page: Page, address: str, players: int) -> Iterator[Row]:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": PHONE_SLOWNESS})
    began = time.perf_counter()
    page.goto(address)
    page.wait_for_selector(f"#shown >> text=/of {players:,}/", timeout=120_000)
    yield Row("The judges' page opens on a phone", f"{time.perf_counter() - began:.1f} s")
    texts = [text[:end] for text in ("player 7312", "0000004071", "dragon") for end in range(1, len(text) + 1)]
    times = [page.evaluate(_TIMED_SEARCH, text) for text in texts]
    yield Row("A keystroke in its search", f"median {median(times):.0f} ms, slowest {max(times):.0f}")


def rows(work: Path, players: int) -> Iterator[Row]:
    workspace, numbers = deckcheck.Workspace(), range(players)
    (roster := work / "roster.csv").write_text("Name,ID\n" + "".join(f"Player {n},{n + 1:010}\n" for n in numbers))
    key = workspace.new_event(work / "cup.event", "Cup", roster=roster, format="tcg", date=workload.DAY).judge_key
    rules = workspace.ruleset(deckcheck.Deck(), format="tcg", date=workload.DAY)
    texts = workload.texts(rules, 2 * players, "ydk")
    legal = (text for number, text in enumerate(texts) if number % 10 != 9)
    bodies = [
        json.dumps({"name": f"Player {n}", "player_id": f"{n + 1:010}", "deck": next(legal)}).encode() for n in numbers
    ]

    with served(install_quickly(work / "venv", ROOT) / "deckcheck", "--event", work / "cup.event") as server:
        with ThreadPoolExecutor(AT_ONCE + 1) as pool:
            times: list[float] = []
            judging, began = pool.submit(follow_board, server, key, times), time.perf_counter()
            shares = list(pool.map(lambda first: hand_in(server, bodies[first::AT_ONCE]), range(AT_ONCE)))
            pace = players / (time.perf_counter() - began)
            times.extend(each for share in shares for each in share)
            judging.result()
        slow = quantiles(times, n=20)[-1]
        measured = f"{slow:.0f} ms; median {median(times):.0f}, slowest {max(times):.0f}; {pace:.0f} a second"
        yield Row(f"Handing in, {AT_ONCE} at once", measured, f"{MOST_MILLISECONDS} ms", slow <= MOST_MILLISECONDS)
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(viewport={"width": 375, "height": 740}, is_mobile=True)
            yield from phone_rows(page, f"http://{server.root}/events/cup/judge#key={key}", players)
        peak = server.megabytes("VmHWM")
        yield Row("The server's memory at its peak", f"{peak:.0f} MB", f"{MOST_MEGABYTES} MB", peak <= MOST_MEGABYTES)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=8000)
    players, holds = parser.parse_args().players, True
    with TemporaryDirectory() as folder:
        os.environ.update(DECKCHECK_HOME=str(Path(folder, "home")), DECKCHECK_OFFLINE="1")
        print("| Work | Measured | Bound |\n|---|---|---|")
        for row in rows(Path(folder), players):
            print(row, flush=True)
            holds &= row.holds
    sys.exit(0 if holds else "A figure is over its bound.")


if __name__ == "__main__":
    main()
