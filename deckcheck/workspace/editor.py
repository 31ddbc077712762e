"""A deck file that is open for changes. The editing commands and the builder both work through this."""

import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from deckcheck.analysis.condition import Condition, named_hand
from deckcheck.analysis.odds import meets
from deckcheck.analysis.statistics import Row, rows
from deckcheck.batch.resolver import NO_DECK, RulesResolver
from deckcheck.cards.card import Card, CardRef, Section
from deckcheck.cards.lookup import explain_unknown_skill
from deckcheck.decks.deck import Deck
from deckcheck.decks.files.file_format import DeckFile
from deckcheck.editing import edits, fixing, readings, remedies, renaming, settings
from deckcheck.editing.draft import Draft, WordKey
from deckcheck.formats.request import as_written_in
from deckcheck.formats.ruleset import Ruleset
from deckcheck.intake.paths import read_file
from deckcheck.rules.finding import Finding
from deckcheck.rules.report import Report
from deckcheck.support.days import DAY_WORDS
from deckcheck.support.errors import FileChanged, InputError
from deckcheck.support.files import write_user_file
from deckcheck.support.locking import editing_lock
from deckcheck.support.messages import say
from deckcheck.support.origin import Origin
from deckcheck.workspace.inputs import read_input
from deckcheck.workspace.reading import cards_of

if TYPE_CHECKING:
    from deckcheck.cards.query import Query
    from deckcheck.cards.search import Matches
    from deckcheck.duel.duel import Duel
    from deckcheck.support.source import Source
    from deckcheck.workspace.hands import Odds
    from deckcheck.workspace.suggesting import Suggestions

_MOST_SUGGESTED = 20


