"""A deck file being edited. A rewrite is kept only if reading it back gives exactly the deck intended."""

import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from deckcheck.cards.card import CardRef
from deckcheck.cards.index import CardIndex
from deckcheck.decks.deck import MOST_CARDS, Deck
from deckcheck.decks.files import patch_plain, patch_yaml
from deckcheck.decks.files.lines import Change, Lines
from deckcheck.decks.files.listing import written_name
from deckcheck.decks.files.passcodes import passcodes_of
from deckcheck.decks.files.reading import deck_from_text, decode_deck, read_file
from deckcheck.decks.files.writing import BY_EXTENSION, deck_to_text
from deckcheck.support.decoding import Decoded
from deckcheck.support.errors import DeckError, FileChanged, InputError
from deckcheck.support.files import write_user_file

EDITABLE = ("ydk", "yaml", "text")


class Draft(NamedTuple):
    text: str
    deck: Deck
    cards: CardIndex
    saved: Decoded | None
    """The file as it is on disk, or None if there is none yet."""

    @classmethod
    def open(cls, path: str, cards: CardIndex) -> "Draft":
        saved = decode_deck(read_file(path), path, cards)
        deck = deck_from_text(saved.text, path, cards)
        if deck.file_format not in EDITABLE:
            cause = f"Only YDK, YAML and text decks can be edited, and this is {deck.file_format}. Use `convert` first."
            raise InputError(cause, path=path)
        return cls(saved.text, deck, cards, saved)

    @classmethod
    def blank(cls, deck: Deck, cards: CardIndex) -> "Draft":
        """An empty deck with the path, name, format and date of `deck`."""
        file_format = BY_EXTENSION.get(Path(deck.path).suffix.lower())
        if file_format not in EDITABLE:
            raise InputError("Give the new deck a name that ends in .yaml, .ydk or .txt.", path=deck.path)
        text = deck_to_text(deck, file_format, cards)
        return cls(text, deck_from_text(text, deck.path, cards), cards, None)

    @property
    def is_saved(self) -> bool:
        return self.saved is not None and self.saved.text == self.text

    def save(self, *, overwrite: bool = False) -> "Draft":
        """Refuses to replace what somebody else has written since, unless `overwrite`."""
        path, saved = self.deck.path, self.saved
        if not overwrite and Path(path).exists() and decode_deck(read_file(path), path, self.cards) != saved:
            raise FileChanged("The file has changed on disk since it was opened.", path=path)
        encoding = saved or Decoded("", "utf-8")
        if overwrite or not self.is_saved:
            write_user_file(Path(path), encoding.encode(self.text), overwrite=True)
        return self._replace(saved=encoding._replace(text=self.text))

    def changed(self, changes: Iterable[Change]) -> "Draft":
        draft = self
        for change in changes:
            if len(draft.deck.everything()) + change.delta > MOST_CARDS:
                raise InputError(f"That is over the limit of {MOST_CARDS:,} cards.", path=self.deck.path)
            # Copies to remove may be spread over several lines.
            for step in [change] if change.delta > 0 else [change._replace(delta=-1)] * -change.delta:
                draft = draft._with(step)
        return draft

    def with_passcode_replaced(self, old: int, new: int) -> "Draft":
        text = self.text
        for number in {line for ref, _, line in self.deck.placed() if ref == old}:
            lines = Lines(text)
            text = lines.replaced(number, re.sub(rf"(?<!\d)0*{old}(?!\d)", str(new), lines[number]))
        return self._first_faithful([text], self._contents(self.deck), f"replace {old}")

    def _with(self, change: Change) -> "Draft":
        deck, cards = self.deck, self.cards
        if deck.file_format == "ydk" and change.delta > 0 and change.ref not in deck.everything():
            passcodes_of(Deck([change.ref], path=deck.path), cards)
        wanted = self._contents(deck)
        wanted[change.section, cards.identity(change.ref)] += change.delta
        patch = patch_yaml if deck.file_format == "yaml" else patch_plain
        texts = patch.rewrites(Lines(self.text), deck, change, self._written(change.ref), cards)
        draft = self._first_faithful(texts, wanted, f"change {cards.label(change.ref)}")
        for _ in range(2):  # A section's heading, and that of a card type within it.
            if text := patch_plain.with_headings_recounted(Lines(draft.text), deck, draft.deck, change.delta):
                draft = draft._first_faithful([text], wanted, "update a heading")
        return draft

    def _written(self, ref: CardRef) -> str:
        name = str(ref) if self.deck.file_format == "ydk" else written_name(ref, self.cards)
        try:
            name.encode(self.saved.encoding if self.saved else "utf-8")
        except UnicodeError as error:
            if isinstance(ref, str):
                raise InputError(f"Save the file as UTF-8 so that it can hold {name}.", path=self.deck.path) from error
            return f"{ref:08d}"
        return name

    def _contents(self, deck: Deck) -> Counter[tuple[str, CardRef]]:
        return Counter((section, self.cards.identity(ref)) for ref, section, _ in deck.placed())

    def _first_faithful(self, texts: Iterable[str], wanted: Counter[tuple[str, CardRef]], aim: str) -> "Draft":
        for text in texts:
            with suppress(DeckError):
                deck = deck_from_text(text, self.deck.path, self.cards)
                if self._contents(deck) == wanted and deck.file_format in EDITABLE:
                    return self._replace(text=text, deck=deck)
        cause = f"Cannot {aim} without changing something else, as when an alias shares a list. Edit it by hand."
        raise InputError(cause, path=self.deck.path)
