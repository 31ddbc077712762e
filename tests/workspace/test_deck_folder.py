import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from kit import POT, require, write, yaml_deck, ydk_deck

from deckcheck import Workspace
from deckcheck.support.errors import FileChanged, InputError
from deckcheck.workspace import deck_folder
from deckcheck.workspace.deck_folder import DeckFolder

DECK = yaml_deck("Sangan  # Für später", head="name: Mine\n")
NOT_DECKS = {
    "passwords.txt": "bank: secret-1\nmail: secret-2\n",
    "diary.txt": "Dear diary, the secret is out.\nI shall tell nobody about it.\n",
    "shopping.txt": "2 secret eggs\n1 secret loaf\n3 secret apples\n",
    "word.txt": "secret\n",
    "pins.txt": "secret\n12345678\n87654321\n",
    "requirements.txt": "secret==1.0\nrequests>=2\n",
    "compose.yaml": "services:\n  db:\n    password: secret\n",
    "settings.yaml": "name: secret\ntoken: secret\n",
    "broken.yaml": "secret: [\n",
    "house.yaml": "name: secret\nextends: tcg\n",
}


@pytest.fixture
def folder():
    write("decks/mine.yaml", DECK)
    write("outside/theirs.yaml", DECK)
    return DeckFolder(Workspace(sandbox=True), "decks")


def names(folder):
    return [file["name"] for file in folder.index()["files"]]


def all_files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def assert_is_out_of_reach(folder, name):
    before = all_files()
    with pytest.raises(InputError):
        folder.read(name)
    for version in (None, folder.read("mine.yaml")["version"]):
        with pytest.raises(InputError):
            folder.write(name, yaml_deck(), version)
    assert all_files() == before


def test_the_folder_must_exist():
    with pytest.raises(InputError, match="no such folder"):
        DeckFolder(Workspace(sandbox=True), "decks")


def test_it_lists_decks_with_their_verdicts(folder):
    for name in ("old/Burn.YDK", ".hidden.ydk", ".git/a.ydk", "a.csv"):
        write(f"decks/{name}", ydk_deck(POT))
    listed = [(file["name"], file["title"], file["report"]["status"]) for file in folder.index()["files"]]
    assert listed == [("mine.yaml", "Mine", "legal"), ("old/Burn.YDK", None, "illegal")]


def test_a_long_listing_says_that_it_is_cut(folder, monkeypatch):
    monkeypatch.setattr(deck_folder, "MOST_LISTED", 1)
    assert folder.index()["complete"]
    write("decks/next.ydk", ydk_deck())
    assert (names(folder), folder.index()["complete"]) == (["mine.yaml"], False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_saving_keeps_comments_encoding_and_line_ends(folder, encoding, line_end):
    text = DECK.replace("\n", line_end)
    path = write("decks/a.yaml", text.encode(encoding))
    opened = folder.read("a.yaml")
    assert opened["text"] == text
    saved = folder.write("a.yaml", text.replace("Sangan", "Jinzo"), opened["version"])
    assert path.read_bytes() == text.replace("Sangan", "Jinzo").encode(encoding)
    assert folder.read("a.yaml") == saved


def test_text_that_the_encoding_cannot_hold_is_saved_as_utf_8(folder):
    path = write("decks/a.yaml", DECK.encode("cp1252"))
    folder.write("a.yaml", f"# 遊戯王\n{DECK}", folder.read("a.yaml")["version"])
    assert path.read_bytes() == f"# 遊戯王\n{DECK}".encode()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("new.yaml", "name: New\nmain: []\n"),
        ("new.ydk", "#main\n#extra\n!side\n"),
        ("遊 戯#1.txt", "Main Deck\n3 Sagnan\n"),
    ],
)
def test_a_new_deck_may_be_unfinished(folder, name, text):
    assert folder.write(name, text, None) == folder.read(name)
    assert name in names(folder)


def test_a_changed_file_is_never_overwritten(folder):
    version = folder.read("mine.yaml")["version"]
    path = write("decks/mine.yaml", DECK + "# Changed elsewhere\n")
    for stale, words in ((version, "changed on disk"), (None, "name is taken")):
        with pytest.raises(FileChanged, match=words):
            folder.write("mine.yaml", yaml_deck(), stale)
    assert path.read_bytes().endswith(b"elsewhere\n")
    path.unlink()
    with pytest.raises(FileChanged):
        folder.write("mine.yaml", yaml_deck(), version)


def test_of_several_saves_of_one_version_only_one_is_kept(folder):
    version = folder.read("mine.yaml")["version"]
    with ThreadPoolExecutor(8) as threads:
        saves = [threads.submit(folder.write, "mine.yaml", f"# {n}\n{DECK}", version) for n in range(8)]
    assert [save.result() for save in saves if not save.exception()] == [folder.read("mine.yaml")]


@pytest.mark.parametrize(
    "name",
    [
        "../outside/theirs.yaml",
        "../outside/new.yaml",
        "old/../../outside/theirs.yaml",
        "..\\outside\\theirs.yaml",
        "ABSOLUTE",
        "C:theirs.yaml",
        "./mine.yaml",
        "mine.yaml/",
        "mine.yaml/a.yaml",
        "mine.yaml\0.yaml",
        "\ud800.yaml",
        ".hidden.yaml",
        "deckcheck.toml",
        "run.sh",
        "missing/a.yaml",
        "é" * 250 + ".yaml",
        "",
    ],
    ids=lambda name: ascii(name[:30]),
)
def test_an_odd_name_reaches_nothing(folder, name):
    assert_is_out_of_reach(folder, name.replace("ABSOLUTE", os.path.abspath("outside/theirs.yaml")))


@pytest.mark.parametrize("name", ["link.yaml", "linked/theirs.yaml", "linked/new.yaml", "dangling.yaml", "pipe.yaml"])
def test_links_and_pipes_are_passed_over(folder, name):
    require(sys.platform != "win32", "needs links and pipes")
    os.symlink("../outside/theirs.yaml", "decks/link.yaml")
    os.symlink("../outside", "decks/linked")
    os.symlink("../outside/new.yaml", "decks/dangling.yaml")
    os.mkfifo("decks/pipe.yaml")
    assert names(folder) == ["mine.yaml"]
    assert_is_out_of_reach(folder, name)


@pytest.mark.parametrize("name", NOT_DECKS)
def test_another_kind_of_file_is_never_shown_or_replaced(folder, name):
    content = write(f"decks/{name}", NOT_DECKS[name]).read_bytes()
    assert "secret" not in str(folder.index())
    with pytest.raises(InputError) as reading:
        folder.read(name)
    with pytest.raises(InputError) as writing:
        folder.write(name, yaml_deck(), deck_folder._version(content))
    assert "secret" not in f"{reading.value} {writing.value}"
    assert Path("decks", name).read_bytes() == content


@pytest.mark.parametrize("name", NOT_DECKS)
def test_another_kind_of_file_is_never_made(folder, name):
    with pytest.raises(InputError):
        folder.write(name, NOT_DECKS[name], None)
    assert os.listdir("decks") == ["mine.yaml"]


def test_a_broken_deck_is_listed_with_the_reason(folder):
    write("decks/broken.yaml", DECK + "groups: [\n")
    broken, _ = folder.index()["files"]
    assert broken["report"] is None
    assert "YAML" in broken["obstacle"]
