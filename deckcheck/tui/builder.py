"""The full-screen builder."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from pathlib import Path
from typing import ClassVar

from rich.text import Text
from textual import on
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.events import Key, Paste
from textual.widgets import Footer, Input, OptionList, Static
from textual.widgets.option_list import Option

from deckcheck.analysis.statistics import Row
from deckcheck.cards.card import SECTIONS, Card, CardRef, Section
from deckcheck.support.errors import DeckcheckError, FileChanged
from deckcheck.support.messages import sentences
from deckcheck.support.wording import labelled, printable
from deckcheck.tui import panels
from deckcheck.tui.builder_windows import HELP, BuilderWindows
from deckcheck.tui.card_text import card_details
from deckcheck.tui.dealt_hand import DealtHand
from deckcheck.tui.dialog import Question, Reader
from deckcheck.workspace.editor import DeckEditor

MOST_RESULTS = 100
_LETTERS = {
    "c": "read",
    "g": "group",
    "h": "hands",
    "d": "deal",
    "p": "plans",
    "s": "sort",
    "f": "fix",
    "t": "table",
    "i": "ideas",
    "r": "replace",
}


def is_list(pasted: str) -> bool:
    return "\n" in pasted.strip().replace("\r", "\n") or "://" in pasted or len(pasted) > 150


class SearchBox(Input):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "app.add", "Add")]

    async def on_key(self, event: Key) -> None:
        """A binding would run after keys typed later, and so add the wrong card or none."""
        if action := {"enter": "add", "ctrl+t": "add(True)", "down": "choose(1)", "up": "choose(-1)"}.get(event.key):
            event.stop()
            await self.app.run_action(action)

    def _on_paste(self, event: Paste) -> None:
        """The box would keep only a list's first line."""
        if is_list(event.text):
            event.prevent_default()


class DeckList(OptionList):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("plus,equals_sign", "app.one_more", "More", key_display="+"),
        Binding("minus,delete,backspace", "app.one_less", "Less", key_display="-"),
        *(Binding(key, f"app.{action}", show=False) for key, action in _LETTERS.items()),
    ]


