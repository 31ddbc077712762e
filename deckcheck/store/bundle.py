"""Where the data that ships in the package is."""

import os
import zlib
from pathlib import Path
from typing import NamedTuple

DATA = Path(__file__).parent.parent / "data"
PREBUILT_INDEX = DATA / "index.sqlite"
# A wheel carries the lists inside the package; a checkout keeps them at its root.
BANLISTS = DATA / "banlists" if (DATA / "banlists").is_dir() else DATA.parent.parent / "banlists"

INDEX_LAYOUT = 9
"""Raise this when the compiler, the Card columns or the folding of names change."""


class Fingerprints(NamedTuple):
    sizes_only: str
    """Survives installation, which gives files new times."""
    with_times: str
    """Notices any edit in a checkout."""


def fingerprints() -> Fingerprints:
    files = []
    folders = [str(DATA)] if BANLISTS.parent == DATA else [str(DATA), str(BANLISTS)]
    for folder in folders:
        for entry in os.scandir(folder):
            if entry.name.endswith((".yaml", ".tsv")):
                status = entry.stat()
                files.append((entry.name, status.st_size, status.st_mtime_ns))
            elif entry.is_dir():
                folders.append(entry.path)
    files.sort()
    return Fingerprints(_digest([file[:2] for file in files]), _digest(files))


def _digest(value: object) -> str:
    return f"{INDEX_LAYOUT}-{zlib.crc32(repr(value).encode()):08x}"
