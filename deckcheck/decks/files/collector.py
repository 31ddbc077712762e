"""What a reader fills to make a Deck. It takes what was counted, and examines what was not."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from deckcheck.cards.card import Card, CardRef, Section
from deckcheck.cards.entries import Entry
from deckcheck.cards.index import CardIndex
from deckcheck.cards.unsure import UnsureName
from deckcheck.decks.deck import DECK_LIMITS, Deck, Limits, Mention
from deckcheck.decks.files.file_format import DeckFile
from deckcheck.decks.notes import Note, OtherLanguage, SkippedText, UnreadText
from deckcheck.support.errors import DeckError

if TYPE_CHECKING:
    from deckcheck.decks.files.leftovers import Role
    from deckcheck.decks.files.side_start import Layout


def new_deck(file: DeckFile, file_format: str, *first: object) -> Deck:
    """A deck of that file, from a Deck's first six fields. It is several times quicker than the constructor."""
    return Deck._make(
        (*first, file.path, file_format, None, None, None, {}, {}, {}, file.text, (), 0, {}, None, file.origin)
    )


def _skill_ref(skill: Card) -> CardRef:
    return skill.passcode or f"{skill.name} (Skill)"


class Collector:
    def __init__(self, cards: CardIndex, limits: Limits = DECK_LIMITS) -> None:
        self.cards = cards
        self.limits = limits
        self.refs: dict[Section, list[CardRef]] = {"main": [], "extra": [], "side": []}
        self.lines: dict[Section, Sequence[int]] = {}
        self.heading_lines: dict[str, int] = {}
        self.notes: list[Note] = []
        self.skipped_lines: set[int] = set()
        """Those of the sentences around the list."""
        self.total = 0
        self._names: list[Entry] = []
        self._unusual: list[tuple[Entry, int]] = []
        self._unsorted: list[CardRef] = []
        self._leftovers: list[tuple[int, str, Role, CardRef | None]] = []
        self._accounted_for: set[int] = set()

    @property
    def has_text(self) -> bool:
        """Whether it was given any name, remark or other words."""
        return bool(self._names or self._leftovers)

    def add_entry(self, section: Section | None, entry: Entry, line: int, times: int = 1) -> None:
        """Counts an entry's copies. Without a section, the card's type decides."""
        if section is None and (entry.is_unusual or not entry.known):
            self._unsorted.append(UnsureName.of(entry.name) if entry.known else entry.ref)
        self.add(section or self.cards.home(entry.ref), entry.ref, line, entry.copies * times)
        if entry.name:
            self._names.append(entry)
        if entry.is_unusual:
            self._unusual.append((entry, line))
            self.add_uncounted_text(entry.remark, line, "remark", entry.ref)

    def add_uncounted_text(self, text: str, line: int, role: "Role" = "text", about: CardRef | None = None) -> None:
        """Takes text that was not counted, to be examined for cards."""
        self._accounted_for.add(line)
        if role == "sentence":
            self.skipped_lines.add(line)
        if text := text.strip():
            self._leftovers.append((line, text, role, about))

    def add_uncounted_lines(self, numbered: Iterable[tuple[int, str]]) -> None:
        """Does the same for each of these lines that has given neither a card nor such text."""
        seen = self._accounted_for.union(self.heading_lines.values(), *self.lines.values())
        for number, text in numbered:
            if number not in seen:
                self.add_uncounted_text(text, number)

    def add(self, section: Section, ref: CardRef, line: int, copies: int = 1) -> None:
        self.add_all(section, [(ref, copies, line)])

    def add_all(self, section: Section, mentions: Iterable[tuple[CardRef, int, int]]) -> None:
        """Each is a card, its copies and its line."""
        refs, lines = self.refs[section], self.lines.get(section, ())
        if not isinstance(lines, list):
            lines = self.lines[section] = list(lines)
        for ref, copies, line in mentions:
            self._count(copies, line)
            refs += [ref] * copies
            lines += [line] * copies

    def add_line(self, section: Section, refs: Sequence[CardRef], line: int) -> None:
        """Cards that share one line."""
        self._count(len(refs), line)
        self.refs[section] += refs
        if refs:
            self.lines[section] = [*self.lines.get(section, ()), *[line] * len(refs)]

    def add_run(self, section: Section, refs: Sequence[CardRef], first_line: int) -> None:
        """Cards on consecutive lines. A section that is one run keeps its lines as a range."""
        self._count(len(refs), first_line)
        self.refs[section] += refs
        lines = range(first_line, first_line + len(refs))
        earlier = self.lines.get(section)
        if isinstance(earlier, list):
            earlier += lines
        else:
            self.lines[section] = [*earlier, *lines] if earlier else lines

    def deck(self, file: DeckFile, file_format: str, layout: "Layout | None" = None, **facts: Any) -> Deck:
        """The finished deck. A format whose sections go by its lines gives `layout`, so that those are examined too."""
        if self._unusual:
            self._examine_names()
        if self._unsorted:
            facts["unsorted"] = list(filter(set(self.refs["main"]).__contains__, dict.fromkeys(self._unsorted)))
        if written := facts.pop("skill", None):
            card = self.cards.skill(written[0])
            # A name that is no Skill must not pass for the card that it may also be.
            facts["skill"] = Mention(_skill_ref(card) if card else UnsureName.of(written[0]), 1, written[1])
        main, extra, side = self.refs.values()
        deck = new_deck(file, file_format, main, extra, side, self.lines, self.heading_lines, self.notes)
        deck = deck._replace(**facts) if facts else deck
        if layout:
            from deckcheck.decks.files.side_start import with_side_start
            from deckcheck.decks.files.struck import struck_entries

            if struck := list(struck_entries(deck, layout.lines)):
                deck = deck._replace(notes=[*deck.notes, *struck])
            deck = with_side_start(deck, layout, self.cards)
        return self._with_leftovers_examined(deck) if self._leftovers or self.notes else deck

    def _examine_names(self) -> None:
        from deckcheck.cards.lookup import MOST_SUGGESTIONS, is_also_short
        from deckcheck.decks.files.languages import language_of, notes_on_names

        language = language_of(self._unusual, self._names, self.cards)
        for number, note in enumerate(notes_on_names(self._unusual, language, self.cards)):
            is_foreign = isinstance(note, OtherLanguage) and number < MOST_SUGGESTIONS
            if not (is_foreign and is_also_short(note.typed, language, self.cards)):
                self.notes.append(note)
                continue
            for section, refs in self.refs.items():
                for at, line in enumerate(self.lines.get(section, ())):
                    if (line, refs[at]) == (note.line, note.card.ref):
                        refs[at] = UnsureName.of(note.typed)

    def _with_leftovers_examined(self, deck: Deck) -> Deck:
        from deckcheck.decks.files.leftovers import Leftover, notes_on_leftovers

        leftovers = list(map(Leftover._make, self._leftovers))
        leftovers += [Leftover(note.line, note.text, "unread") for note in deck.notes if isinstance(note, UnreadText)]
        found = notes_on_leftovers(leftovers, deck, self.cards, self.limits.bytes // 5)
        warned = {note[:2] for note in deck.notes if isinstance(note, UnreadText)}
        notes = [*deck.notes, *(note for note in found if not (isinstance(note, UnreadText) and note[:2] in warned))]
        if self.skipped_lines:
            notes.append(SkippedText(tuple(sorted(self.skipped_lines))))
        return deck._replace(notes=list(dict.fromkeys(notes)))

    def _count(self, copies: int, line: int) -> None:
        self.total += copies
        if self.total > self.limits.cards:
            raise DeckError(self.limits.too_many_cards, line)
