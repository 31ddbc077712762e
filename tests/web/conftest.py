import pytest
from api_calls import client_of
from kit import TODAY
from serving import serving


@pytest.fixture(scope="module")
def api_server(tmp_path_factory):
    """One for a whole file of tests, which must leave it as it is."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DECKCHECK_TODAY", TODAY)
        with serving(home=str(tmp_path_factory.mktemp("served") / "home"), offline=True, rate=100_000) as server:
            yield server


@pytest.fixture
def api(api_server):
    with client_of(api_server) as client:
        yield client
