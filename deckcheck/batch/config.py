"""The configuration that holds in a folder: every file from the root down, the nearer key winning."""

import os
from contextlib import suppress
from fnmatch import fnmatchcase
from typing import Any, NamedTuple

from deckcheck.support.files import MIB, read_at_most
from deckcheck.support.memo import Memo


class Config(NamedTuple):
    format: str | None = None
    date: str | None = None
    ignore: frozenset[str] = frozenset()
    strict: bool = False
    advice: bool = False
    origin: tuple[str, int] | None = None
    """The file and line that chose the format."""
    excludes: tuple[tuple[str, str], ...] = ()
    """Patterns, each with the folder that it starts from."""
    folders: tuple[tuple[str, str, dict[str, Any]], ...] = ()

    def changed(self, settings: dict[str, Any]) -> "Config":
        simple = {key: settings[key] for key in ("format", "date", "strict", "advice", "origin") if key in settings}
        return self._replace(ignore=self.ignore.union(settings.get("ignore", ())), **simple)

    def excludes_path(self, path: str) -> bool:
        for base, pattern in self.excludes:
            parts = _relative(path, base).split("/")
            tails = parts if "/" not in pattern else ["/".join(parts[:end]) for end in range(1, len(parts) + 1)]
            if any(_matches(tail, pattern) for tail in tails):
                return True
        return False


class Configs:
    def __init__(self, enabled: bool = True) -> None:
        self.by_folder: Memo[str, Config] = Memo(self._find if enabled else lambda folder: Config())

    def _find(self, folder: str) -> Config:
        absolute = os.path.abspath(folder)
        if absolute != folder:
            return self.by_folder[absolute]
        parent = os.path.dirname(folder)
        config = self.by_folder[parent] if parent != folder else Config()
        for base, pattern, settings in config.folders:
            if _matches(_relative(folder, base), pattern):
                config = config.changed(settings)
        own = _read_folder(folder)
        if own is None:
            return config
        return config.changed(own)._replace(
            excludes=config.excludes + tuple((folder, _tidy(pattern)) for pattern in own.get("exclude", ())),
            folders=config.folders + tuple((folder, _tidy(k), v) for k, v in own.get("folders", {}).items()),
        )


def _read_folder(folder: str) -> dict[str, Any] | None:
    path = os.path.join(folder, "deckcheck.toml")
    if not os.path.isfile(path):
        path, mentioned = os.path.join(folder, "pyproject.toml"), False
        with suppress(OSError):
            text = read_at_most(path, MIB) if os.path.isfile(path) else b""
            mentioned = b"tool.deckcheck" in text or (b"[tool]" in text and b"deckcheck" in text)
        if not mentioned:
            return None
    from deckcheck.batch.config_file import read_config

    return read_config(path)


def _tidy(pattern: str) -> str:
    return pattern.removeprefix("./").strip("/")


def _relative(path: str, base: str) -> str:
    return os.path.abspath(path)[len(base) :].replace(os.sep, "/").lstrip("/")


def _matches(path: str, pattern: str) -> bool:
    return fnmatchcase(path, pattern) or fnmatchcase(path, pattern.replace("**/", ""))
