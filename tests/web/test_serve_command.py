"""`deckcheck serve` as a real process."""

import os
import re
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest
from api_calls import BLUE_EYES, PATIENCE, client_at, document, eventually, refusal, send
from kit import require, run, write
from serving import started

from deckcheck.support.errors import InputError
from deckcheck.web import server
from deckcheck.web.settings import Settings

DRAW_SPELLS = b"".join(b"  - 3 %s\n" % name for name in (b"Graceful Charity", b"Pot of Desires", b"Upstart Goblin"))
LONG_ODDS = {"condition": "combo(starters, extenders) and handtraps = 2", "draw_spells": True, "hand": 12}


def ticks_in_group(group):
    """The CPU time of each live process."""
    ticks = {}
    for path in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            state, _, its_group, *rest = path.read_text().rpartition(")")[2].split()
            if int(its_group) == group and state != "Z":
                ticks[int(path.parent.name)] = int(rest[8])
    return ticks


@pytest.mark.parametrize(
    "url",
    ["decks.example.org", "ftp://a.example", "https://", "https://a.example:x", "https://a.example/?a", "http://a b"],
)
def test_a_bad_url_is_refused(url):
    with pytest.raises(InputError, match="Give --url"):
        Settings(url=url)


def test_bad_options_fail_before_an_address_is_printed():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        for arguments, words in (
            (["--port", port], f"Cannot listen on 127.0.0.1 at port {port}: "),
            (["--port", 0, "--url", "decks.example.org"], "Give --url"),
            (["--port", 0, "--decks", "missing"], "no such folder"),
        ):
            result = run("serve", "--no-browser", *arguments)
            assert (result.exit_code, result.stdout) == (2, "")
            assert words in result.stderr


def test_without_a_port_another_is_taken_if_the_usual_one_is(monkeypatch):
    monkeypatch.setattr(server.Server, "run", lambda self: self._socket.close())
    with socket.create_server(("127.0.0.1", 0)) as taken:
        usual = taken.getsockname()[1]
        for module in ("server", "settings"):
            monkeypatch.setattr(f"deckcheck.web.{module}.DEFAULT_PORT", usual)
        result = run("serve", "--no-browser")
    assert int(re.fullmatch(r"http://127\.0\.0\.1:(\d+)/\n", result.stdout)[1]) != usual
    assert f"port {usual} is taken" in result.stderr


@pytest.mark.slow
def test_the_printed_address_works_at_once_and_holds_the_key():
    write("decks/a.yaml", BLUE_EYES)
    with started("--decks", "decks") as (_, address):
        root, key = re.fullmatch(r"(http://127\.0\.0\.1:\d+/)decks#key=([\w-]{32})", address).groups()
        with client_at(root, headers={"Authorization": f"Bearer {key}"}) as api:
            assert document(api.get("files"))["files"][0]["name"] == "a.yaml"


@pytest.mark.slow
def test_a_helper_imports_nothing_from_the_working_folder():
    for module in ("anyio", "pickle", "yaml"):
        write(f"{module}.py", "open('imported', 'w')")
    with started(program=[sys.executable, "-P", "-m", "deckcheck"]) as (_, address), client_at(address) as api:
        document(send(api, "when", BLUE_EYES))
    assert not Path("imported").exists()


@pytest.mark.slow
@pytest.mark.parametrize("way", ["Ctrl+C", "SIGTERM"])
def test_stopping_leaves_no_helper_and_no_traceback(way):
    require(sys.platform == "linux", "needs /proc")
    with ThreadPoolExecutor() as threads, started() as (running, address), client_at(address) as api:
        document(send(api, "odds", BLUE_EYES, condition="strong"))
        (helper,) = ticks_in_group(running.pid).keys() - {running.pid}
        at_rest = ticks_in_group(running.pid)[helper]
        long = threads.submit(send, api, "odds", BLUE_EYES.replace(b"main:\n", b"main:\n" + DRAW_SPELLS), **LONG_ODDS)
        eventually(lambda: long.done() or ticks_in_group(running.pid)[helper] > at_rest + 5)
        document(send(api, "odds", BLUE_EYES, condition="strong"))
        assert len(ticks_in_group(running.pid)) == 3
        if way == "Ctrl+C":
            os.killpg(running.pid, signal.SIGINT)
        else:
            running.terminate()
        assert running.communicate(timeout=PATIENCE) == ("", "")
        assert running.returncode == (0 if way == "Ctrl+C" else -signal.SIGTERM)
        refusal(long.result(), 503)
        eventually(lambda: not ticks_in_group(running.pid))
