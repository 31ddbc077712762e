"""The rules that somebody asks for, and the paths by which they name format files."""

import os
from pathlib import Path
from typing import NamedTuple

DEFAULT_FORMAT = "tcg"


class RulesRequest(NamedTuple):
    """None means the default."""

    format: str | None = None
    date: str | None = None
    """A day, or one of DAY_WORDS."""
    banlist: str | None = None
    banlist_name: str | None = None
    points: int | None = None
    collection: str | None = None


def names_a_file(format: str) -> bool:
    return "/" in format or os.sep in format or format.lower().endswith((".yaml", ".yml"))


def resolve_format_path(folder: str, format: str) -> str:
    """A format as a file in `folder` names it: a path starts from there."""
    return os.path.join(folder, format) if names_a_file(format) else format


def as_written_in(folder: str, format: str) -> str:
    """The reverse of `resolve_format_path`."""
    if not names_a_file(format):
        return format
    try:
        return "./" + Path(os.path.relpath(format, folder or os.curdir)).as_posix()
    except ValueError:  # On another Windows drive.
        return Path(os.path.abspath(format)).as_posix()
