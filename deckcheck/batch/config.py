"""The configuration that holds in a folder: every file from the root down, the nearer key winning."""

import os
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple

from deckcheck.rules.entries import JudgeOptions
from deckcheck.rules.finding import Finding, RuleId
from deckcheck.support.files import MIB, read_at_most
from deckcheck.support.memo import Memo

if TYPE_CHECKING:
    from deckcheck.batch.globs import Glob


class Config(NamedTuple):
    format: str | None = None
    date: str | None = None
    ignore: frozenset[RuleId] = frozenset()
    strict: bool = False
    advice: bool = False
    short_names: bool = False
    banlist: str | None = None
    banlist_name: str | None = None
    lock: bool = False
    files: tuple[str, ...] = ()
    """The configuration files that were read."""
    origin: tuple[str, int] | None = None
    """The file and line that chose the format."""
    excludes: "tuple[tuple[str, Glob], ...]" = ()
    """Patterns, each with the folder that it starts from."""
    folders: "tuple[tuple[str, Glob, dict[str, Any]], ...]" = ()
    warnings: tuple[Finding, ...] = ()

    def changed(self, settings: dict[str, Any]) -> "Config":
        keys = ("format", "date", "banlist", "banlist_name", "strict", "advice", "short_names", "origin")
        simple = {key: settings[key] for key in keys if key in settings}
        if "format" in settings:  # A list that was meant for another format must not replace this one's.
            simple = {"banlist": None, "banlist_name": None} | simple
        lock = self.lock or settings.get("lock", False)
        return self._replace(ignore=self.ignore.union(settings.get("ignore", ())), lock=lock, **simple)

    def judge_options(self, asked: JudgeOptions) -> JudgeOptions:
        """What was asked for, with what this configuration adds to it."""
        return asked._replace(
            advice=asked.advice or self.advice,
            strict=asked.strict or self.strict,
            ignore=self.ignore,
            short_names=asked.short_names or self.short_names,
            is_locked=self.lock,
            warnings=self.warnings,
        )

    def excludes_path(self, path: str) -> bool:
        return bool(self.excludes) and any(pattern.matches(_relative(path, base)) for base, pattern in self.excludes)


NO_CONFIG = Config()


class Configs:
    def __init__(self, enabled: bool = True) -> None:
        self.by_folder: Memo[str, Config] = Memo(self._find if enabled else lambda folder: NO_CONFIG)

    def _find(self, folder: str) -> Config:
        absolute = os.path.abspath(folder)
        if absolute != folder:
            return self.by_folder[absolute]
        parent = os.path.dirname(folder)
        config = self.by_folder[parent] if parent != folder else Config()
        for base, pattern, settings in config.folders:
            # A folder inside one that matched has inherited the settings already.
            if pattern.matches(_relative(folder, base)) and not pattern.matches(_relative(parent, base)):
                config = config.changed(settings)
        own = _read_folder(folder)
        if own is None:
            return config
        if config.lock:  # Whoever can add a deck here can add this file too, so it may only ask for more.
            own = {key: own[key] for key in ("path", "strict", "advice") if own.get(key)}
        return config.changed(own)._replace(
            files=(*config.files, own["path"]),
            warnings=(*config.warnings, *own.get("warnings", ())),
            excludes=config.excludes + tuple((folder, pattern) for pattern in own.get("exclude", ())),
            folders=config.folders + tuple((folder, pattern, keys) for pattern, keys in own.get("folders", ())),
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


def _relative(path: str, base: str) -> str:
    return os.path.abspath(path)[len(base) :].replace(os.sep, "/").lstrip("/")