class DeckEditor:
    """Each change returns what it did, in words, or raises and changes nothing. It is for one thread."""

    def __init__(self, resolver: RulesResolver, draft: Draft, rewritten_from: Deck | None = None) -> None:
        """`rewritten_from` is the deck as it was read, if the draft is a copy of it in another file format."""
        self.language = resolver.language
        self._resolver, self._rewritten_from = resolver, rewritten_from
        self._draft = draft.writing_in(self.language.code)
        self._judge = resolver.judge_for(draft.deck)
        self._undo: list[Draft] = []
        self._redo: list[Draft] = []
        self.opened_text = draft.text

    @classmethod
    def open(cls, resolver: RulesResolver, file: "str | Source") -> "DeckEditor":
        origin, content = read_input(file)
        draft = Draft.open(resolver.incoming(content, origin, cards_of(resolver, Deck(origin=origin))))
        own = cards_of(resolver, draft.deck)
        return cls(resolver, draft if own is draft.cards else Draft.open(resolver.incoming(content, origin, own)))

    @classmethod
    def blank(cls, resolver: RulesResolver, origin: Origin, name: str | None = None) -> "DeckEditor":
        request = resolver.request
        format = request.format and as_written_in(os.path.dirname(origin.name), request.format)
        date = resolver.judge_for(NO_DECK).rules.day if request.date in DAY_WORDS else request.date
        deck = Deck(origin=origin, name=name, format=format, date=date)
        return cls(resolver, Draft.blank(deck, cards_of(resolver, deck)))

    @property
    def deck(self) -> Deck:
        return self._draft.deck

    @property
    def text(self) -> str:
        return self._draft.text

    @property
    def content(self) -> bytes:
        """The file's bytes, in the encoding that it had."""
        return self._draft.content

    @property
    def is_saved(self) -> bool:
        return self._draft.is_saved

    @property
    def has_unsaved_work(self) -> bool:
        """A new deck that is still as it began has none."""
        return not self.is_saved and (self._draft.saved is not None or self.text != self.opened_text)

    @property
    def keeps_settings(self) -> bool:
        return self._draft.file_format.holds_settings

    def add(self, cards: Iterable[str | int], *, side: bool = False, force: bool = False) -> Sequence[str]:
        return self._keep(edits.add(self._draft, cards, self._judge, side=side, force=force))

    def remove(self, cards: Iterable[str | int], *, section: Section | None = None) -> Sequence[str]:
        return self._keep(edits.remove(self._draft, cards, section=section))

    def move(self, cards: Iterable[str | int], to: str, *, force: bool = False) -> Sequence[str]:
        return self._keep(edits.move(self._draft, cards, to.lower(), self._judge, force=force))

    def shift(
        self, card: str, copies: int = 1, *, source: Section | None = None, to: edits.Target | None = None
    ) -> Sequence[str]:
        """Adds a card without a `source`, removes it without `to`, and else moves it. It refuses no illegal deck.

        `card` is a passcode or a full name. `to` may be "home", for the Main or Extra Deck as the card requires.
        """
        return self._keep(edits.shift(self._draft, card, copies, source, to))

    def settle(self, remedy: str) -> Sequence[str]:
        """Applies the remedy with that id, from the deck's view."""
        deck = self._rewritten_from or self.deck
        offered = remedies.every_remedy(deck, self._resolver.report(deck, True).findings, self._judge)
        if remedy not in offered:
            raise InputError(say("That choice is no longer open, since the list has changed."))
        return self._keep(offered[remedy].apply(self._draft))

    def rename(self, entry: str, card: str) -> Sequence[str]:
        """Writes a card, given by its passcode or full name, in place of each copy of one of the deck's entries."""
        ref, meant = self.ref_of(entry), self.card(self.ref_of(card))
        if meant is None or ref not in self.deck.everything():
            raise InputError(say("Name an entry of the deck, and a card that is known."))
        return self._keep(remedies.naming(ref, str(ref), meant).apply(self._draft))

    def swap(self, card: str, replacement: str) -> Sequence[str]:
        """Puts another card in place of one copy of this one, or of all the copies that are over its limit."""
        return self._keep(edits.swap(self._draft, card, replacement, self.rules))

    def start_side_at(self, line: int) -> Sequence[str]:
        """Writes the Side Deck's heading above a line."""
        return self._keep(readings.start_side_at(self._draft, line))

    def set_words(self, words: Mapping[WordKey, str | None]) -> Sequence[str]:
        """A YAML deck's name, format, date or Skill. None takes one out."""
        edit = settings.set_words(self._draft, words)
        self._judge = self._resolver.judge_for(edit.draft.deck)
        return self._keep(edit)

    def set_skill(self, name: str | None) -> Sequence[str]:
        cards = self.rules.cards
        if name is None:
            return self.set_words({"skill": None})
        if not cards.has_skills:
            raise InputError(
                say("%(format)s has no Skills. Give the deck the format speed.", format=self.rules.format.name)
            )
        if not (skill := cards.skill(name)):
            raise InputError(str(explain_unknown_skill(name, cards)))
        return self.set_words({"skill": skill.name})

    def suggestions(self, like: Card | None = None) -> "Suggestions":
        """Legal cards that the deck lacks, or stand-ins for one card."""
        from deckcheck.workspace.suggesting import suggest

        return suggest(self._resolver, self.deck, None, str(like.ref) if like else None, _MOST_SUGGESTED)

    def fix(self, *, cut: bool = False, names: bool = False, ask: renaming.Ask | None = None) -> Sequence[str]:
        """With `names`, `ask` chooses among the suggestions for each name that is not clear."""
        renamed = renaming.write_full_names(self._draft, self._judge, ask) if names else edits.Edit(self._draft, [])
        fixed = fixing.fix(renamed.draft, self._judge, cut=cut)
        return self._keep(fixed._replace(done=[*renamed.done, *fixed.done]))

    def paste(self, text: str) -> Sequence[str]:
        """Adds a whole list in any readable format, as one change."""
        return self._keep(edits.paste(self._draft, text, self._judge))

    def set_counts(self, counts: Mapping[str, int]) -> Sequence[str]:
        """The Main Deck's copies of each named card."""
        return self._keep(edits.set_counts(self._draft, counts))

    def apply_fix(self, finding: Finding, card: Card | None = None) -> Sequence[str]:
        """A finding's own fix; or for an unknown card, the `card` that was meant."""
        if card:
            return self._keep(edits.replace(self._draft, finding.refs[0], card))
        return self._keep(fixing.apply_fixes(self._draft, [finding]))

    def group(self, name: str, cards: Iterable[str | int], *, remove: bool = False) -> Sequence[str]:
        return self._keep(settings.group(self._draft, name, cards, remove=remove))

    def set_group(self, name: str, cards: Iterable[CardRef]) -> Sequence[str]:
        """A group of no cards is taken out, unless a named hand asks for it."""
        return self._keep(settings.set_group(self._draft, name, cards))

    def name_hand(self, name: str, condition: str) -> Sequence[str]:
        """An empty condition takes the hand out."""
        if condition.strip():
            self._condition(condition)
        return self._keep(settings.name_hand(self._draft, name, condition))

    def set_plan(self, name: str, outgoing: Mapping[CardRef, int], incoming: Mapping[CardRef, int]) -> Sequence[str]:
        return self._keep(settings.set_plan(self._draft, name, outgoing, incoming))

    def ref_of(self, card: str) -> CardRef:
        """The card with that passcode or full name, or the deck's unknown entry that reads so."""
        return edits.exact_ref(self._draft, card)

    def undo(self) -> bool:
        """False if there is nothing to undo."""
        return self._step(self._undo, self._redo)

    def redo(self) -> bool:
        return self._step(self._redo, self._undo)

    def save(self, *, overwrite: bool = False, is_locked: bool = False) -> None:
        """Raises FileChanged if somebody else has written the file since it was opened, unless `overwrite`."""
        draft, origin = self._draft, self.deck.origin
        if origin.kind != "file":
            raise InputError(
                say("This deck has no file to be saved in. Take its `text` or `content`."), path=origin.path
            )
        with nullcontext() if is_locked else editing_lock(origin.name):
            is_there = not overwrite and os.path.exists(origin.name)
            if is_there and DeckFile(read_file(origin.name), origin, draft.cards).decoded != draft.saved:
                raise FileChanged(say("The file has changed on disk since it was opened."), path=origin.name)
            if overwrite or not draft.is_saved:
                write_user_file(Path(origin.name), draft.content, overwrite=True)
        self._draft = draft.as_saved()

    def report(self, *, advice: bool = False) -> Report:
        return self._resolver.report(self.deck, advice)

    def odds(self, condition: str) -> "Odds":
        from deckcheck.workspace.hands import HandRequest, odds

        return odds(self._resolver, self.deck, HandRequest(None, False, None), condition)

    def hands_met_by(self, hand: Sequence[CardRef]) -> dict[str, bool]:
        """For each named hand that can be read."""
        met = {}
        for name in self.deck.hands:
            with suppress(InputError):
                met[name] = meets(hand, self._condition(named_hand(name)), self._draft.cards)
        return met

    def start_duel(self) -> "Duel":
        """The deck as it is now, alone on the playtest table."""
        from deckcheck.workspace.duels import Dealing, start_duel

        return start_duel(self._resolver, self.deck, None, Dealing())

    def groups_of(self, ref: CardRef) -> list[str]:
        identity = self._draft.cards.identity
        return [
            name for name, members in self.deck.groups.items() if identity(ref) in {identity(m.ref) for m in members}
        ]

    def card(self, ref: CardRef) -> Card | None:
        return self._draft.cards.by_ref[ref]

    @property
    def rules(self) -> Ruleset:
        return self._judge.rules

    def rows(self, section: Section) -> list[Row]:
        return rows(self.deck, section, self._draft.cards)

    def faulty_cards(self, report: Report) -> set[CardRef]:
        """The rows that an error is about."""
        return set(map(self._draft.cards.identity, report.faulty_cards()))

    def search(self, query: "Query") -> list[Card]:
        """Among the cards in the format's pool."""
        return self.matches(query).allowed

    def matches(self, query: "Query") -> "Matches":
        """Inside the pool and outside it."""
        from deckcheck.workspace.cards import card_search

        return card_search(self.rules).find(query)

    def wording_of(self, card: Card) -> str | None:
        """A Skill's text, or a card's older wording in the deck's format, or its text in the editor's language."""
        from deckcheck.workspace.cards import translated_text, wording_of

        translated = translated_text(card, self.rules, self._resolver) or ()
        return wording_of(card, self.rules, self._resolver) or "\n".join(filter(None, translated)) or None

    def home(self, ref: CardRef) -> Section:
        return self._draft.cards.home(ref)

    def status(self, card: Card) -> str:
        return self._judge.rules.status(card)

    def restriction(self, card: Card) -> str | None:
        return self._judge.rules.restriction(card)

    def _condition(self, text: str) -> Condition:
        from deckcheck.workspace.hands import condition_for

        return condition_for(self._resolver, self.deck, text)

    def _keep(self, edit: edits.Edit) -> Sequence[str]:
        self._undo.append(self._draft)
        self._redo.clear()
        self._draft, self._rewritten_from = edit.draft, None
        return edit.done

    def _step(self, source: list[Draft], target: list[Draft]) -> bool:
        if not source:
            return False
        target.append(self._draft)
        self._draft = source.pop()._replace(saved=self._draft.saved)
        self._judge = self._resolver.judge_for(self.deck)
        return True
