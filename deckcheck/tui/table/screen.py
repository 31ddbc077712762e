"""The playtest table on the full screen."""

import os
from typing import ClassVar

from rich.text import Text
from textual import on
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.screen import Screen
from textual.widgets import Footer, Static

from deckcheck.duel.duel import Duel
from deckcheck.duel.move import Move
from deckcheck.duel.state import opponent
from deckcheck.formats.ruleset import Ruleset
from deckcheck.support.errors import DeckcheckError
from deckcheck.support.language import ENGLISH, Language
from deckcheck.support.wording import printable
from deckcheck.tui.card_text import card_details
from deckcheck.tui.dialog import Chooser, Reader
from deckcheck.tui.table.board import Board, is_secret
from deckcheck.tui.table.menus import Menus
from deckcheck.workspace.duels import dealt_again, save_script, with_local_names

BY_HAND = "The table enforces the rulebook. You carry out card effects by hand."
HELP = f"""\
{BY_HAND}

Arrows, Enter   Select a card or a pile, and see its moves. A click does both.
n, e            Next phase, or between duels side; end the turn
r               Resolve the last chain link, or the attack
d, x            Draw a card; other effects, such as Life Points and Tokens
u, h            Undo; deal a new hand
c, l            Read the card, or the log, on the whole screen
v               Hide or show the other player's hand and Set cards
s               Save the log as a script
:               Type a move as a script would have it
q               Leave the table

◆ marks the cards of the deck's groups, and ● counts Xyz materials."""


