"""The full-screen builder."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import ClassVar

from rich.text import Text
from textual import on
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.events import Key
from textual.widgets import Footer, Input, OptionList, Static
from textual.widgets.option_list import Option

from deckcheck.analysis.statistics import Row
from deckcheck.cards.card import SECTIONS, Card, CardRef, Section
from deckcheck.support.errors import DeckcheckError, FileChanged
from deckcheck.support.wording import printable
from deckcheck.tui import panels
from deckcheck.tui.dialog import Question
from deckcheck.workspace.editor import DeckEditor

MOST_RESULTS = 100


class SearchBox(Input):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "app.add", "Add")]

    async def on_key(self, event: Key) -> None:
        """A binding would run after keys typed later, and so add the wrong card or none."""
        if action := {"enter": "add", "ctrl+t": "add(True)", "down": "choose(1)", "up": "choose(-1)"}.get(event.key):
            event.stop()
            await self.app.run_action(action)


class DeckList(OptionList):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("plus,equals_sign", "app.one_more", "More", key_display="+"),
        Binding("minus,delete,backspace", "app.one_less", "Less", key_display="-"),
    ]


class Builder(App[None]):
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+t", "side", "Side"),
        Binding("tab", "switch", "Switch", priority=True),
        Binding("ctrl+z", "undo", "Undo", priority=True),
        Binding("ctrl+y", "redo", "Redo", show=False, priority=True),
        Binding("ctrl+s", "save", "Save"),
        Binding("ctrl+q,ctrl+c", "quit", "Quit", priority=True),
    ]
    CSS = """
    #finder, #deck { width: 1fr; }
    #search, #results, #details-box, #deck, #verdict-box {
        border: round $primary-darken-1; background: $background; padding: 0; border-title-color: $text;
    }
    #search:focus, #deck:focus { border: round $accent; }
    #results, #deck { height: 1fr; max-height: 100%; text-wrap: nowrap; text-overflow: ellipsis; }
    #deck > .option-list--option-disabled { color: $text; }
    #details-box { height: 32%; min-height: 5; }
    #verdict-box { height: 22%; min-height: 5; border-subtitle-color: $text-muted; }
    #message { height: auto; max-height: 2; min-height: 1; }
    """

    def __init__(self, editor: DeckEditor) -> None:
        super().__init__()
        self.editor = editor
        self._searched: str | None = None
        self._found: list[Card] = []
        self._copies = 1
        self._rows: list[tuple[Section, Row] | None] = []
        self._box = SearchBox(placeholder="Name, or type:trap level:4 atk:1900+", id="search")
        self._results = OptionList(id="results")
        self._deck = DeckList(id="deck")
        self._details, self._verdict, self._message = (Static(id=name) for name in ("details", "verdict", "message"))
        self._verdict_box = VerticalScroll(self._verdict, id="verdict-box")

    def compose(self) -> ComposeResult:
        with Horizontal():
            yield Vertical(self._box, self._results, VerticalScroll(self._details, id="details-box"), id="finder")
            yield self._deck
        yield self._verdict_box
        yield self._message
        yield Footer()

    def on_mount(self) -> None:
        self._results.can_focus = False
        self._box.focus()
        self._find()
        self._show_deck()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """A question has the keyboard to itself."""
        return not isinstance(self.screen, Question) or action.startswith("focus")

    @on(Input.Changed)
    def _typed(self) -> None:
        self._find()

    @on(OptionList.OptionSelected, "#results")
    def _add_found(self) -> None:
        self.action_add()

    @on(OptionList.OptionHighlighted)
    def _show_details(self) -> None:
        chosen = self._chosen_row() if self._deck.has_focus else None
        self._details.update(panels.details(chosen[1].card if chosen else self._chosen_card(), self.editor))

    def on_descendant_focus(self) -> None:
        self._show_details()

    def action_add(self, side: bool = False) -> None:
        self._find()
        if card := self._chosen_card():
            entry = _entry(card.ref, self._copies)
            self._edit(lambda: self.editor.add([entry], side=side))
            self._box.select_all()

    def action_choose(self, step: int) -> None:
        self._find()
        if self._found:
            self._results.highlighted = ((self._results.highlighted or 0) + step) % len(self._found)

    def action_switch(self) -> None:
        (self._box if self._deck.has_focus else self._deck).focus()

    def action_side(self) -> None:
        """Adds the found card to the Side Deck, or moves the deck's card into or out of it."""
        if not self._deck.has_focus:
            self.action_add(side=True)
        elif chosen := self._chosen_row():
            section, row = chosen
            to = self.editor.home(row.ref) if section == "side" else "side"
            self._edit(lambda: self.editor.move([_entry(row.ref, 1)], to))

    def action_one_more(self) -> None:
        if chosen := self._chosen_row():
            self._edit(lambda: self.editor.add([_entry(chosen[1].ref, 1)], side=chosen[0] == "side"))

    def action_one_less(self) -> None:
        if chosen := self._chosen_row():
            self._edit(lambda: self.editor.remove([_entry(chosen[1].ref, 1)], section=chosen[0]))

    def action_undo(self) -> None:
        self._step(self.editor.undo(), "undo")

    def action_redo(self) -> None:
        self._step(self.editor.redo(), "redo")

    def action_save(self) -> None:
        self._save(then_quit=False)

    async def action_quit(self) -> None:
        def answered(answer: str | None) -> None:
            if answer == "Save":
                self._save(then_quit=True)
            elif answer == "Discard":
                self.exit()

        if not self.editor.has_unsaved_work:
            self.exit()
        else:
            self.push_screen(Question("The deck has changes that are not saved.", "Save", "Discard"), answered)

    def _save(self, then_quit: bool, overwrite: bool = False) -> None:
        def answered(answer: str | None) -> None:
            if answer == "Overwrite":
                self._save(then_quit, overwrite=True)

        try:
            self.editor.save(overwrite=overwrite)
        except FileChanged as error:
            self.push_screen(Question(error.cause, "Overwrite"), answered)
        except DeckcheckError as error:
            self._say(str(error), "red")
        else:
            self._say(f"Saved {self.editor.deck.path}.")
            self._show_deck()
            if then_quit:
                self.exit()

    def _find(self) -> None:
        """Brings the results up to what has been typed."""
        if self._box.value == self._searched:
            return
        self._searched = self._box.value
        self._copies, query = panels.parse_search(self._searched)
        try:
            found = self.editor.search(query)
            self._results.border_title = Text(f"{len(found):,} found")
        except DeckcheckError as error:
            found = []
            self._results.border_title = Text(printable(str(error)))
        self._found = found[:MOST_RESULTS]
        self._results.set_options(panels.card_line(card, card.name, self.editor) for card in self._found)
        self._results.highlighted = 0 if found else None
        self._show_details()

    def _chosen_card(self) -> Card | None:
        return None if self._results.highlighted is None else self._found[self._results.highlighted]

    def _chosen_row(self) -> tuple[Section, Row] | None:
        return None if self._deck.highlighted is None else self._rows[self._deck.highlighted]

    def _edit(self, change: Callable[[], Sequence[str]]) -> None:
        try:
            self._say(" ".join(change()))
        except DeckcheckError as error:
            self._say(f"Refused: {error}", "red")
        else:
            self._show_deck()

    def _step(self, was_possible: bool, word: str) -> None:
        self._say(f"{word.title()}ne." if was_possible else f"Nothing to {word}.")
        self._show_deck()

    def _say(self, message: str, style: str = "") -> None:
        self._message.update(Text(printable(message), style))

    def _show_deck(self) -> None:
        editor = self.editor
        report = editor.report(advice=True)
        faulty, position, options = editor.faulty_cards(report), self._deck.highlighted or 0, []
        self._rows = []
        for section in SECTIONS:
            options.append(Option(Text(f"{section.title()} Deck ({report.counts[section]})", "bold"), disabled=True))
            self._rows.append(None)
            for row in editor.rows(section):
                options.append(Option(panels.deck_line(row, editor, row.ref in faulty)))
                self._rows.append((section, row))
        self._deck.set_options(options)
        filled = [at for at, row in enumerate(self._rows) if row]
        self._deck.highlighted = min(filled, key=lambda at: abs(at - position), default=None)
        self._deck.border_title = Text(
            printable(Path(report.path).name) + ("" if self.editor.is_saved else " (not saved)")
        )
        self._verdict_box.border_title = panels.verdict_title(report)
        self._verdict_box.border_subtitle = Text(printable(str(report.rules)))
        self._verdict.update(panels.verdict_lines(report))


def _entry(ref: CardRef, copies: int) -> str:
    return f"{copies} {ref:08d}" if isinstance(ref, int) else f"{copies} {ref}"
