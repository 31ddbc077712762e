"""How paths are shown."""

import os

from deckcheck.support.origin import Origin


def short_path(path: str) -> str:
    """A path or a link as it was given, for people to read."""
    return Origin.named(path).short_path


def relative_path(origin: Origin) -> str:
    """The path as CI services want it: from the working folder, with forward slashes, and without a label."""
    if origin.kind != "file":
        return origin.file_path if origin.kind == "memory" else origin.kind
    try:
        return os.path.relpath(origin.file_path).replace(os.sep, "/")
    except ValueError:  # On another Windows drive.
        return os.path.basename(origin.file_path)
