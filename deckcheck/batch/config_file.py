"""Reads one deckcheck.toml, or the [tool.deckcheck] table of a pyproject.toml."""

import os
import re
import tomllib
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, StrictBool

from deckcheck.batch.globs import Glob
from deckcheck.formats.request import UPCOMING, resolve_format_path
from deckcheck.rules.table import all_rules
from deckcheck.support.decoding import read_settings_text
from deckcheck.support.errors import InputError
from deckcheck.support.validation import Place, Settings, checked_day, validate
from deckcheck.support.wording import unknown_choice


def _ignorable(rule: str) -> str:
    severities: dict[str, str] = {known.id: known.severity for known in all_rules()}
    choices = [name for name, severity in severities.items() if severity != "error"]
    if rule in severities and rule not in choices:
        raise ValueError(f"{rule} is an error, and only warnings and advice can be ignored")
    if rule not in choices:
        raise ValueError(unknown_choice("rule", rule, choices))
    return rule


class _Folder(Settings):
    format: str = ""
    date: Annotated[str, BeforeValidator(lambda day: day if day == UPCOMING else checked_day(day))] = ""
    ignore: list[Annotated[str, AfterValidator(_ignorable)]] = Field(default_factory=list)
    strict: StrictBool = False
    advice: StrictBool = False
    short_names: StrictBool = False


class _Config(_Folder):
    exclude: list[str] = Field(default_factory=list)
    folders: dict[str, _Folder] = Field(default_factory=dict)


def read_config(path: str) -> dict[str, Any] | None:
    """The keys that the file sets, with paths made absolute. None if it says nothing about deckcheck."""
    try:
        return _read(path)
    except InputError as error:
        raise InputError(error.cause, error.line, path) from error


def _read(path: str) -> dict[str, Any] | None:
    text, folder = read_settings_text(path), os.path.dirname(path)
    try:
        table = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        line = re.search(r"at line (\d+)", str(error))
        raise InputError(f"This is not valid TOML: {error}.", int(line[1]) if line else None) from error
    start = max(0, text.find("[tool.deckcheck"))
    if os.path.basename(path) == "pyproject.toml" or list(table) == ["tool"]:
        if not isinstance(table.get("tool"), dict) or "deckcheck" not in table["tool"]:
            return None
        table = table["tool"]["deckcheck"]

    def line_of(place: Place) -> int:
        position = start
        for step in place:
            found = re.compile(rf"(?m)^[^#\n]*?(?<![\w-]){re.escape(str(step))}(?![\w-])").search(text, position)
            position = found.start() if found and isinstance(step, str) else position
        return text.count("\n", 0, position) + 1

    config = validate(_Config, table, line_of).model_dump(exclude_unset=True)
    for name, settings in [(None, config), *config.get("folders", {}).items()]:
        place = ["folders", name] if name else []
        if name and not re.search(r"[*?\[]", name) and not os.path.isdir(os.path.join(folder, name)):
            raise InputError(f'There is no folder "{name}" beside this file.', line_of(place))
        if "format" in settings:
            settings["format"] = resolve_format_path(folder, settings["format"])
            settings["origin"] = (path, line_of([*place, "format"]))
    try:
        config["exclude"] = [Glob(pattern, at_any_depth=True) for pattern in config.get("exclude", ())]
        config["folders"] = [(Glob(name, at_any_depth=False), keys) for name, keys in config.get("folders", {}).items()]
    except (ValueError, re.error) as error:
        raise InputError(f"A pattern cannot be used: {error}.", line_of(["exclude"])) from error
    return config
