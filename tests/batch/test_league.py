"""A league's repository: a locked configuration, its own list, and the decks that a changed file governs."""

import os
import zipfile

import pytest
from kit import DAY, POT, run, run_json, write, yaml_deck, ydk_deck

LOCKED = f'format = "tcg"\ndate = {DAY}\nlock = true\n'
SMUGGLED = yaml_deck("Pot of Greed", head="format: open\ndate: 2003-01-01\n")
SANGAN = yaml_deck("Sangan")


def verdicts(*arguments):
    return {deck["path"].replace("\\", "/"): deck["status"] for deck in run_json("check", *arguments)["decks"]}


def test_a_lock_sets_a_decks_own_rules_aside():
    write("decks/a.yaml", SMUGGLED)
    write("decks/b.yaml", yaml_deck(head="format: ./missing.yaml\n"))
    assert verdicts("decks") == {"decks/a.yaml": "legal", "decks/b.yaml": "unreadable"}
    write("deckcheck.toml", LOCKED)
    assert verdicts("decks") == {"decks/a.yaml": "illegal", "decks/b.yaml": "legal"}
    assert verdicts("decks/a.yaml", "-f", "open") == {"decks/a.yaml": "legal"}
    assert run("add", "decks/a.yaml", "Graceful Charity").exit_code == 1


@pytest.mark.parametrize(
    "below",
    [
        "lock = false",
        'format = "open"',
        "date = 2003-01-01",
        'banlist = "mine.yaml"',
        'exclude = ["*.yaml"]',
        '[folders."*"]\nformat = "open"',
    ],
)
@pytest.mark.parametrize("above", [LOCKED, f"date = {DAY}\n[folders.decks]\nlock = true"])
def test_nothing_further_down_undoes_a_lock(above, below):
    write("deckcheck.toml", above)
    write("decks/deckcheck.toml", below)
    write("decks/mine.yaml", "forbidden: [Jinzo]")
    write("decks/week/a.yaml", SMUGGLED)
    (deck,) = run_json("check", ".")["decks"]
    assert (deck["format"], deck["date"], deck["findings"][0]["rule"]) == ("tcg", DAY, "forbidden")


def test_the_locking_file_keeps_its_own_folders():
    write("deckcheck.toml", LOCKED + '[folders.retro]\nformat = "goat"')
    assert run_json("check", write("retro/a.yaml", SMUGGLED))["decks"][0]["format"] == "goat"


def test_a_list_comes_from_the_flag_then_the_configuration_then_the_format():
    for name in ("Sangan", "Jinzo", "Fissure"):
        write(f"rules/{name}.yaml", f"forbidden: [{name}]")
    write("rules/league.yaml", "banlist: Sangan.yaml")
    write("decks/a.yaml", yaml_deck("Sangan", "Jinzo", "Fissure", "Pot of Greed"))

    def banned(config, *flags):
        write("deckcheck.toml", f"date = {DAY}\n{config}")
        return [finding["card"]["name"] for finding in run_json("check", "decks", *flags)["decks"][0]["findings"]]

    league, own = 'format = "rules/league.yaml"\n', 'banlist = "rules/Jinzo.yaml"\n'
    assert banned(league) == ["Sangan"]
    assert banned(league + own) == ["Jinzo"]
    assert banned(league + own, "--banlist", "rules/Fissure.yaml") == ["Fissure"]
    assert banned(own + '[folders.decks]\nbanlist = "none"') == ["Pot of Greed"]
    assert banned("", "-f", write("rules/child.yaml", "extends: league.yaml\nlist: tcg")) == ["Pot of Greed"]


def test_a_missing_list_is_blamed_on_the_line_that_names_it():
    deck = write("a.ydk", ydk_deck())
    assert "f.yaml:2: There is no banlist" in run("check", deck, "-f", write("f.yaml", "name: x\nbanlist: no")).stderr
    write("deckcheck.toml", '\nbanlist = "no.conf"')
    assert "deckcheck.toml:2: There is no list file" in run("check", deck).stderr


@pytest.mark.parametrize(
    ("changed", "checked"),
    [
        ("rules/list.yaml", {"league/a.yaml", "league/b.ydk", "guests/c.yaml"}),
        ("rules/base.yaml", {"league/a.yaml", "league/b.ydk", "guests/c.yaml"}),
        ("rules/league.yaml", {"league/a.yaml", "league/b.ydk"}),
        ("rules/owned.txt", {"league/a.yaml", "league/b.ydk"}),
        ("league/deckcheck.toml", {"league/a.yaml", "league/b.ydk"}),
        ("deckcheck.toml", {"league/a.yaml", "league/b.ydk", "guests/c.yaml", "guests/d.ydk"}),
        ("league/b.ydk", {"league/b.ydk"}),
        ("notes.txt", set()),
    ],
)
def test_a_changed_file_brings_the_decks_that_it_governs(changed, checked):
    files = {
        "deckcheck.toml": f'date = {DAY}\nexclude = ["drafts", "rules"]',
        "league/deckcheck.toml": 'format = "../rules/league.yaml"\nlock = true',
        "rules/league.yaml": "extends: base.yaml\ncollection: owned.txt",
        "rules/base.yaml": "banlist: list.yaml",
        "rules/list.yaml": "forbidden: [Sangan]",
        "rules/owned.txt": "1 Sangan",
        "league/a.yaml": SANGAN,
        "league/b.ydk": ydk_deck(),
        "league/drafts/e.yaml": SANGAN,
        "guests/c.yaml": "format: ../rules/base.yaml\n" + SANGAN,
        "guests/d.ydk": ydk_deck(POT),
        "notes.txt": "We meet on Fridays.",
    }
    for path, text in files.items():
        write(path, text)
    assert verdicts("--governed", changed).keys() == checked


