"""Both fields, hands and piles as a grid of cells, of which one is selected."""

import textwrap
from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from rich.text import Text
from textual.events import Click
from textual.message import Message
from textual.widget import Widget

from deckcheck.duel.duel import Duel
from deckcheck.duel.state import EXTRA_ZONES, MAIN_ZONES, PHASES, ZONES, Piece, Place, opponent
from deckcheck.support.wording import printable
from deckcheck.tui.card_text import KIND_STYLES

PILES: dict[Place, str] = {"deck": "Deck", "extra": "Extra", "graveyard": "GY", "banished": "Banished"}
_ZONE, _CARD, _SET, _SELECTED = "#3c4350 on #1b1f27", "on #2a303b", "#9aa3b0 on #3a2f24", "bold #000000 on #f0e6c0"


class Cell(NamedTuple):
    lines: Sequence[str]
    style: str
    piece: Piece | None = None
    pile: tuple[int, Place] | None = None

    @property
    def is_selectable(self) -> bool:
        return bool(self.piece or self.pile)


def is_secret(piece: Piece, hidden: int | None) -> bool:
    """`hidden` is the player whose hand and Set cards are not shown."""
    return piece.side == hidden and (piece.place in ("hand", "deck") or not piece.face_up)


class Board(Widget, can_focus=True):
    class Chosen(Message):
        """The selected cell was clicked."""

    class Moved(Message):
        """Another cell is selected."""

    def __init__(self, duel: Duel, renamed: Callable[[str], str]) -> None:
        super().__init__(id="board")
        self._renamed = renamed
        self.duel = duel
        self.hidden_player: int | None = None
        self._row, self._column = 7, 0

    def show(self, duel: Duel) -> None:
        """The selection follows its card while that is in view."""
        was = self.selected.piece
        self.duel = duel
        places = (
            (r, c)
            for r, row in enumerate(self._rows())
            for c, cell in enumerate(row)
            if was and cell.piece and cell.piece.id == was.id
        )
        self._row, self._column = next(places, (self._row, self._column))
        self.step(0, 0)

    @property
    def selected(self) -> Cell:
        row = self._rows()[self._row]
        return row[min(self._column, len(row) - 1)]

    def step(self, down: int, right: int) -> None:
        rows = self._rows()
        usable = {
            r: own for r, row in enumerate(rows) if (own := [c for c, cell in enumerate(row) if cell.is_selectable])
        }
        beyond = [r for r in usable if (r - self._row) * down > 0] or list(usable)
        self._row = min(beyond, key=lambda r: abs(r - self._row))
        columns = usable[self._row]
        nearest = min(range(len(columns)), key=lambda at: abs(columns[at] - self._column))
        self._column = columns[(nearest + right) % len(columns)]
        self.refresh()
        self.post_message(self.Moved())

    def on_click(self, event: Click) -> None:
        top = 0
        for r, row in enumerate(self._rows()):
            column = min(event.x // self._width(row), len(row) - 1)
            if top <= event.y < top + len(row[0].lines) and row[column].is_selectable:
                self._row, self._column = r, column
                self.step(0, 0)
                self.post_message(self.Chosen())
            top += len(row[0].lines)

    def render(self) -> Text:
        lines = []
        for r, row in enumerate(self._rows()):
            for at in range(len(row[0].lines)):
                line = Text(no_wrap=True)
                for c, cell in enumerate(row):
                    part = Text(cell.lines[at], _SELECTED if (r, c) == (self._row, self._column) else cell.style)
                    part.truncate(self._width(row) - 1, overflow="ellipsis", pad=True)
                    line.append_text(part).append(" ")
                lines.append(line)
        return Text("\n").join(lines)

    def _width(self, row: Sequence[Cell]) -> int:
        return max(2, (self.size.width or 80) // len(row))

    def _rows(self) -> list[list[Cell]]:
        return [*self._half(2)[::-1], [self._middle()], *self._half(1)]

    def _half(self, player: int) -> list[list[Cell]]:
        """From the middle of the table outwards."""
        duel = self.duel
        spells = sorted(duel.cards(player, "spells"), key=lambda spell: spell.is_field_spell)
        others = [spell for spell in spells if not spell.is_field_spell]
        seated = {monster.zone: monster for monster in duel.cards(player, "monsters")}
        sixth = ["Extra Zone"] if duel.setup.has_extra_monster_zone else [""]
        status = Cell([f"P{player}  {duel.lp[player - 1]} LP"], "bold" + (" reverse" if player == duel.active else ""))
        piles = [
            Cell([f"{title} {len(duel.cards(player, place))}"], _CARD, pile=(player, place))
            for place, title in PILES.items()
        ]
        return [
            self._zones(
                [*map(seated.get, MAIN_ZONES), *filter(None, map(seated.get, EXTRA_ZONES))],
                ["Monster"] * ZONES + sixth,
                3,
            ),
            self._zones(
                [*others, *[None] * (ZONES - len(others)), *spells[len(others) :]],
                ["Spell, Trap"] * ZONES + ["Field"],
                2,
            ),
            self._zones(duel.cards(player, "hand"), [""] * 6, 2),
            [status, *piles],
        ]

    def _zones(self, pieces: Sequence[Piece | None], labels: Sequence[str], height: int) -> list[Cell]:
        count = max(len(pieces), len(labels))
        width = max(3, (self.size.width or 80) // count - 1)
        return [
            self._cell(piece, width, height)
            if piece
            else Cell([label or "", *[""] * (height - 1)], _ZONE if label else "")
            for piece, label in zip_longest(pieces, labels, fillvalue=None)
        ]

    def _cell(self, piece: Piece, width: int, height: int) -> Cell:
        is_hidden = is_secret(piece, self.hidden_player)
        name = "?" if is_hidden else ("◆" if piece.card.groups else "") + printable(self._renamed(piece.name))
        name = f"Set: {name}" if not piece.face_up and piece.place == "spells" else name
        name += f" ({piece.counters})" if piece.counters else ""
        first, *rest = textwrap.wrap(name, width) or [""]
        lines = [first, " ".join(rest)]
        if height > 2:
            numbers = "" if is_hidden else f" {piece.defense if piece.in_defense else piece.atk}"
            materials = len(self.duel.held_by(piece, "attached"))
            position = "Set" if not piece.face_up else "DEF" if piece.in_defense else "ATK"
            lines.append(f"{position}{numbers}" + (f" ●{materials}" if materials else "") + piece.card.arrows)
        colour = "" if is_hidden else KIND_STYLES.get(piece.facts.kind, "")
        return Cell(lines, f"{colour} {_CARD}" if piece.face_up and not is_hidden else _SET, piece)

    def _middle(self) -> Cell:
        duel = self.duel
        score = (
            f"Duel {len(duel.earlier_winners) + 1} ({duel.wins[0]}-{duel.wins[1]}), " if duel.earlier_winners else ""
        )
        state = f"{score}Turn {duel.turn}, Player {duel.active}'s {PHASES[duel.phase]}"
        if duel.winner:
            outcome = "A draw" if duel.winner == "draw" else f"Player {duel.winner} has won"
            state = f"{outcome} the match." if duel.match_winner else f"{outcome}. Press n to side and go on."
        elif duel.chain:
            state = f"{PHASES[duel.phase]}. Chain: " + ", ".join(
                f"{n} {self._renamed(link.name)}" for n, link in enumerate(duel.chain, 1)
            )
        elif duel.attack:
            state += f". Player {opponent(duel.active)} may respond, then r"
        return Cell([printable(state)], "bold #ffffff on #24466b")
