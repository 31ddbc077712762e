"""Runs the commonest `check` commands without Typer, which takes longer to load than a deck takes to check.

Any argument that is not in the tables here, and any mistake, leaves the whole command line to Typer.
"""

import os
from collections.abc import Sequence
from typing import Any, NamedTuple

from deckcheck.cli.wildcards import expand_path, expand_paths

RULE_OPTIONS = {"-f": "format", "--format": "format", "-d": "date", "--date": "date", "--banlist": "banlist"}
WORKSPACE_FLAGS = {"--offline": "offline", "--no-config": "no_config"}
CHECK_FLAGS = {
    "--json": "as_json",
    "-q": "quiet",
    "--quiet": "quiet",
    "--strict": "strict",
    "--only-decks": "only_decks",
    "--governed": "governed",
}
_INTERRUPTED = 130


class PlainCheck(NamedTuple):
    paths: list[str]
    rules: Any
    workspace_flags: dict[str, Any]
    check_flags: dict[str, Any]

    def run(self) -> int:
        """Returns the exit status."""
        # Every command loads this module, and some need no workspace.
        from deckcheck.cli.check_run import open_workspace, run_check

        if "banlist" in self.rules:
            self.rules["banlist"] = expand_path(self.rules["banlist"])
        try:
            workspace = open_workspace(**self.workspace_flags)
            return run_check(workspace, self.rules, expand_paths(self.paths), **self.check_flags)
        except KeyboardInterrupt:
            return _INTERRUPTED


def plain_check(arguments: Sequence[str]) -> PlainCheck | None:
    """The check that these arguments ask for, or None if they need Typer."""
    rest = iter(arguments)
    if next(rest, None) != "check" or os.environ.get("DECKCHECK_LANG"):
        return None
    check = PlainCheck([], {}, {}, {})
    for argument in rest:
        if not argument.startswith("-"):
            check.paths.append(argument)
        elif argument == "--":
            check.paths.extend(rest)
        elif argument in WORKSPACE_FLAGS:
            check.workspace_flags[WORKSPACE_FLAGS[argument]] = True
        elif argument in CHECK_FLAGS:
            check.check_flags[CHECK_FLAGS[argument]] = True
        elif argument in RULE_OPTIONS and not (value := next(rest, "-")).startswith("-"):
            check.rules[RULE_OPTIONS[argument]] = value
        else:
            return None
    return check if check.paths else None
