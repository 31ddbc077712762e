"""How paths are shown."""

import os

from deckcheck.decks.files.reading import is_link


def short_path(path: str) -> str:
    return f"{path[:24]}..." if is_link(path) else "<stdin>" if path == "-" else path


def relative_path(path: str) -> str:
    """From the working folder, with forward slashes, as CI services want it."""
    if is_link(path) or path == "-":
        return "link" if is_link(path) else "stdin"
    try:
        return os.path.relpath(path).replace(os.sep, "/")
    except ValueError:  # On another Windows drive.
        return os.path.basename(path)
