"""The builder's window for one siding plan."""

from collections import Counter
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widgets import OptionList

from deckcheck.analysis.statistics import Row
from deckcheck.cards.card import CardRef
from deckcheck.tui import panels
from deckcheck.tui.dialog import Window
from deckcheck.workspace.editor import DeckEditor

Swaps = tuple[Counter[CardRef], Counter[CardRef]]
"""The cards that go out, and those that come in."""


class PlanEditor(Window[Swaps]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("plus,equals_sign,right,space", "change(1)", "More"),
        Binding("minus,left,backspace,delete", "change(-1)", "Fewer"),
        Binding("enter", "keep", "Keep", priority=True),
    ]

    def __init__(self, editor: DeckEditor, name: str) -> None:
        super().__init__()
        self._editor, self._plan, self._list = editor, name, OptionList()
        self._swaps: Swaps = (Counter(), Counter())
        cards, plan = editor.rules.cards, editor.deck.siding.get(name)
        self._rows = [(True, row) for row in editor.rows("side")]
        self._rows += [(False, row) for row in (*editor.rows("main"), *editor.rows("extra"))]
        for is_in, mentions in enumerate((plan.outgoing, plan.incoming) if plan else ()):
            for mention in mentions:
                ref = cards.identity(mention.ref)
                self._swaps[is_in][ref] += mention.copies
                if not any((side, row.ref) == (is_in, ref) for side, row in self._rows):  # It has left the deck.
                    self._rows.insert(0, (bool(is_in), Row(0, cards.label(ref), ref, cards.by_ref[ref])))

    def compose(self) -> ComposeResult:
        yield Vertical(self._list, id="window")

    def on_mount(self) -> None:
        self._show()

    def action_change(self, by: int) -> None:
        if self._list.highlighted is not None:
            is_in, row = self._rows[self._list.highlighted]
            self._swaps[is_in][row.ref] = max(0, min(row.copies, self._swaps[is_in][row.ref] + by))
            self._show()

    def action_keep(self) -> None:
        self.dismiss(self._swaps)

    def _show(self) -> None:
        position, lines = self._list.highlighted or 0, []
        for is_in, row in self._rows:
            count, word = self._swaps[is_in][row.ref], "in " if is_in else "out"
            swap = Text(f"{word} {count or '·'} of", ("bold green" if is_in else "bold red") if count else "dim")
            lines.append(Text.assemble(swap, panels.deck_line(row, self._editor, False)))
        self._list.set_options(lines)
        self._list.highlighted = position if lines else None
        out, coming = (side.total() for side in self._swaps)
        self.label(f"{self._plan}: {out} out, {coming} in", "+ more  - fewer  Enter keep  Esc cancel")
