"""The small windows that open over a screen."""

from collections.abc import Sequence
from typing import ClassVar, TypeVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.events import Key
from textual.screen import ModalScreen
from textual.widgets import Button, Input, Label, OptionList, Static

from deckcheck.cards.names import bare
from deckcheck.support.wording import printable

Result = TypeVar("Result")


class Window(ModalScreen[Result]):
    """Has a box with the id `window`, whose border says what it is and which keys work."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss", "Close")]
    DEFAULT_CSS = """
    Window { align: center middle; }
    Window #window {
        width: 76; max-width: 100%; height: auto; max-height: 100%; padding: 0 1;
        border: round $accent; background: $surface; border-title-color: $text; border-subtitle-color: $text;
    }
    Window OptionList, Window OptionList:focus {
        border: none; padding: 0; height: auto; max-height: 17; background: $surface;
    }
    """

    def label(self, title: str, keys: str) -> None:
        window = self.query_one("#window")
        window.border_title, window.border_subtitle = Text(printable(title)), Text(keys)


class Reader(Window[None]):
    """Text that scrolls."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,q,f1,f2,question_mark", "dismiss", "Close")]

    def __init__(self, title: str, text: Text) -> None:
        super().__init__()
        self._heading, self._text = title, text

    def compose(self) -> ComposeResult:
        yield VerticalScroll(Static(self._text, id="text"), id="window")

    def on_mount(self) -> None:
        self.label(self._heading, "Up, Down scroll  Esc close")


class Chooser(Window[int | str]):
    """Dismisses with the number of the choice, or with what was typed."""

    def __init__(
        self, title: str, choices: Sequence[str | Text], placeholder: str | None = None, typed: str = ""
    ) -> None:
        super().__init__()
        self._heading = title
        self._choices = OptionList(*(Text(printable(each)) if isinstance(each, str) else each for each in choices))
        self._box = Input(typed, placeholder, select_on_focus=False) if placeholder else None

    def compose(self) -> ComposeResult:
        with Vertical(id="window"):
            yield from filter(None, [self._box])
            yield self._choices

    def on_mount(self) -> None:
        self.label(self._heading, "Enter choose  Esc close")
        self._choices.highlighted = 0 if self._choices.option_count else None
        self._choices.display = bool(self._choices.option_count)
        (self._box or self._choices).focus()

    def on_key(self, event: Key) -> None:
        if self._box and self._box.has_focus and event.key in ("up", "down"):
            (self._choices.action_cursor_up if event.key == "up" else self._choices.action_cursor_down)()

    def on_input_changed(self, event: Input.Changed) -> None:
        event.stop()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.dismiss(self.answer(event.value, self._choices.highlighted))

    def answer(self, typed: str, place: int | None) -> int | str | None:
        return typed if typed.strip() or place is None else place

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        self.dismiss(self.answer("", event.option_index))


class Finder(Chooser):
    """A long list that typing narrows. Dismisses with the number of the choice."""

    def __init__(self, title: str, choices: Sequence[str]) -> None:
        super().__init__(title, choices, "Type to search")
        self._labels, self._shown = choices, list(range(len(choices)))

    def on_input_changed(self, event: Input.Changed) -> None:
        words = event.value.split()
        self._shown = [at for at, label in enumerate(self._labels) if all(bare(word) in bare(label) for word in words)]
        self._choices.set_options(Text(printable(self._labels[at])) for at in self._shown)
        self._choices.highlighted = 0 if self._shown else None

    def answer(self, typed: str, place: int | None) -> int | str | None:
        return None if place is None else self._shown[place]


class Question(ModalScreen[str]):
    """Dismisses with the answer chosen. An answer's first letter chooses it too."""

    BINDINGS: ClassVar[list[BindingType]] = [("escape", "dismiss('Cancel')", "Cancel")]
    DEFAULT_CSS = """
    Question { align: center middle; }
    Question Vertical { width: 62; height: auto; border: round $accent; padding: 1 2; background: $surface; }
    Question Label { width: 100%; }
    Question Horizontal { height: auto; margin-top: 1; }
    Question Button { margin-right: 2; }
    """

    def __init__(self, question: str, *answers: str) -> None:
        super().__init__()
        self._question = question
        self._answers = (*answers, "Cancel")

    def compose(self) -> ComposeResult:
        with Vertical():
            yield Label(Text(self._question))
            with Horizontal():
                for answer in self._answers:
                    yield Button(f"({answer[0]}){answer[1:]}", id=answer)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.dismiss(event.button.id)

    def on_key(self, event: Key) -> None:
        for answer in self._answers:
            if event.key == answer[0].lower():
                event.stop()
                self.dismiss(answer)