class TableScreen(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f1,question_mark", "help", "Help", key_display="F1"),
        Binding("enter,space", "choose", "Moves", key_display="Enter"),
        Binding("n", "next", "Next"),
        Binding("e", "play('end')", "End"),
        Binding("r", "play('resolve')", "Resolve"),
        Binding("x", "effects", "Effects"),
        Binding("u,ctrl+z", "play('undo')", "Undo", key_display="u"),
        Binding("h", "deal", "Hand"),
        Binding("q,ctrl+q,ctrl+c", "dismiss", "Quit", key_display="q"),
        *(Binding(key, action, show=False) for key, action in {
            "up": "step(-1, 0)", "down": "step(1, 0)", "left": "step(0, -1)", "right": "step(0, 1)", "d": "draw",
            "c,f2": "read", "l": "log", "v": "hide", "s,ctrl+s": "save", "colon": "type",
            "pagedown": "scroll_text(3)", "pageup": "scroll_text(-3)",
        }.items()),
    ]  # fmt: skip
    DEFAULT_CSS = """
    TableScreen #board { height: 17; }
    TableScreen #lower { height: 1fr; }
    TableScreen #lower > VerticalScroll { width: 1fr; scrollbar-size-vertical: 1; }
    TableScreen #log-box { border-left: vkey $primary; color: $text-muted; }
    TableScreen #said { height: auto; max-height: 3; }
    """

    def __init__(self, duel: Duel, rules: Ruleset, deck_path: str, language: Language = ENGLISH) -> None:
        super().__init__()
        self._language, self._renamed = language, with_local_names(duel, language)
        self.duel, self._rules, self._board = duel, rules, Board(duel, self._renamed)
        self._script_path = (
            f"{os.path.splitext(deck_path)[0] if os.path.isdir(os.path.dirname(deck_path) or '.') else 'duel'}.play"
        )
        self._hides = False
        self._text, self._lines, self._said = (Static(id=name) for name in ("text", "log", "said"))
        self._text_box = VerticalScroll(self._text, can_focus=False)
        self._log_box = VerticalScroll(self._lines, id="log-box", can_focus=False)

    def compose(self) -> ComposeResult:
        yield self._board
        yield Horizontal(self._text_box, self._log_box, id="lower")
        yield self._said
        yield Footer(compact=True)

    def on_mount(self) -> None:
        self._log_box.anchor()
        self._show(self.duel, " ".join(self.duel.setup.notes) or BY_HAND, "yellow")

    @on(Board.Moved)
    def _show_card(self) -> None:
        self._text.update(self._card_text() or Text())
        self._text_box.scroll_home(animate=False)

    @on(Board.Chosen)
    def action_choose(self) -> None:
        cell = self._board.selected
        if cell.pile:
            self._menus().pile(*cell.pile)
        elif cell.piece and is_secret(cell.piece, self._board.hidden_player):
            self._say("That card is hidden. Press v to show it, so that its player can respond.")
        elif cell.piece:
            self._menus().card(cell.piece)

    def action_step(self, down: int, right: int) -> None:
        self._board.step(down, right)

    def action_play(self, move: Move | str) -> None:
        try:
            after = self.duel.after(move)
        except DeckcheckError as error:
            self._say(str(error), "red")
        else:
            before = self.duel
            notes = [line for line in after.log[len(before.log) :] if line.startswith("Note:")]
            self._show(after, " ".join(notes), "yellow")
            if after.is_fresh and after.lineups != before.lineups and move != "undo":
                self._menus().between_duels()

    def action_next(self) -> None:
        duel = self.duel
        if duel.winner and not duel.match_winner:
            self._menus().between_duels()
        else:
            self.action_play("next")

    def action_draw(self) -> None:
        self.action_play(f"{self._mover}: draw 1")

    def action_effects(self) -> None:
        self._menus().effects(self._mover)

    def action_type(self) -> None:
        self._menus().ask("A move", "Such as: summon Sangan")

    def action_deal(self) -> None:
        self._show(dealt_again(self.duel), "A new hand. Undo brings the last game back.")

    def action_hide(self) -> None:
        self._hides = not self._hides and not self.duel.setup.is_alone
        self._show(self.duel, "The other player's cards are hidden." if self._hides else "Every card is shown.")

    def action_help(self) -> None:
        self.app.push_screen(Reader("The table", Text(HELP)))

    def action_read(self) -> None:
        if text := self._card_text():
            self.app.push_screen(Reader("Card", text))

    def action_log(self) -> None:
        self.app.push_screen(Reader("Log", Text(self._renamed("\n".join(map(printable, self.duel.log))))))

    def action_scroll_text(self, lines: int) -> None:
        self._text_box.scroll_relative(y=lines, animate=False)

    def action_save(self) -> None:
        def entered(path: int | str | None) -> None:
            if isinstance(path, str) and path.strip():
                try:
                    save_script(self.duel, os.path.expanduser(path.strip()))
                except DeckcheckError as error:
                    self._say(str(error), "red")
                else:
                    self._script_path = path.strip()
                    self._say(f"Saved {self._script_path}. Replay it with --script.")

        self.app.push_screen(Chooser("Save the log as", (), "A file's name", self._script_path), entered)

    @property
    def _mover(self) -> int:
        return 1 if self.duel.setup.is_alone else self.duel.active

    def _menus(self) -> Menus:
        return Menus(self.app, self.duel, self._board.hidden_player, self.action_play, self._renamed)

    def _card_text(self) -> Text | None:
        piece = self._board.selected.piece
        if piece is None or is_secret(piece, self._board.hidden_player):
            return None
        text = (
            card_details(piece.facts, self._rules, None, self._language)
            if piece.facts.key
            else Text(printable(piece.name), "bold")
        )
        return text.append(printable("".join(f" #{group}" for group in piece.card.groups)), "cyan")

    def _say(self, message: str, style: str = "") -> None:
        self._said.update(Text(printable(self._renamed(message)), style))
        self._said.display = bool(message)

    def _show(self, duel: Duel, message: str = "", style: str = "") -> None:
        self.duel = duel
        self._board.hidden_player = opponent(duel.active) if self._hides else None
        self._board.show(duel)
        self._lines.update(Text(self._renamed("\n".join(map(printable, duel.log[-200:])))))
        self._say(message, style)


class TableApp(App[None]):
    ENABLE_COMMAND_PALETTE = False

    def __init__(self, duel: Duel, rules: Ruleset, deck_path: str, language: Language = ENGLISH) -> None:
        super().__init__()
        self.table = TableScreen(duel, rules, deck_path, language)

    def on_mount(self) -> None:
        self.push_screen(self.table, lambda _: self.exit())
