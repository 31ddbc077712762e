import compileall
import gc
import shutil
import socket
from functools import cache
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from kit import CARDS, ROOT, SHARED, TODAY, require
from mirror import Mirror
from small_pool import make_package, use_data_of

from deckcheck.cards.index import CardIndex
from deckcheck.formats.games.table import GAMES
from deckcheck.store import bundle, compiler

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")


def pytest_configure():
    # Where Python is told to write no bytecode, each process that a test starts would compile the package again.
    compileall.compile_dir(ROOT / "deckcheck", quiet=2)


def pytest_collection_finish():
    """Keeps the garbage collector from walking the tests and the card tables over and over."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session", autouse=True)
def built_once():
    """What depends only on the bundled data, and is never changed, is shared. Fetched cards get their own."""
    bundled_index, make_matcher, compile_game = bundle.PREBUILT_INDEX, CardIndex._matcher, compiler.compile_game_index

    def matcher(cards, language):
        _, _, file = cards._row("PRAGMA database_list")
        return CARDS.matchers[language] if Path(file) == bundled_index else make_matcher(cards, language)

    @cache
    def bundled_game_index(name, fingerprint, data_folder):
        return compile_game(GAMES[name], fingerprint)

    def game_index(game, fingerprint, stored=None):
        if stored:
            return compile_game(game, fingerprint, stored)
        return bundled_game_index(game.name, fingerprint, bundle.DATA)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(CardIndex, "_matcher", matcher)
        patch.setattr(compiler, "compile_game_index", game_index)
        yield


@pytest.fixture(autouse=True)
def isolated(tmp_path, tmp_path_factory, monkeypatch):
    """Every test has an empty working folder, an empty data folder, a fixed day and no network."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DECKCHECK_HOME", str(tmp_path_factory.mktemp("data") / "home"))
    monkeypatch.setenv("DECKCHECK_OFFLINE", "1")
    monkeypatch.setenv("DECKCHECK_TODAY", TODAY)
    for name in ("DECKCHECK_MIRROR", "DECKCHECK_LANG", "NO_COLOR", "FORCE_COLOR", "GITHUB_STEP_SUMMARY"):
        monkeypatch.delenv(name, raising=False)
    look_up = socket.getaddrinfo

    def loopback_only(host, *arguments, **options):
        assert host in ("127.0.0.1", "localhost"), f"a test tried to reach {host}"
        return look_up(host, *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", loopback_only)


@pytest.fixture(scope="session")
def shared():
    require(SHARED.is_dir(), "needs the source snapshots and real decks in ../shared")
    return SHARED


@pytest.fixture(scope="session")
def small_package(tmp_path_factory):
    make_package(folder := tmp_path_factory.mktemp("small"))
    return folder


@pytest.fixture
def small_pool(small_package, monkeypatch):
    """In this process, the bundled data is that of small_pool.py. It is shared, so never write to it."""
    use_data_of(small_package, monkeypatch)


@pytest.fixture
def small_checkout(small_package, tmp_path):
    """The test's own copy of the package with that data, for a process that runs in it."""
    return shutil.copytree(small_package, tmp_path / "copy")


@pytest.fixture
def mirror(monkeypatch):
    with Mirror() as server:
        monkeypatch.setenv("DECKCHECK_OFFLINE", "0")
        monkeypatch.setenv("DECKCHECK_MIRROR", server.url)
        monkeypatch.setenv("DECKCHECK_TODAY", server.today)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        # A busy machine must not turn a refresh into a time-out.
        monkeypatch.setattr("deckcheck.sources.refresh.REQUEST_SECONDS", 120)
        monkeypatch.setattr("deckcheck.sources.refresh.WAIT_SECONDS", 120)
        yield server
