"""Teams' names."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from deckcheck.cards.names import bare, fold

_NO_TEAM = frozenset({"-", "--", "---", "?", "n/a", "na", "no", "none", "noteam", "tbd"})
_OF_ROW = r"row \S+ of .+"
_MARK = r"\d+|(?<![a-z'])[a-z](?![a-z])"
"""What numbers a team, as in "Team 2" and "Team B"."""
_FEWEST_LETTERS = 5
_LONGEST = 60


@lru_cache(16_384)
def team_key(name: str | None) -> str:
    """Without differences of case, accents or spacing. Empty for "none" and the like."""
    key = fold(name or "").replace(" ", "")
    return "" if key in _NO_TEAM else key


def row_team(row: str, path: str) -> str:
    """The name of a team that has a row of a table, and no name of its own."""
    return f"row {row} of {os.path.basename(path) or 'the sheet'}"


def is_row_team(name: str) -> bool:
    return re.fullmatch(_OF_ROW, name) is not None


def near_names(names: Iterable[str]) -> dict[str, str]:
    """For each of some teams' names that is a slip of the pen away from another, that one."""
    by_form: defaultdict[str, list[str]] = defaultdict(list)
    for name in names:
        for form in _loose_forms(name):
            by_form[form].append(name)
    alike = (each for each in by_form.values() if len(each) > 1)
    return {name: each[1] if name == each[0] else each[0] for each in alike for name in each}


@lru_cache(16_384)
def _loose_forms(name: str) -> tuple[str, ...]:
    """Near names have one in common: without punctuation, without "team" and "the", or without one letter."""
    if is_row_team(name):
        return ()
    folded = fold(name[:_LONGEST])
    marks, whole = re.findall(_MARK, folded), bare(folded)
    forms = [whole, bare(re.sub(r"\b(team|the)\b", "", folded))]
    if len(whole) >= _FEWEST_LETTERS:
        forms += [whole[:at] + whole[at + 1 :] for at in range(len(whole))]
    return tuple(f"{form} {marks}" for form in dict.fromkeys(forms) if form)
