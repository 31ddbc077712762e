import sys
import zipfile

import pytest
from hostile import OVER_A_LIMIT
from kit import command, process, run_json, write

import deckcheck


@pytest.mark.skipif(sys.platform != "linux", reason="caps memory with a Linux limit")
@pytest.mark.parametrize("name", OVER_A_LIMIT)
def test_a_file_past_a_limit_is_refused_under_a_memory_cap(name):
    text, limit = OVER_A_LIMIT[name]
    result = process(["sh", "-c", 'ulimit -v 256000; exec "$@"', "sh", *command("check", write("deck", text))])
    assert (result.returncode, result.stderr) == (2, "")
    assert "error[syntax]" in result.stdout and limit in result.stdout


def test_a_deck_at_the_limit_is_read():
    assert len(deckcheck.parse_deck("#main\n" + "55144522\n" * 10_000).main) == 10_000


@pytest.mark.parametrize(
    ("files", "size", "limit"), [(20_001, 1, "20,000 files"), (201, 1 << 20, "200 MiB"), (1, 2 << 20, "1 MiB")]
)
def test_archive_limits(files, size, limit):
    with zipfile.ZipFile("a.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for number in range(files):
            archive.writestr(f"{number}.ydk", "#" * size)
    (deck,) = run_json("check", "a.zip")["decks"]
    assert deck["status"] == "unreadable" and limit in deck["findings"][0]["message"]
