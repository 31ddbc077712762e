"""The patterns of the configuration."""

import re
from itertools import product

from pathspec import PathSpec

_MOST_STARS = 5


class Glob:
    """Matches a path, or anything inside it. Unlike in a .gitignore file, `*` also stands for several folders."""

    def __init__(self, pattern: str, *, at_any_depth: bool) -> None:
        """`at_any_depth` is for a pattern without a slash, which otherwise starts from the top."""
        tidy = pattern.removeprefix("./").strip("/").replace("\\", "\\\\")
        tidy = re.sub(r"\[\^([^\]]+)\]", r"[\1^]", tidy)  # Only "!" turns a set round, and "^" is a character.
        if at_any_depth and "/" not in tidy:
            lines = [f"**/{tidy}"] if tidy else []
        else:
            lines = [f"/{line}" for line in _across_folders(tidy)] if tidy else []
        self._spec = PathSpec.from_lines("gitignore", lines, backend="simple")

    def matches(self, relative_path: str) -> bool:
        return self._spec.match_file(relative_path)


def _across_folders(pattern: str) -> list[str]:
    """Each way of letting the pattern's stars stay within one name or run across several."""
    first, *rest = re.split(
        r"(?<!\*)\*(?!\*)", re.sub(r"(?<=[^/*])\*{2,}|\*{2,}(?=[^/*])", "*", pattern), maxsplit=_MOST_STARS
    )
    return [
        first + "".join(star + piece for star, piece in zip(stars, rest, strict=True))
        for stars in product(("*", "*/**/*"), repeat=len(rest))
    ]
