"""The question that the builder asks before work would be lost."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.events import Key
from textual.screen import ModalScreen
from textual.widgets import Button, Label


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
