"""A deck file being edited. A rewrite is kept only if reading it back gives exactly the deck intended."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Literal, NamedTuple

from deckcheck.cards.card import SECTIONS, CardRef, Section
from deckcheck.cards.index import CardIndex
from deckcheck.decks.deck import MOST_CARDS, Deck
from deckcheck.decks.files.file_format import FileFormat
from deckcheck.decks.files.listing import written_name
from deckcheck.decks.files.passcodes import passcodes_of
from deckcheck.decks.files.patching import CountChange, Lines, Patcher, Step, TextEdit, applied
from deckcheck.decks.files.table import file_format_named
from deckcheck.decks.files.writing import deck_to_text, format_for_path
from deckcheck.intake.incoming import IncomingFile
from deckcheck.intake.reading import read_deck, read_decks
from deckcheck.support.decoding import Decoded
from deckcheck.support.errors import DeckError, InputError
from deckcheck.support.messages import CardName, Figure, say, term
from deckcheck.support.wording import quoted

if TYPE_CHECKING:
    from deckcheck.decks.files.yaml_deck.writer import SettingKey

WordKey = Literal["name", "format", "date", "skill"]
_Contents = Counter[tuple[Section, CardRef]]
_UTF_8 = Decoded("", "utf-8")


class Draft(NamedTuple):
    text: str
    deck: Deck
    cards: CardIndex
    file_format: FileFormat
    saved: Decoded | None
    """The file as it was read or last saved. None if there is none yet."""

    @classmethod
    def open(cls, file: IncomingFile) -> "Draft":
        path, cards = file.path, file.cards
        deck, *others = read_decks(file) if file.origin.is_whole_file else (None,)
        if deck is None or others:
            cause = say("A deck can be edited only in a file of its own. Write it to one with `convert`.")
            raise DeckError(cause, path=path)
        if isinstance(deck, DeckError):
            raise deck
        file_format = file_format_named(deck.file_format)
        if file_format is None or file_format.patcher is None:
            cause = say(
                "Only YDK, YAML and text decks can be edited, and this is %(file_format)s. Use `convert` first.",
                file_format=deck.file_format,
            )
            raise InputError(cause, path=path)
        return cls(file.decoded.text, deck, cards, file_format, file.decoded)

    @classmethod
    def blank(cls, deck: Deck, cards: CardIndex) -> "Draft":
        """An empty deck with the path, name, format and date of `deck`."""
        file_format = format_for_path(deck.path)
        if file_format is None or file_format.patcher is None:
            raise InputError(say("Give the new deck a name that ends in .yaml, .ydk or .txt."), path=deck.path)
        text = deck_to_text(deck, file_format.name, cards)
        return cls(text, read_deck(text, deck.origin, cards), cards, file_format, None)

    @property
    def is_saved(self) -> bool:
        return self.saved is not None and self.saved.text == self.text

    @property
    def content(self) -> bytes:
        """The text, in the encoding that the file had."""
        return (self.saved or _UTF_8).encode(self.text)

    def writing_in(self, language: str) -> "Draft":
        """Names that are added will be in that language, unless more of the list's are English. A list has one."""
        if language == "en":
            return self
        local = self.cards.names_in[language]
        names = [name for name in set(map(self.cards.label, self.deck.everything())) if name in local]
        is_english = sum(name in self.text for name in names) > sum(local[name] in self.text for name in names)
        return self if is_english else self._replace(cards=self.cards.writing_in(language))

    def as_saved(self) -> "Draft":
        return self._replace(saved=(self.saved or _UTF_8)._replace(text=self.text))

    def changed(self, changes: Iterable[CountChange]) -> "Draft":
        """Makes as many changes at once as read back right, so that thousands take hardly longer than one."""
        pending: _Contents = Counter()
        for section, ref, delta in changes:
            pending[section, ref] += delta
        if len(self.deck.everything()) + pending.total() > MOST_CARDS:
            raise InputError(
                say("That is over the limit of %(limit)s cards.", limit=Figure(f"{MOST_CARDS:,}")), path=self.deck.path
            )
        draft, most = self, MOST_CARDS
        while steps := draft._next_steps(pending)[:most]:
            if (after := draft._with_steps(steps)) is None:
                if len(steps) == 1:
                    raise self._impossible(say("change %(what)s", what=CardName(self.cards.label(steps[0].change.ref))))
                most = len(steps) // 2
                continue
            draft, most = after, 2 * most
            for section, ref, delta in (step.change for step in steps):
                pending[section, ref] -= delta
        if (undone := next((ref for (_, ref), delta in pending.items() if delta), None)) is not None:
            raise self._impossible(say("change %(what)s", what=CardName(self.cards.label(undone))))
        tidying = list(draft._patcher().tidy(self.deck))
        return (draft.with_same_cards(tidying) if tidying else None) or draft

    def with_refs_replaced(self, replacements: Mapping[CardRef, CardRef]) -> "Draft":
        """Writes other passcodes for the same cards."""
        lines, edits = Lines(self.text), []
        for number in {line for _, _, line in self.deck.placed(replacements)}:
            for digits in re.finditer(r"(?<!\d)\d{1,12}(?!\d)", lines[number]):
                if new := replacements.get(int(digits[0])):
                    edits.append(lines.within(number, *digits.span(), str(new)))
        draft = self.with_same_cards(edits)
        if draft is None:
            raise self._impossible(say("replace %(what)s", what=next(iter(replacements))))
        return draft

    def with_card_renamed(self, edit: TextEdit, line: int, old: CardRef, new: CardRef) -> "Draft | None":
        """None unless the edit turns the copies of `old` on that line into `new`, and changes no other card."""
        wanted = self._contents()
        for ref, section, number in self.deck.placed({old}):
            if number == line:
                wanted[section, self.cards.identity(ref)] -= 1
                place = self.cards.home(new) if section == "main" and ref in self.deck.unsorted else section
                wanted[place, self.cards.identity(new)] += 1
        draft = self._with_edits([edit], wanted)
        mentions = [m._replace(ref=new) if (m.ref, m.line) == (old, line) else m for m in self.deck.mentions()]
        return draft if draft and draft.deck.mentions() == mentions else None

    def with_setting(self, wanted: Deck, key: "SettingKey", name: str) -> "Draft":
        """With one group, hand or siding plan as it is in `wanted`."""
        from deckcheck.decks.files.yaml_deck.settings import setting_edits

        if not self.file_format.holds_settings:
            cause = say("Only a YAML deck has groups, hands and siding plans. Write one with `convert -o FILE.yaml`.")
            raise InputError(cause, path=self.deck.path)
        for edits in setting_edits(self.text, self.deck, wanted, key, name, self.cards):
            draft = self.with_same_cards(edits)
            if draft and self._settings_of(draft.deck) == self._settings_of(wanted):
                return draft
        raise self._impossible(say("change %(what)s", what=quoted(name)))

    def with_word(self, key: WordKey, word: str | None) -> "Draft":
        """With another name, format, date or Skill, or with none."""
        from deckcheck.decks.files.yaml_deck.settings import word_edits

        if not self.file_format.holds_settings:
            raise InputError(say("Only a YAML deck keeps its %(key)s.", key=term(key)), path=self.deck.path)
        draft = self.with_same_cards(word_edits(self.text, self.deck, key, word, self.cards))
        if draft is None or bool(getattr(draft.deck, key)) != bool(word):
            raise self._impossible(say("set the %(key)s", key=term(key)))
        return draft

    def reread(self, edits: Iterable[TextEdit]) -> "Draft | None":
        """What the text reads as after the edits. None unless that is one deck, which can be edited."""
        text = applied(self.text, edits)
        with suppress(DeckError):
            deck = read_deck(text, self.deck.origin, self.cards)
            file_format = file_format_named(deck.file_format)
            if file_format and file_format.patcher:
                return self._replace(text=text, deck=deck, file_format=file_format)
        return None

    def with_same_cards(self, edits: list[TextEdit]) -> "Draft | None":
        """None unless the edits leave every card where it is."""
        return self._with_edits(edits, self._contents())

    def _settings_of(self, deck: Deck) -> list[object]:
        """Without their lines."""
        identity = self.cards.identity
        return [
            {name: {identity(member.ref) for member in members} for name, members in deck.groups.items()},
            {name: hand.condition for name, hand in deck.hands.items()},
            {
                name: [[(identity(m.ref), m.copies) for m in side] for side in (plan.outgoing, plan.incoming)]
                for name, plan in deck.siding.items()
            },
        ]

    def _patcher(self) -> Patcher:
        assert self.file_format.patcher is not None
        return self.file_format.patcher(Lines(self.text), self.deck, self.cards)

    def _next_steps(self, pending: _Contents) -> list[Step]:
        """Steps that do not get in each other's way: additions first, then removals."""
        changes = [CountChange(section, ref, delta) for (section, ref), delta in pending.items() if delta]
        if not changes:
            return []
        patcher, held = self._patcher(), set(self.deck.everything())
        steps: list[Step] = []
        touched: set[int] = set()
        started: set[Section] = set()
        for change in sorted(changes, key=lambda change: (change.delta < 0, SECTIONS.index(change.section))):
            if change.section in started:
                continue
            if not self.deck.section(change.section):
                started.add(change.section)  # The first card may have to bring the section's heading.
            if not self.file_format.holds_names and change.ref not in held:
                passcodes_of(Deck([change.ref], path=self.deck.path), self.cards)
            for step in patcher.steps(change, self.written(change.ref)):
                reach = {offset for start, end, _ in step.options for offset in range(start, end)}
                if touched.isdisjoint(reach):
                    touched |= reach
                    steps.append(step)
        return steps

    def _with_steps(self, steps: list[Step]) -> "Draft | None":
        wanted = self._contents()
        for section, ref, delta in (step.change for step in steps):
            wanted[section, self.cards.identity(ref)] += delta
        if not all(step.options for step in steps):
            return None
        # A removal's other options are last resorts, which one hard case must not bring on all the rest.
        options = [step.options if step.change.delta > 0 or len(steps) == 1 else step.options[:1] for step in steps]
        for choice in range(max(map(len, options))):
            if draft := self._with_edits([edits[: choice + 1][-1] for edits in options], wanted):
                return draft
        return None

    def _with_edits(self, edits: list[TextEdit], wanted: _Contents) -> "Draft | None":
        draft = self.reread(edits)
        return draft if draft and draft._contents() == wanted else None

    def written(self, ref: CardRef) -> str:
        """How this file can hold the card."""
        name = written_name(ref, self.cards) if self.file_format.holds_names else str(ref)
        try:
            name.encode(self.saved.encoding if self.saved else "utf-8")
        except UnicodeError as error:
            if isinstance(ref, str):
                raise InputError(
                    say("Save the file as UTF-8 so that it can hold %(name)s.", name=name), path=self.deck.path
                ) from error
            return f"{ref:08d}"
        return name

    def _contents(self) -> _Contents:
        return Counter((section, self.cards.identity(ref)) for ref, section, _ in self.deck.placed())

    def _impossible(self, aim: str) -> InputError:
        cause = say(
            "Cannot %(aim)s without changing something else, as when an alias shares a list. Edit it by hand.", aim=aim
        )
        if self.file_format.name == "text":
            cause = say(
                "Cannot %(aim)s without changing how other lines are read. First mark where the Side Deck starts.",
                aim=aim,
            )
        return InputError(cause, path=self.deck.path)
