"""Installing from a wheel, a git URL, pre-commit and the action. Dependencies are borrowed, not downloaded."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from urllib.parse import urljoin

import pytest
import requests
import yaml
from kit import (
    DAY,
    FUSIONIST,
    GIT_IDENTITY,
    POT,
    REBORN,
    ROOT,
    committed,
    copy_of_checkout,
    git,
    process,
    require,
    write,
    yaml_deck,
    ydk_deck,
)

BORROWING = {
    "PYTHONPATH": sysconfig.get_path("purelib"),
    "PIP_NO_INDEX": "1",
    "PIP_NO_DEPS": "1",
    "PIP_IGNORE_INSTALLED": "1",
    "PIP_NO_BUILD_ISOLATION": "0",  # pip reads this one backwards: 0 turns isolation off.
    "VIRTUALENV_NO_PERIODIC_UPDATE": "1",
}
pytestmark = pytest.mark.skipif(os.name == "nt", reason="uses POSIX paths and bash")


@pytest.fixture
def clone(tmp_path_factory):
    require(shutil.which("git"), "needs git")
    folder = copy_of_checkout(tmp_path_factory.mktemp("project") / "deckcheck")
    return folder, committed(folder)


@pytest.mark.slow
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_works_with_a_home_that_cannot_be_written(clone, source, monkeypatch):
    folder, _ = clone
    target = f"git+{folder.as_uri()}"
    if source == "wheel":
        process([sys.executable, "-m", "build", "--no-isolation", "--outdir", "dist", folder], check=True)
        (target,) = Path("dist").glob("*.whl")
    venv.create("env", with_pip=True, symlinks=True)
    process(["env/bin/python", "-m", "pip", "install", target], env=BORROWING, check=True)
    shutil.rmtree(folder)
    for name in ("DECKCHECK_HOME", "XDG_DATA_HOME"):
        monkeypatch.delenv(name, raising=False)
    os.mkdir("home", 0o555)
    home = {"HOME": os.path.abspath("home"), "PYTHONPROFILEIMPORTTIME": "1"}
    result = process(["env/bin/deckcheck", "check", write("a.ydk", ydk_deck(POT)), "-d", DAY], env=BORROWING | home)
    assert (result.returncode, result.stdout[:25]) == (1, "a.ydk:2: error[forbidden]")
    assert "deckcheck.rules" in result.stderr and "deckcheck.store.compiler" not in result.stderr
    for arguments in (["sheet", "--force", "-o", "a.pdf"], ["check", "--output-format", "html", "-o", "a.html"]):
        process(["env/bin/deckcheck", *arguments, "a.ydk"], env=BORROWING | home)
        assert os.path.getsize(arguments[-1])
    for arguments in (["new", "cup.event", "--name", "Cup", "-d", DAY], ["import", "cup.event", "a.ydk"]):
        process(["env/bin/deckcheck", "event", *arguments], env=BORROWING | home)
    assert "error[forbidden]" in process(["env/bin/deckcheck", "event", "report", "cup.event"], env=BORROWING).stdout
    serve = ["env/bin/deckcheck", "serve", "--port", "0", "--no-browser", "--event", "cup.event"]
    with subprocess.Popen(serve, env=os.environ | BORROWING, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://[\d.:]+", server.stdout.readline())[0]
            page = requests.get(address, timeout=120).text
            assert requests.get(urljoin(address, re.search(r'src="([^"]+\.js)', page)[1]), timeout=120).ok
            assert "Cup" in requests.get(f"{address}/events/cup", timeout=120).text
        finally:
            server.terminate()
    assert os.listdir("home") == []  # Root could have written there.


@pytest.mark.slow
def test_the_pre_commit_hook_fails_on_the_right_line(clone, tmp_path_factory):
    folder, revision = clone
    hooks = [{"repo": str(folder), "rev": revision, "hooks": [{"id": "deckcheck"}]}]
    write(".pre-commit-config.yaml", yaml.safe_dump({"repos": hooks}))
    write("deckcheck.toml", f'date = {DAY}\nexclude = ["drafts"]\n[folders.retro]\nformat = "goat"')
    write("house.yaml", "extends: tcg")
    for path in ("retro/a.ydk", "drafts/a.ydk", "now/a.ydk"):
        write(path, ydk_deck(side=[POT]) if path == "now/a.ydk" else ydk_deck(POT))
    committed(".")
    line = [sys.executable, "-m", "pre_commit", "run", "--all-files"]
    environment = BORROWING | {"PRE_COMMIT_HOME": str(tmp_path_factory.mktemp("hooks"))}
    failed = process(line, env=environment)
    assert (failed.returncode, failed.stdout.count("error[")) == (1, 1), failed.stdout
    assert "now/a.ydk:44: error[forbidden]" in failed.stdout
    git(".", "rm", "-q", "now/a.ydk")
    assert process(line, env=environment).returncode == 0


@pytest.mark.slow
def test_a_league_refuses_a_smuggled_format_and_a_newly_banned_card_at_commit_time(clone, tmp_path_factory):
    folder, revision = clone
    hooks = [{"repo": str(folder), "rev": revision, "hooks": [{"id": "deckcheck-fix"}, {"id": "deckcheck"}]}]
    write(".pre-commit-config.yaml", yaml.safe_dump({"repos": hooks}))
    write("deckcheck.toml", f'date = {DAY}\nlock = true\nbanlist = "league.conf"')
    write("league.conf", f"!League\n{POT} 0\n")
    write("decks/a.ydk", ydk_deck(REBORN))
    committed(".")
    environment = BORROWING | {"PRE_COMMIT_HOME": str(tmp_path_factory.mktemp("hooks"))}
    process([sys.executable, "-m", "pre_commit", "install"], env=environment, check=True)

    def commit(path, text):
        git(".", "reset", "-q", "--hard")
        git(".", *(["add", "--", write(path, text)] if text else ["rm", path]))
        done = process(["git", *GIT_IDENTITY, "commit", "-m", "Change a file"], env=environment)
        return done.returncode, re.findall(r"\S+ (?:error\[\w+\]|Moved|There is no list)", done.stderr)

    smuggled = yaml_deck("Pot of Greed", head="format: open\n")
    assert commit("decks/b.yaml", smuggled) == (1, ["decks/b.yaml:3: error[forbidden]"])
    assert commit("league.conf", f"!League\n{REBORN} 0\n") == (1, ["decks/a.ydk:2: error[forbidden]"])
    assert commit("decks/c.ydk", ydk_deck(FUSIONIST, size=41)) == (1, ["decks/c.ydk: Moved"])
    assert commit("-q", ydk_deck(POT)) == (1, ["-q:2: error[forbidden]"])
    status, (cause,) = commit("league.conf", None)
    assert status == 1 and cause.endswith("deckcheck.toml:3: There is no list")
    assert commit("league.conf", f"!League\n{REBORN} 1\n") == (0, [])


def test_the_actions_script_annotates_and_treats_inputs_as_text(tmp_path):
    step = yaml.safe_load((ROOT / "action.yml").read_bytes())["runs"]["steps"][-1]
    (tmp_path / "deckcheck").symlink_to(sys.prefix)
    write("my $(decks)/a.ydk", ydk_deck(POT))
    inputs = dict.fromkeys(step["env"], "") | {"PATHS": "my $(decks)\n", "DATE": DAY, "RUNNER_TEMP": str(tmp_path)}
    failed = process(["bash", "-e", "-c", step["run"]], env=inputs)
    assert failed.returncode == 1
    assert failed.stdout.startswith("::error file=my $(decks)/a.ydk,line=2,title=forbidden::")
    assert process(["bash", "-e", "-c", step["run"]], env=inputs | {"FORMAT": "goat"}).returncode == 0
    own = {"BANLIST": str(write("own list.yaml", "forbidden: [Sangan]")), "GITHUB_STEP_SUMMARY": "summary.md"}
    assert process(["bash", "-e", "-c", step["run"]], env=inputs | own | {"UPDATE": "true"}).returncode == 0
    assert "a.ydk: legal" in Path("summary.md").read_text()
