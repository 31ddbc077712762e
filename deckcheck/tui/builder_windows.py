"""What the builder does through a window: groups, named hands, siding plans, ideas and fixes."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from rich.text import Text
from textual.app import App

from deckcheck.analysis.statistics import Row
from deckcheck.cards.card import Card
from deckcheck.rules.finding import Finding, FixStep
from deckcheck.support.wording import printable
from deckcheck.tui.dialog import Chooser
from deckcheck.tui.plan_editor import PlanEditor, Swaps
from deckcheck.workspace.editor import DeckEditor

Change = Callable[[], Sequence[str]]

HELP = """\
Search box   A count, a name and filters: 3 dragon level:4 -type:xyz
             Filters: type, attribute, level, atk, def, archetype,
             text, cost, related, role, found-by, finds, rarity, scale,
             arrows, legend. sort:-atk puts the highest first.
             Enter adds the card. Paste a whole list to add all of it.
Tab          Switch between the search box and the deck
+ -          In the deck: one copy more, one fewer
Ctrl+T       Add to the Side Deck, or move into or out of it
PgUp PgDn    Scroll the card's text
F2  c        Read the card on the whole screen
F3  g        Put the card in a group, or take it out
F4  h        Name a hand, to watch its odds as you edit
F5  d        Deal a test hand
F6  p        Edit a siding plan
F7  s        Sort the deck's view in another way
F8  f        Apply a finding's fix
F9  t        Play the deck on the table, and come back
F10 i        Ideas: legal cards that the deck lacks
F11 r        Replace the card with a stand-in
Ctrl+Z, Y    Undo, redo
Ctrl+S, Q    Save, quit

The letters work in the deck, and the F keys everywhere."""


class BuilderWindows:
    def __init__(self, app: App[Any], editor: DeckEditor, edit: Callable[[Change], bool]) -> None:
        """`edit` makes a change and shows what came of it. It is False if the change was refused."""
        self._app, self._editor, self._edit = app, editor, edit

    def group(self, row: Row) -> None:
        editor, entry = self._editor, f"{row.ref:08d}" if isinstance(row.ref, int) else row.ref
        names, own = list(editor.deck.groups), editor.groups_of(row.ref)

        def chosen(name: str) -> None:
            self._edit(lambda: editor.group(name, [entry], remove=name in own))

        labels = [f"[{'x' if name in own else ' '}] {name}" for name in names]
        self._name(
            f"Groups of {editor.language.card_name(row.name)}", names, labels, "A new group, such as starters", chosen
        )

    def hands(self) -> None:
        hands = self._editor.deck.hands
        labels = [f"{name}: {hand.condition}" for name, hand in hands.items()]
        self._name("Named hands", list(hands), labels, "A new hand's name", self._condition)

    def plans(self) -> None:
        names = list(self._editor.deck.siding)
        self._name("Siding plans", names, names, "A new plan's name", self._plan)

    def ideas(self, like: Card | None = None) -> bool:
        """False if there are none."""
        found = self._editor.suggestions(like).cards

        def chosen(number: int | str | None) -> None:
            if isinstance(number, int):
                ref, editor = str(found[number].card.ref), self._editor
                self._edit(lambda: editor.swap(str(like.ref), ref) if like else editor.shift(ref, to="home"))

        if found:
            language = self._editor.language
            labels = [
                Text.assemble(language.card_name(each.card.name), (f"  {printable(language(each.reason))}", "dim"))
                for each in found
            ]
            self._app.push_screen(
                Chooser(f"In place of {language.card_name(like.name)}" if like else "Ideas", labels), chosen
            )
        return bool(found)

    def fixes(self) -> bool:
        """False if no finding has one."""
        choices: list[tuple[str, Finding, Card | None]] = []
        for finding in self._editor.report().findings:
            if finding.fix:
                steps = (_in_words(step, self._editor.language.card_name(step.name)) for step in finding.fix)
                choices.append((f"{', '.join(steps)} ({finding.rule})", finding, None))
            if finding.refs and (unknown := getattr(finding.facts, "unknown", None)):
                choices += [
                    (f'Replace "{unknown.typed}" with {self._editor.language.card_name(c.name)}', finding, c)
                    for c in unknown.suggestions
                ]

        def chosen(number: int | str | None) -> None:
            if isinstance(number, int):
                self._edit(partial(self._editor.apply_fix, *choices[number][1:]))

        if choices:
            self._app.push_screen(Chooser("Fixes", [label for label, _, _ in choices]), chosen)
        return bool(choices)

    def _name(
        self, title: str, names: Sequence[str], labels: Sequence[str], hint: str, then: Callable[[str], None]
    ) -> None:
        def chosen(answer: int | str | None) -> None:
            if name := names[answer] if isinstance(answer, int) else " ".join((answer or "").split()):
                then(name)

        self._app.push_screen(Chooser(title, labels, hint), chosen)

    def _condition(self, name: str, typed: str | None = None) -> None:
        def entered(text: int | str | None) -> None:
            if isinstance(text, str) and not self._edit(lambda: self._editor.name_hand(name, text)) and text.strip():
                self._condition(name, text)

        old = self._editor.deck.hands.get(name)
        hint = "combo(starters, extenders) and bricks == 0"
        title = f"The condition of {name}" + (", or nothing to remove it" if old else "")
        self._app.push_screen(Chooser(title, (), hint, typed or (old.condition if old else "")), entered)

    def _plan(self, name: str) -> None:
        def kept(swaps: Swaps | None) -> None:
            if swaps:
                self._edit(lambda: self._editor.set_plan(name, *swaps))

        self._app.push_screen(PlanEditor(self._editor, name), kept)


def _in_words(step: FixStep, name: str) -> str:
    if step.action == "replace":
        return f"Write the printed passcode of {name}"
    where = f"to the {step.to.title()} Deck" if step.to else f"from the {step.section.title()} Deck"
    return f"{step.action.title()} {step.copies} {name} {where}"
