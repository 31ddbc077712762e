"""The edits that the API takes. Each is one call to a DeckEditor."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from deckcheck.cards.card import Section
from deckcheck.web.fields import Name, Strict
from deckcheck.workspace.editor import DeckEditor

Ref = Annotated[str, Field(max_length=500, description="A card's passcode or full name: a tile's `ref`.")]
Copies = Annotated[int, Field(ge=0, le=99)]
CopiesByCard = Annotated[dict[Ref, Copies], Field(max_length=100)]


class Shift(Strict):
    """Adds a card without `source`, removes it without `to`, and else moves it. "home" is Main or Extra, as fits."""

    action: Literal["shift"]
    card: Ref
    copies: Annotated[int, Field(ge=1, le=99)] = 1
    source: Section | None = None
    to: Literal["main", "extra", "side", "home"] | None = None

    def apply(self, editor: DeckEditor) -> Sequence[str]:
        return editor.shift(self.card, self.copies, source=self.source, to=self.to)


class Settle(Strict):
    """Applies one of the remedies in the deck's view."""

    action: Literal["settle"]
    remedy: Annotated[str, Field(max_length=2000)]

    def apply(self, editor: DeckEditor) -> Sequence[str]:
        return editor.settle(self.remedy)


class Rename(Strict):
    """Writes a card in place of an entry that is not known."""

    action: Literal["rename"]
    entry: Ref
    card: Ref

    def apply(self, editor: DeckEditor) -> Sequence[str]:
        return editor.rename(self.entry, self.card)


class Swap(Strict):
    """Puts another card in place of one copy of a card, or of all its copies that are over its limit."""

    action: Literal["swap"]
    card: Ref
    replacement: Ref

    def apply(self, editor: DeckEditor) -> Sequence[str]:
        return editor.swap(self.card, self.replacement)


class StartSide(Strict):
    """Writes the Side Deck's heading above a line."""

    action: Literal["start-side"]
    line: Annotated[int, Field(ge=1)]

    def apply(self, editor: DeckEditor) -> Sequence[str]:
        return editor.start_side_at(self.line)


class SetWords(Strict):
    """Sets a YAML deck's name, format, date or Skill. Null takes one out."""

    action: Literal["set"]
    words: dict[Literal["name", "format", "date", "skill"], Name | None]

    def apply(self, editor: DeckEditor) -> Sequence[str]:
        return editor.set_words(self.words)


class SetGroup(Strict):
    """Makes these the cards of a group. None takes the group out."""

    action: Literal["group"]
    name: Name
    cards: Annotated[list[Ref], Field(max_length=100)]

    def apply(self, editor: DeckEditor) -> Sequence[str]:
        return editor.set_group(self.name, list(map(editor.ref_of, self.cards)))


class NameHand(Strict):
    """Names a condition on the opening hand. An empty one takes the hand out."""

    action: Literal["hand"]
    name: Name
    condition: Annotated[str, Field(max_length=1000)]

    def apply(self, editor: DeckEditor) -> Sequence[str]:
        return editor.name_hand(self.name, self.condition)


class SetPlan(Strict):
    """Sets a siding plan. One that swaps nothing is taken out."""

    action: Literal["plan"]
    name: Name
    outgoing: CopiesByCard
    incoming: CopiesByCard

    def apply(self, editor: DeckEditor) -> Sequence[str]:
        sides = ({editor.ref_of(card): n for card, n in side.items()} for side in (self.outgoing, self.incoming))
        return editor.set_plan(self.name, *sides)


class SetCounts(Strict):
    """Sets the Main Deck's copies of some cards, by name, as `tune` gives them."""

    action: Literal["counts"]
    counts: CopiesByCard

    def apply(self, editor: DeckEditor) -> Sequence[str]:
        return editor.set_counts(self.counts)


class Paste(Strict):
    """Adds the cards of a whole list."""

    action: Literal["paste"]
    text: Annotated[str, Field(max_length=8000)]

    def apply(self, editor: DeckEditor) -> Sequence[str]:
        return editor.paste(self.text)


Edit = Annotated[
    Shift | Settle | Rename | Swap | StartSide | SetWords | SetGroup | NameHand | SetPlan | SetCounts | Paste,
    Field(discriminator="action"),
]
