"""The server as a process: with a client of our own, and with Neovim."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest
from editor_client import Editor
from kit import POT, command, process, require, write, yaml_deck, ydk_deck


@pytest.fixture(autouse=True)
def league():
    write("deckcheck.toml", 'date = "2026-06-01"\nbanlist = "list.yaml"')
    write("list.yaml", "forbidden: [Pot of Greed]")


@pytest.mark.parametrize(("encoding", "start"), [("utf-16", 24), ("utf-8", 27), ("utf-32", 23)])
def test_columns_are_in_the_agreed_units(encoding, start):
    with closing(Editor(command("lsp"), encoding)) as editor:
        found = editor.open("a b#é.yaml", "# \u2028\nmain: [🐉 é, Umi, Umi, Pot of Greed]")
        (forbidden,) = [each["range"] for each in found if each["code"] == "forbidden"]
        assert (forbidden["start"], forbidden["end"]["character"]) == ({"line": 1, "character": start - 1}, start + 11)
        assert editor.at("hover", 1, start)["contents"]["value"].startswith("Pot of Greed\nNormal Spell\nForbidden")
        assert editor.at("hover", 1, start - 5)["contents"]["value"].startswith("Umi")


def test_a_changed_list_is_noticed_and_a_passcode_is_named():
    with closing(Editor(command("--lang", "de", "lsp"))) as editor:
        assert "Topf der Gier" in editor.open("a.ydk", ydk_deck(POT))[0]["message"]
        assert [hint["label"] for hint in editor.at("inlayHint", 1, 0)] == ["Topf der Gier"]
        write("new.yaml", "forbidden: [Sangan]").replace("list.yaml")
        assert editor.diagnostics() == []
        assert editor.at("hover", 900, 900) is None


@pytest.mark.slow
def test_in_neovim():
    require(shutil.which("nvim"), "needs Neovim")
    deck = write("a.yaml", yaml_deck("Sangan", head="name: 🐉\n").replace("\n", "\r\n"))
    before, script = deck.read_bytes(), Path(__file__).with_name("neovim.lua")
    environment = {"SERVER": json.dumps(command("lsp")), "XDG_STATE_HOME": "state", "XDG_CACHE_HOME": "cache"}
    process(["nvim", "--clean", "--headless", "-n", deck, "-S", script], environment, input="")
    assert json.loads(Path("seen.json").read_text()) == {
        "typed": [["unknown-card", "Pot of Gred"]],
        "completed": "Pot of Greed",
        "after the action": [["forbidden", "Pot of Greed"]],
        "hover": "Pot of Greed",
        "line": "  - Pot of Greed # 🐉",
    }
    assert deck.read_bytes() == before
