import socket

import pytest
from hypothesis import HealthCheck, settings
from kit import SHARED, TODAY, require
from mirror import Mirror

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def isolated(tmp_path, tmp_path_factory, monkeypatch):
    """Every test has an empty working folder, an empty data folder, a fixed day and no network."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DECKCHECK_HOME", str(tmp_path_factory.mktemp("data") / "home"))
    monkeypatch.setenv("DECKCHECK_OFFLINE", "1")
    monkeypatch.setenv("DECKCHECK_TODAY", TODAY)
    for name in ("DECKCHECK_MIRROR", "NO_COLOR", "FORCE_COLOR", "GITHUB_STEP_SUMMARY"):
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
