"""JSON files with checksums, so that damage to stored data shows."""

import json
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from deckcheck.support.errors import SourceError
from deckcheck.support.files import write_atomically
from deckcheck.support.messages import say

T = TypeVar("T")


def read_parts(path: Path, parse: Callable[[dict[str, Any]], T]) -> T | None:
    """What `parse` makes of the keys of both parts. None if there is no file."""
    try:
        document = json.loads(path.read_bytes())
        content, additions = document["content"], document.get("additions", {})
        if (document["crc32"], document.get("additions_crc32", _checksum({}))) != (
            _checksum(content),
            _checksum(additions),
        ):
            raise ValueError("wrong checksum")
        return parse(content | additions)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (OSError, ValueError, LookupError, TypeError, RecursionError) as error:
        raise SourceError(say("%(path)s is damaged", path=path)) from error


def write_parts(path: Path, content: dict[str, Any], additions: dict[str, Any] | None = None) -> None:
    """`additions` holds the keys that an earlier release must not see."""
    document = {"crc32": _checksum(content), "content": content}
    if additions:
        document |= {"additions_crc32": _checksum(additions), "additions": additions}
    write_atomically(path, json.dumps(document).encode())


def _checksum(content: object) -> int:
    return zlib.crc32(json.dumps(content).encode())