class Builder(App[None]):
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f1,question_mark", "help", "Help", key_display="F1"),
        *(Binding(f"f{number}", action, show=False) for number, action in enumerate(_LETTERS.values(), 2)),
        Binding("pagedown", "scroll_text(1)", show=False, priority=True),
        Binding("pageup", "scroll_text(-1)", show=False, priority=True),
        Binding("ctrl+t", "side", "Side"),
        Binding("tab", "switch", "Switch", priority=True),
        Binding("ctrl+z", "undo", "Undo", priority=True),
        Binding("ctrl+y", "redo", "Redo", show=False, priority=True),
        Binding("ctrl+s", "save", "Save"),
        Binding("ctrl+q,ctrl+c", "quit", "Quit", priority=True),
    ]
    CSS = """
    #finder, #holder { width: 1fr; }
    #search, #results, #details-box, #deck, #odds-box, #verdict-box {
        border: round $primary-darken-1; background: $background; padding: 0; border-title-color: $text;
    }
    #search:focus, #deck:focus { border: round $accent; }
    #results, #deck { height: 1fr; max-height: 100%; text-wrap: nowrap; text-overflow: ellipsis; }
    #deck > .option-list--option-disabled { color: $text; }
    #details-box, #odds-box, #verdict-box { scrollbar-size-vertical: 1; border-subtitle-color: $text-muted; }
    #details-box { height: 52%; min-height: 5; }
    #odds-box { height: auto; max-height: 35%; }
    #odds { text-wrap: nowrap; text-overflow: ellipsis; }
    #verdict-box { height: 18%; min-height: 4; }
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
        self._details_box = VerticalScroll(self._details, id="details-box")
        self._odds = Static(id="odds")
        self._odds_box = VerticalScroll(self._odds, id="odds-box")
        self._chances: Mapping[str, Sequence[Fraction] | str] = {}
        self._orders = [order for order in panels.ORDERS if order != "points" or editor.rules.points]
        self._windows = BuilderWindows(self, editor, self._edit)

    def compose(self) -> ComposeResult:
        with Horizontal():
            yield Vertical(self._box, self._results, self._details_box, id="finder")
            yield Vertical(self._deck, self._odds_box, id="holder")
        yield self._verdict_box
        yield self._message
        yield Footer()

    def on_mount(self) -> None:
        self._results.can_focus = False
        self._details_box.border_subtitle = "PgDn more  F2 whole"
        self._odds_box.border_title = "Odds going first, second"
        self._box.focus()
        self._find()
        self._show_deck()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """A window has the keyboard to itself."""
        return len(self.screen_stack) == 1 or action.startswith("focus")

    def on_paste(self, event: Paste) -> None:
        if is_list(event.text) and len(self.screen_stack) == 1:
            self._edit(lambda: self.editor.paste(event.text))

    @on(Input.Changed)
    def _typed(self) -> None:
        self._find()

    @on(OptionList.OptionSelected, "#results")
    def _add_found(self) -> None:
        self.action_add()

    @on(OptionList.OptionHighlighted, "#results, #deck")
    def _show_details(self) -> None:
        card = row.card if (row := self._in_view()) else None
        self._details.update(self._details_of(card) if card else Text())
        self._details_box.scroll_home(animate=False)

    def _details_of(self, card: Card) -> Text:
        return card_details(card, self.editor.rules, self.editor.wording_of(card), self.editor.language)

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

    def action_help(self) -> None:
        self.push_screen(Reader("Keys", Text(HELP)))

    def action_scroll_text(self, pages: int) -> None:
        self._details_box.scroll_relative(y=pages * max(1, self._details_box.size.height - 1), animate=False)

    def action_read(self) -> None:
        if (row := self._in_view()) and row.card:
            self.push_screen(Reader(self.editor.language.card_name(row.name), self._details_of(row.card)))

    def action_group(self) -> None:
        if row := self._in_view():
            self._windows.group(row)

    def action_hands(self) -> None:
        self._windows.hands()

    def action_deal(self) -> None:
        self.push_screen(DealtHand(self.editor))

    def action_plans(self) -> None:
        self._windows.plans()

    def action_table(self) -> None:
        from deckcheck.tui.table.screen import TableScreen

        editor = self.editor
        try:
            self.push_screen(TableScreen(editor.start_duel(), editor.rules, editor.deck.path, editor.language))
        except DeckcheckError as error:
            self._say(str(error), "red")

    def action_sort(self) -> None:
        self._orders.append(self._orders.pop(0))
        self._say(f"Sorted by {self._orders[0]}. The file keeps its own order.")
        self._show_deck()

    def action_fix(self) -> None:
        if not self._windows.fixes():
            self._say("No finding has a fix.")

    def action_ideas(self) -> None:
        if not self._windows.ideas():
            self._say("Nothing legal is known to fit.")

    def action_replace(self) -> None:
        card = chosen[1].card if (chosen := self._chosen_row()) else None
        if not (card and self._windows.ideas(card)):
            self._say("Nothing legal is known to do that card's job.")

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
            found, outside = self.editor.matches(query)
            more = f", {len(outside):,} outside the pool" if outside and self._searched.strip() else ""
            self._results.border_title = Text(f"{len(found):,} found{more}")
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

    def _in_view(self) -> Row | None:
        """The deck's card if the deck has the keyboard, and otherwise the search's."""
        if self.screen_stack[0].focused is self._deck:
            return chosen[1] if (chosen := self._chosen_row()) else None
        return Row(1, card.name, card.ref, card) if (card := self._chosen_card()) else None

    def _edit(self, change: Callable[[], Sequence[str]]) -> bool:
        try:
            self._say(sentences(*change()))
        except DeckcheckError as error:
            self._say(labelled("Refused", error), "red")
            return False
        self._show_deck()
        return True

    def _step(self, was_possible: bool, word: str) -> None:
        self._say(f"{word.title()}ne." if was_possible else f"Nothing to {word}.")
        self._show_deck()

    def _say(self, message: str, style: str = "") -> None:
        self._message.update(Text(printable(self.editor.language(message)), style))

    def _show_deck(self) -> None:
        editor = self.editor
        report = editor.report(advice=True)
        faulty, position, options = editor.faulty_cards(report), self._deck.highlighted or 0, []
        self._rows = []
        for section in SECTIONS:
            options.append(Option(Text(f"{section.title()} Deck ({report.counts[section]})", "bold"), disabled=True))
            self._rows.append(None)
            for row in sorted(editor.rows(section), key=lambda row: panels.ORDERS[self._orders[0]](row, editor)):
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
        self._verdict.update(panels.verdict_lines(report, editor.language))
        before, self._chances = self._chances, panels.hand_odds(editor)
        self._odds.update(panels.odds_lines(self._chances, before))
        self._odds_box.display = bool(self._chances)


def _entry(ref: CardRef, copies: int) -> str:
    return f"{copies} {ref:08d}" if isinstance(ref, int) else f"{copies} {ref}"
