"""An event, as a caller sees it. Each method hands its job to a module beside this one."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Literal, Self, Unpack

from deckcheck.decks.deck import Deck
from deckcheck.events.desk.records import Role
from deckcheck.events.desk.stored_list import StoredList
from deckcheck.rules.reporting import report_on
from deckcheck.support.errors import DeckError
from deckcheck.support.language import ENGLISH, Language
from deckcheck.workspace import reading
from deckcheck.workspace.card_lists import run_with_cards
from deckcheck.workspace.checking import CheckRun
from deckcheck.workspace.entries import checked_roster
from deckcheck.workspace.event import exporting, handing_in, settings
from deckcheck.workspace.event.board_feed import BoardFeed, store_marks
from deckcheck.workspace.event.choosing import find_entry
from deckcheck.workspace.event.desk import Desk, access_by, options_of
from deckcheck.workspace.event.erasing import erase
from deckcheck.workspace.event.history import history
from deckcheck.workspace.event.importing import Imported, import_pile
from deckcheck.workspace.event.lists import held_list, stored_list_of
from deckcheck.workspace.event.making_rulings import Ruling, rule
from deckcheck.workspace.event.own_entry import own_entry
from deckcheck.workspace.event.publishing import Publication, publish
from deckcheck.workspace.options import FormatOptions, PathLike

if TYPE_CHECKING:
    from deckcheck.support import board_documents, event_documents
    from deckcheck.workspace.inputs import Decks, File, Players


class Event:
    """An open event. A change is on the disk when its method returns. Only the players' methods ask for a key."""

    def __init__(self, desk: Desk) -> None:
        self._desk, self._publication = desk, Publication(desk)
        self._feeds: dict[str, BoardFeed] = {}
        """By language."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        self._desk.ledger.close()

    def together(self) -> AbstractContextManager[None]:
        """Players' changes in this block reach the disk at its end, all or none. Other threads wait meanwhile."""
        return self._desk.ledger.together()

    def info(self) -> event_documents.EventInfo:
        """What anybody may know."""
        return self._desk.info()

    def rules(self) -> FormatOptions:
        """The options by which any method of a Workspace judges as this event does."""
        with self._desk.ledger.reading() as state:
            return options_of(state.settings.rules)

    def role_of(self, key: str) -> Role:
        """Whose key it is. Raises DeskRefusal if the key opens nothing."""
        with self._desk.ledger.reading() as state:
            return access_by(key, state).role

    def poster(self, address: str, *, language: Language = ENGLISH) -> bytes:
        """A PDF with the QR code of the players' page, which is at that address."""
        from deckcheck.reports.poster import poster

        return poster(self.info(), address, language)

    # A player

    def hand_in(
        self,
        deck: File | Deck | DeckError,
        name: str,
        player_id: str | None = None,
        *,
        email: str | None = None,
        team: str | None = None,
        request: str | None = None,
        language: Language = ENGLISH,
    ) -> event_documents.NewEntry:
        """Takes a new player's list, or raises ListRefused if it is certainly illegal.

        `request` is a random text that makes it safe to repeat. The player's notices will be in `language`.
        """
        details = {"player": name, "player-id": player_id, "email": email, "team": team}
        key = handing_in.hand_in(self._desk, details, self._stored(deck), request, language)
        return {**self.own_entry(key, language=language), "key": key}

    def replace(
        self,
        key: str,
        deck: File | Deck | DeckError,
        *,
        number: int = 1,
        revision: int | None = None,
        name: str | None = None,
        player_id: str | None = None,
        language: Language = ENGLISH,
    ) -> event_documents.OwnEntry:
        """Puts a deck in as the player's first, or their `number`th. A name or an ID must be the entry's own."""
        details = {"player": name, "player-id": player_id}
        handing_in.replace(self._desk, key, details, self._stored(deck), number, revision)
        return self.own_entry(key, number, language=language)

    def own_entry(self, key: str, number: int = 1, *, language: Language = ENGLISH) -> event_documents.OwnEntry:
        """The lists that a player's key opens."""
        return language.document(own_entry(self._desk, key, number, language))

    # A judge

    def report(self, *, with_cards: bool = False) -> CheckRun:
        """As `check_paths` with a roster, and with the rulings applied."""
        run = self._desk.overview().run
        return run_with_cards(run) if with_cards else run

    def entry(self, entry: str, *, language: Language = ENGLISH) -> event_documents.HeldList:
        """One list with its text and its versions, by its path, its receipt or its player."""
        overview = self._desk.overview()
        found, judge = find_entry(overview, entry), overview.judge
        report = overview.reports.get(found.origin.path) or report_on(self._desk.judged(found, overview.state, judge))
        return held_list(found, report, judge.rules.cards, language)

    def board(
        self, since: str | None = None, role: Literal["judge", "head"] = "judge", *, language: Language = ENGLISH
    ) -> event_documents.BoardChanges:
        """The judges' page, or what has changed on it since a cursor."""
        return self._feeds.setdefault(language.code, BoardFeed(self._desk, language.code)).changes(since, role)

    def mark(self, marks: Sequence[board_documents.Mark]) -> int:
        """Stores deck checks and notes. Returns how many were new."""
        return store_marks(self._desk, marks)

    def history(self, *, only_rulings: bool = False) -> event_documents.History:
        """Every list, ruling and setting, oldest first."""
        return history(self._desk, only_rulings=only_rulings)

    # The head judge

    def import_entries(self, paths: Decks) -> Imported:
        """Takes in whatever `check_paths` reads, legal or not. What is there already is not added again."""
        imported = import_pile(self._desk, self._desk.services.gate.deck_files(paths))
        self._wake_feeds()
        return imported

    def rule(self, ruling: Ruling, *, language: Language = ENGLISH) -> event_documents.RulingMade:
        """Records a ruling. `language` is that of the ruling's `message`."""
        made = rule(self._desk, ruling, language)
        self._wake_feeds()
        return made

    def change(
        self,
        *,
        name: str | None = None,
        deadline: str | None = None,
        roster: Players | None = None,
        **rules: Unpack[FormatOptions],
    ) -> None:
        """Changes the settings that are given. The deadline "none" lifts it."""
        settings.change(self._desk, name, deadline, checked_roster(roster, self._desk.services.gate), rules)

    def close(self) -> None:
        """Closes the entries, and takes back whatever was published."""
        settings.close(self._desk)

    def open(self, deadline: str | None = None) -> None:
        """Opens the entries again. A deadline that has passed is lifted."""
        settings.reopen(self._desk, deadline)

    def publish(self, only: Iterable[str] | None = None) -> None:
        """Closes the entries, and shows the breakdown and every list, or only those entries'."""
        publish(self._desk, only)

    def erase(self) -> None:
        """Takes every name, ID, address, note and reason out of the file, for good."""
        erase(self._desk)

    def export(self, path: PathLike | None = None, *, language: Language = ENGLISH) -> dict[str, bytes]:
        """Plain files by name. With `path` they are also written to that new folder or zip."""
        files = exporting.export(self._desk, language)
        if path is not None:
            exporting.save(files, os.fspath(path))
        return files

    # The public

    def published(self) -> event_documents.Published:
        return self._publication.breakdown()

    def published_deck(self, entry: int, *, language: Language = ENGLISH) -> event_documents.PublishedDeck:
        return self._publication.deck(entry, language.code)

    def _wake_feeds(self) -> None:
        for feed in list(self._feeds.values()):
            feed.wake()

    def _stored(self, given: File | Deck | DeckError) -> StoredList:
        deck = given if isinstance(given, DeckError) else self._desk.services.gate.deck_file(given)
        if isinstance(deck, Deck | DeckError):
            return stored_list_of(deck)
        with self._desk.ledger.reading() as state:
            resolver = self._desk.resolver(state)
        try:
            return stored_list_of(reading.load_deck(resolver, deck))
        except DeckError as error:
            return stored_list_of(error)
