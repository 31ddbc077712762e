"""Reads one deckcheck.toml, or the [tool.deckcheck] table of a pyproject.toml."""

import os
import re
import tomllib
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, StrictBool, WithJsonSchema

from deckcheck.batch.globs import Glob
from deckcheck.formats.request import resolve_format_path
from deckcheck.rules.league import UNUSED_FOLDERS, NoSuchFolders
from deckcheck.rules.table import all_rules
from deckcheck.support.days import UPCOMING
from deckcheck.support.decoding import read_settings_text
from deckcheck.support.errors import InputError
from deckcheck.support.validation import Place, Settings, checked_day, day_schema, validate
from deckcheck.support.wording import quoted, unknown_choice

_IGNORABLE: list[Any] = [rule.id for rule in all_rules() if rule.severity != "error"]


def _ignorable(rule: str) -> str:
    if rule in _IGNORABLE:
        return rule
    if any(known.id == rule for known in all_rules()):
        raise ValueError(f"{rule} is an error, and only warnings and advice can be ignored")
    raise ValueError(unknown_choice("rule", rule, _IGNORABLE))


def _day(written: Any) -> str:
    return UPCOMING if written == UPCOMING else checked_day(written)


def _not_blank(written: str) -> str:
    if not written.strip():
        raise ValueError("it is empty. Name one, or leave the key out")
    return written


_Name = Annotated[str, AfterValidator(_not_blank), WithJsonSchema({"type": "string", "pattern": r"\S"})]


class _Folder(Settings):
    format: _Name = ""
    """A format's name, or a format file from this folder."""
    date: Annotated[str, BeforeValidator(_day), WithJsonSchema(day_schema(UPCOMING))] = ""
    """The day of play."""
    banlist: _Name = ""
    """A list file or a folder of dated ones, in place of the format's list. "none" goes back to the format's."""
    banlist_name: _Name = ""
    """Picks one list from that file."""
    lock: StrictBool = False
    """Sets aside each deck's own format and date, and the configuration files further down."""
    ignore: list[Annotated[str, AfterValidator(_ignorable), WithJsonSchema({"enum": _IGNORABLE})]] = []
    """The warnings and advice to leave out."""
    strict: StrictBool = False
    """Whether warnings fail a run too."""
    advice: StrictBool = False
    """Whether to add advice."""
    short_names: StrictBool = False
    """Whether to accept clear short names, with a warning."""


class ConfigFile(_Folder):
    """deckcheck.toml, or [tool.deckcheck] in pyproject.toml."""

    exclude: list[str] = []
    """Globs of the files and folders to leave out."""
    folders: dict[str, _Folder] = {}
    """Other settings for a folder, or for a glob of folders."""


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

    config = validate(ConfigFile, table, line_of).model_dump(exclude_unset=True)
    for name, settings in [(None, config), *config.get("folders", {}).items()]:
        place = ["folders", name] if name else []
        if name and not re.search(r"[*?\[]", name) and not os.path.isdir(os.path.join(folder, name)):
            raise InputError(f'There is no folder "{name}" beside this file.', line_of(place))
        if "format" in settings:
            settings["format"] = resolve_format_path(folder, settings["format"])
            settings["origin"] = (path, line_of([*place, "format"]))
        if "banlist" in settings:
            written = settings["banlist"]
            settings["banlist"] = None if written == "none" else os.path.join(folder, written)
            settings["banlist_name"] = settings.get("banlist_name")
            if settings["banlist"] and not os.path.exists(settings["banlist"]):
                raise InputError(f"There is no list file {quoted(written)}.", line_of([*place, "banlist"]))
    names = list(config.get("folders", ()))
    try:
        config["exclude"] = [Glob(pattern, at_any_depth=True) for pattern in config.get("exclude", ())]
        config["folders"] = [(Glob(name, at_any_depth=False), keys) for name, keys in config.get("folders", {}).items()]
    except (ValueError, re.error) as error:
        raise InputError(f"A pattern cannot be used: {error}.", line_of(["exclude"])) from error
    unused = (
        name for name, (glob, _) in zip(names, config["folders"], strict=True) if not _matches_a_folder(glob, folder)
    )
    shown = os.path.relpath(path) if path.startswith(os.getcwd()) else path
    warnings = [UNUSED_FOLDERS.finding(NoSuchFolders(name, shown, line_of(["folders", name]))) for name in unused]
    return config | {"path": path, "warnings": warnings}


def _matches_a_folder(glob: Glob, top: str) -> bool:
    """The nearest are tried first, since a large tool's folder may come before them."""
    level = [top]
    while level:
        below = [(each, name) for each in level for name in next(os.walk(each), (0, ()))[1] if name != ".git"]
        folders = [os.path.join(*parts) for parts in below]
        if any(glob.matches(os.path.relpath(each, top).replace(os.sep, "/")) for each in folders):
            return True
        level = [each for each in folders if not os.path.islink(each)]
    return False
