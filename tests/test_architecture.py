import ast

from kit import ROOT

LAYERS = [
    "support",
    "cards",
    "decks",
    "formats",
    "rules",
    "store",
    "sources",
    "editing",
    "analysis",
    "batch",
    "reports",
    "api",
    "tui",
    "cli",
]
NETWORK = {"requests", "urllib3", "socket", "http.client", "urllib.request"}


def imports():
    """Every import in the package, those inside functions too, with the file that makes it."""
    for path in (ROOT / "deckcheck").rglob("*.py"):
        file = path.relative_to(ROOT / "deckcheck").with_suffix("")
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ImportFrom):
                assert node.level == 0, f"{file} has a relative import"
                yield from ((file, f"{node.module}.{alias.name}") for alias in node.names)
            elif isinstance(node, ast.Import):
                yield from ((file, alias.name) for alias in node.names)


def users_of(libraries):
    starts = tuple(f"{library}." for library in libraries)
    return {file.as_posix() for file, name in imports() if f"{name}.".startswith(starts)}


def test_imports_run_one_way():
    own = [(file, name) for file, name in imports() if name.startswith("deckcheck.") and file.parts[0][:2] != "__"]
    assert len(own) > 100
    assert [(file, name) for file, name in own if LAYERS.index(name.split(".")[1]) > LAYERS.index(file.parts[0])] == []


def test_one_module_knows_the_network():
    assert users_of(NETWORK) == {"sources/network"}


def test_only_the_command_line_knows_typer():
    assert {file.partition("/")[0] for file in users_of({"typer"})} == {"cli"}
