"""Tells a comment from a name that holds a `#`, as Jinzo #7 does."""

import re

from deckcheck.cards.entries import LONGEST_ENTRY
from deckcheck.cards.index import CardIndex

_COMMENT = r"\s(?:#|//|--\s)"
_COUNT = r"^\d+\s*[xX×]?\s+"


def split_comment(line: str, cards: CardIndex) -> tuple[str, str]:
    """The entry on a line, and the comment after it."""
    if "#" not in line and "//" not in line and "--" not in line:
        return line, ""
    starts = [match.start() for match in re.finditer(_COMMENT, line[:LONGEST_ENTRY])][:3]
    if not starts:
        return line, ""
    before = line[: starts[0]].rstrip()
    if re.match(r"\s#\s?\d", line[starts[0] :]):
        end = starts[1] if len(starts) > 1 else len(line)
        numbered = line[:end].rstrip()
        # "Jinzo #8" is a mistake to report, not Jinzo with a comment.
        is_family = line[starts[0] + 2].isdecimal() and cards.has_name_starting(re.sub(_COUNT, "", before) + " #")
        if is_family or cards.entries[numbered].known:
            return numbered, line[end:].strip()
    return before, line[starts[0] :].strip()
