"""A script: one move a line, below the lines that say how the cards were dealt."""

import re
from typing import TYPE_CHECKING, NamedTuple

from deckcheck.duel.combo import Combo, combo_of
from deckcheck.duel.duel import Duel
from deckcheck.duel.move import MoveRefused
from deckcheck.support.errors import InputError
from deckcheck.support.language import ENGLISH, Language
from deckcheck.support.wording import printable

if TYPE_CHECKING:
    from deckcheck.support import documents


MOST_MOVES = 3000
SCRIPT_OPENING = "# deckcheck play"


class Script(NamedTuple):
    path: str
    moves: list[tuple[int, str]]
    """Each with its line."""
    seed: int | None = None
    is_stacked: bool = False
    is_second: bool = False


class Refused(NamedTuple):
    line: int
    rule: str
    message: str


class Playthrough(NamedTuple):
    duel: Duel
    """As it stood at the end, or before the move that was refused."""
    refused: Refused | None = None

    @property
    def combo(self) -> Combo | None:
        """Of a script that was played to its end."""
        return None if self.refused else combo_of(self.duel)

    def to_dict(self, language: Language = ENGLISH) -> "documents.Playthrough":
        at, combo = self.refused, self.combo
        return {
            **self.duel.to_dict(language),
            "refused": {"line": at.line, "rule": at.rule, "message": at.message} if at else None,
            "combo": combo.to_dict() if combo else None,
        }


def parse_script(text: str, path: str) -> Script:
    script = Script(path, [])
    for number, raw in enumerate(text.split("\n"), 1):
        # A name may hold a "#", as Jinzo #7 does, but never with a space after it.
        line = " ".join(re.sub(r"^\s*#.*|\s#(\s.*|$)", "", raw).split())
        setting = re.fullmatch(r"seed (-?[0-9]{1,30})|stacked|second", line.lower())
        if setting and script.moves:
            raise InputError("This line says how the cards are dealt, so it must stand above the moves.", number, path)
        if setting and setting[1]:
            script = script._replace(seed=int(setting[1]))
        elif setting:
            script = script._replace(is_stacked=True) if setting[0] == "stacked" else script._replace(is_second=True)
        elif line:
            script.moves.append((number, line))
        if len(script.moves) > MOST_MOVES:
            raise InputError(f"The script is over the limit of {MOST_MOVES:,} moves.", number, path)
    return script


def run_script(duel: Duel, script: Script) -> Playthrough:
    for number, line in script.moves:
        try:
            duel = duel.after(line)
        except MoveRefused as refusal:
            return Playthrough(duel, Refused(number, refusal.rule, refusal.message))
        except InputError as error:
            raise InputError(error.cause, number, script.path) from error
    return Playthrough(duel)


def script_of(duel: Duel) -> str:
    setup = duel.setup
    dealing = [
        f"seed {setup.seed}",
        *(["stacked"] if setup.is_stacked else []),
        *(["second"] if setup.is_second else []),
    ]
    return "\n".join([f"{SCRIPT_OPENING} {printable(setup.title)}", *dealing, *duel.script, ""])