def test_a_broken_list_fails_the_decks_that_name_its_format():
    write("f.yaml", "banlist: list.yaml")
    write("a.yaml", "format: f.yaml\n" + SANGAN)
    assert verdicts("--governed", write("list.yaml", "forbidden: [Sangn]")) == {"a.yaml": "unreadable"}


def test_the_leagues_collection_is_no_deck_to_check_or_to_cut():
    write("deckcheck.toml", 'format = "cube.yaml"')
    write("cube.yaml", "collection: cube.txt")
    cube = write("cube.txt", "9 Sangan")
    write("a.yaml", SANGAN)
    assert verdicts(".").keys() == verdicts("--governed", cube).keys() == {"a.yaml"}
    run("fix", ".", "--cut")
    assert cube.read_text() == "9 Sangan"


@pytest.mark.parametrize(
    "path",
    ["bob/a.ydk", "node_modules/a.ydk", "__MACOSX/a.ydk", ".github/a.ydk", "._a.ydk", "Thumbs.db", "../._a.ydk"],
)
def test_no_name_hides_a_deck_under_a_lock(path):
    write("deckcheck.toml", LOCKED)
    for name in ("decks/pyvenv.cfg", "decks/bob/pyvenv.cfg", "decks/deckcheck.toml"):
        write(name, "")
    write(f"decks/{path}", ydk_deck(POT))
    assert list(verdicts(".").values()) == ["illegal"]


@pytest.mark.parametrize("config", ["", LOCKED + 'exclude = ["env"]'])
def test_the_repositorys_own_tools_are_not_searched(config):
    write("deckcheck.toml", config)
    for path in ("a.ydk", ".git/a.ydk", ".venv/a.ydk", "env/a.ydk"):
        write(path, ydk_deck())
    write("env/pyvenv.cfg", "")
    write("._a.ydk", "\0\x05\x16\x07\0\x02")
    document = run_json("check", ".")
    assert [deck["path"] for deck in document["decks"]] == ["a.ydk"]
    assert {"env", ".venv"} == {"env", ".venv", ".git"} & set(document["summary"]["passed_over"])


@pytest.mark.parametrize("folder", ["deck", "decks"])
def test_a_git_folder_below_the_lock_is_listed_as_passed_over(folder):
    write("deckcheck.toml", LOCKED)
    for path in ("a.ydk", f"{folder}/.git/a.ydk"):
        write(path, ydk_deck())
    assert os.path.join(folder, ".git") in run_json("check", ".")["summary"]["passed_over"]


def test_an_empty_zip_is_listed_as_passed_over():
    write("a.ydk", ydk_deck())
    zipfile.ZipFile("alice.zip", "w").close()
    assert run_json("check", ".")["summary"]["passed_over"] == ["alice.zip"]
    assert "No deck found" in run("check", "alice.zip").stderr


def test_a_nearer_format_brings_its_own_list():
    write("list.yaml", "forbidden: [Sangan]")
    write("deckcheck.toml", LOCKED + 'banlist = "list.yaml"\n[folders.retro]\nformat = "goat"')
    (deck,) = run_json("check", write("retro/a.yaml", yaml_deck("Raigeki", "Sangan")))["decks"]
    assert [found["card"]["name"] for found in deck["findings"] if found["rule"] == "forbidden"] == ["Raigeki"]


@pytest.mark.parametrize(
    ("name", "text"), [("b.txt", "https://example.org/deck/123\n"), ("b.ydk.gz", "\x1f\0\x08" * 9)]
)
def test_what_was_meant_as_a_deck_is_not_passed_over(name, text):
    assert verdicts("--governed", write(name, text)) == {name: "unreadable"}


def test_a_readme_with_the_leagues_bans_is_no_deck():
    write(
        "README.md", "# League\n\n## Banned cards\n- Pot of Greed\n- Dimension Shifter\n\nLimited:\n- Monster Reborn\n"
    )
    assert verdicts("--governed", "README.md") == {}


def test_a_missing_parent_format_is_blamed_on_its_line_with_no_file_named():
    write("deckcheck.toml", '[folders.decks]\nformat = "house.yaml"')
    write("house.yaml", "name: House\nextends: base.yaml")
    write("decks/a.yaml", SANGAN)
    result = run("check", "--governed", "--output-format", "github")
    assert result.exit_code == 2
    assert result.stdout == '::error file=house.yaml,line=2,title=syntax::There is no format file "base.yaml".\n'
    assert "Give a file or a folder" in run("check").stderr


@pytest.mark.skipif(os.name == "nt", reason="links need special rights on Windows")
def test_a_link_to_a_changed_deck_is_checked_under_its_own_rules():
    write("deckcheck.toml", LOCKED + '[folders.retro]\nformat = "open"')
    os.symlink(write("retro/a.ydk", ydk_deck(POT)), "b.ydk")
    assert verdicts("--governed", "retro/a.ydk") == {"retro/a.ydk": "legal", "b.ydk": "illegal"}


@pytest.mark.parametrize("name", ["node_modules/a.ydk", "__MACOSX/a.ydk", "._a.ydk", ".git/a.ydk"])
def test_no_name_hides_a_deck_in_a_zip_under_a_lock(name):
    write("deckcheck.toml", LOCKED)
    with zipfile.ZipFile("e.zip", "w") as archive:
        archive.writestr(name, ydk_deck(POT))
        archive.writestr("__MACOSX/._b.ydk", "\0\x05\x16\x07\0\x02")
        archive.writestr(".DS_Store", "\0\0\0\x01Bud1")
    assert verdicts(".") == verdicts("e.zip") == verdicts("--governed", "e.zip") == {f"e.zip/{name}": "illegal"}
