"""Joins ES modules into one script, for a page that can load no file."""

import posixpath
import re
from pathlib import Path

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "([^"]+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async function|function|class|const) (\w+|\{[\w, ]+\}))", re.MULTILINE)
_COMMENT = re.compile(r"^ *(?://.*|/\*\*(?:[^*]|\*(?!/))*\*/)\n", re.MULTILINE)
_UNFIT = re.compile(r"^(?:import|export)\b.*|</script|<!--", re.MULTILINE | re.IGNORECASE)


def one_script(folder: Path, first: str) -> str:
    """The module `first` under `folder`, after all that it imports. Each keeps a scope of its own.

    It knows only named imports, and exported functions, classes and constants. Anything else is a ValueError.
    """
    done: dict[str, str] = {}

    def add(name: str, importers: tuple[str, ...]) -> None:
        if name in importers:
            raise ValueError(f"{name} imports itself, through {importers[-1]}")

        def linked(found: re.Match[str]) -> str:
            other = posixpath.normpath(posixpath.join(posixpath.dirname(name), found[2]))
            if other not in done:
                add(other, (*importers, name))
            return f'const {found[1].replace(" as ", ": ")} = modules["{other}"];\n'

        text = _IMPORT.sub(linked, _COMMENT.sub("", (folder / name).read_text(encoding="utf-8")))
        exported = ", ".join(found[2].strip("{ }") for found in _EXPORT.finditer(text))
        text = _EXPORT.sub(r"\1", text)
        if unfit := _UNFIT.search(text):
            raise ValueError(f"{name} cannot be put in a page: {unfit[0]}")
        done[name] = f'modules["{name}"] = (() => {{\n{text}return {{ {exported} }};\n}})();\n'

    add(first, ())
    return "const modules = {};\n" + "".join(done.values())
