"""The Workspace. Each method finds the rules that hold, and hands its job to a module that is imported on first use."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import starmap
from operator import methodcaller
from pathlib import Path
from typing import TYPE_CHECKING, Any, Unpack, cast

from deckcheck.batch.resolver import Permissions, RulesResolver
from deckcheck.batch.rules_cache import RulesCache
from deckcheck.formats.rule_files import RuleFiles
from deckcheck.intake.incoming import IntakeOptions
from deckcheck.rules.entries import JudgeOptions
from deckcheck.store.home import Home, is_offline
from deckcheck.support.errors import DeckError, InputError
from deckcheck.support.language import ENGLISH, Language
from deckcheck.support.origin import Origin
from deckcheck.workspace import checking, reading
from deckcheck.workspace.entries import checked_roster, is_report, open_roster
from deckcheck.workspace.inputs import Gate
from deckcheck.workspace.options import (
    FormatOptions,
    PathLike,
    RuleOptions,
    checked_columns,
    checked_deck,
    checked_language,
    files_given,
    is_source,
    request_of,
)

if TYPE_CHECKING:
    from deckcheck.cards.card import Card
    from deckcheck.cards.query import Query
    from deckcheck.decks.deck import Deck
    from deckcheck.duel.script import Playthrough
    from deckcheck.editing.renaming import Ask
    from deckcheck.events.result import Player
    from deckcheck.formats.ruleset import Ruleset
    from deckcheck.rules.report import Report
    from deckcheck.sources.outcome import UpdateResult
    from deckcheck.support.source import Source
    from deckcheck.workspace import (
        cards,
        converting,
        editing,
        editor,
        folders,
        hands,
        lists,
        pictures,
        sheets,
        shopping,
        studying,
        suggesting,
        tuning,
        updating,
        viewing,
    )
    from deckcheck.workspace.buffers.buffer import Buffer
    from deckcheck.workspace.event.desk import Services
    from deckcheck.workspace.event.event import Event
    from deckcheck.workspace.event.settings import NewEvent
    from deckcheck.workspace.inputs import Decks, File, Players
    from deckcheck.workspace.meta import Meta
    from deckcheck.workspace.reference import FormatList, RuleList

Progress = Callable[[int, int | None], None]
"""Is told how much is done, and how much there is."""


class Workspace:
    """Does whatever a command does. It is safe to share between threads, and its results are plain values.

    It keeps its rulesets between calls, and notices when an update or a user's file has changed them.
    """

    def __init__(
        self,
        home: PathLike | None = None,
        *,
        use_config: bool = True,
        follow_deck_paths: bool = False,
        refresh: bool = False,
        offline: bool = False,
        processes: int = 1,
        columns: Mapping[str, str] | None = None,
        sandbox: bool = False,
    ) -> None:
        """`home` is the data folder. `follow_deck_paths` lets a deck name a format file.

        Only `update`, and the options `update` and `art`, use the network. `refresh` also lets `check_paths` fetch the
        lists that it needs, and `offline` forbids it all. `processes` is the most that `check_paths` may use.
        `columns` names the columns of sign-up sheets by role, as in {"deck": "Your list"}.

        A `sandbox` reads no configuration, and opens no file that a caller or a deck names. It takes Sources and Decks.
        """
        intake = IntakeOptions(checked_columns(columns) if columns else None, is_report)
        self._permissions = Permissions(use_config and not sandbox, follow_deck_paths and not sandbox, intake)
        self._gate = Gate(sandbox)
        self._home = Home(None if home is None else Path(home).expanduser().absolute())
        self._refresh, self._offline, self._processes = refresh, offline, processes
        self._cache: RulesCache | None = None
        self._opening = threading.Lock()

    @property
    def is_offline(self) -> bool:
        return self._offline or is_offline()

    def language(self, code: str) -> Language:
        """The language with a code such as "de", for whatever takes a `language`. Results themselves are English."""
        if code == ENGLISH.code:
            return ENGLISH
        from deckcheck.workspace.languages import language_of

        return language_of(code, self._current_cache().data)

    # Reading and writing

    def load_deck(self, path: File, *, like: Deck | None = None, **rules: Unpack[RuleOptions]) -> Deck:
        """Reads a deck file in any supported format, a Source, a ydke:// link, or any path that a report prints.

        Unless it names a format, it is read with the cards of the game that `like` is for.
        """
        if not (isinstance(path, str | os.PathLike) or is_source(path)):
            raise DeckError(f"A path is needed, not a {type(path).__name__}. `parse_deck` reads a deck's content.")
        return reading.load_deck(self._resolver(rules), self._gate.file(path), like)

    def parse_deck(self, content: str | bytes, path: str = "", **rules: Unpack[RuleOptions]) -> Deck:
        """Reads a deck from text or bytes. `path` is the name to report it under."""
        return reading.parse_deck(self._resolver(rules), content, Origin.named(os.fspath(path)))

    def read_buffer(self, path: PathLike, text: str) -> Buffer | None:
        """Judges an editor's text as the file at `path`. None unless it is a deck, or a format or list file."""
        from deckcheck.workspace.buffers.opening import open_buffer

        return open_buffer(self._resolver({}), os.path.abspath(self._gate.path(path)), text)

    def read_roster(self, roster: File) -> list[Player]:
        """The players of a roster, for `roster=`."""
        return list(open_roster(self._resolver({}), self._gate.file(roster)).players)

    def convert(
        self,
        deck: Deck,
        to: str | None = None,
        output: PathLike | None = None,
        *,
        force: bool = False,
        period: bool = False,
        anonymous: bool = False,
        language: Language = ENGLISH,
        **rules: Unpack[RuleOptions],
    ) -> converting.Conversion:
        """The deck in another file format, by default the one that the name of `output` asks for.

        `period` writes the passcodes that the simulators' whitelists for Goat and Edison hold. `anonymous` leaves out
        the player's ID, email address and timestamp.
        """
        from deckcheck.workspace.converting import ConvertOptions, convert

        options = ConvertOptions(force, period, anonymous)
        return convert(self._resolver(rules, language), checked_deck(deck), to, self._gate.output(output), options)

    def convert_folder(
        self,
        folder: PathLike,
        to: str,
        output: PathLike,
        *,
        force: bool = False,
        period: bool = False,
        anonymous: bool = False,
        language: Language = ENGLISH,
        **rules: Unpack[RuleOptions],
    ) -> folders.ConvertedDecks:
        """Writes each deck under `folder` to the same place under `output`. One that fails is in the result."""
        from deckcheck.workspace.converting import ConvertOptions
        from deckcheck.workspace.folders import convert_folder

        options = ConvertOptions(force, period, anonymous)
        return convert_folder(
            self._resolver(rules, language), self._gate.path(folder), to, self._gate.path(output), options
        )

    # Judging

    def check(
        self,
        deck: Deck,
        *,
        advice: bool | None = None,
        short_names: bool | None = None,
        with_cards: bool = False,
        **rules: Unpack[RuleOptions],
    ) -> Report:
        """Judges one deck. The options outrank the deck's own format and date, as the flags do."""
        resolver = self._resolver(rules)
        report = resolver.report(checked_deck(deck), advice, short_names)
        if not with_cards:
            return report
        from deckcheck.workspace.card_lists import report_with_cards

        return report_with_cards(report, resolver.judge_for(deck).rules.cards)

    def check_paths(
        self,
        paths: Decks,
        *,
        strict: bool = False,
        advice: bool = False,
        short_names: bool = False,
        only_decks: bool = False,
        governed: bool = False,
        update: bool = False,
        keep_decks: bool = True,
        with_cards: bool = False,
        progress: Progress | None = None,
        roster: Players | None = None,
        **rules: Unpack[RuleOptions],
    ) -> checking.CheckRun:
        """Judges files, folders, zips and links. Without `keep_decks` a large run is small, but has no HTML lists.

        `governed` adds the decks under the working folder whose rules come from one of the paths. `with_cards`
        gives each report its `cards`, and keeps the decks.
        """
        network = checking.Network(self._refresh, update, self.is_offline)
        options = JudgeOptions(advice, strict, keep_deck=keep_decks or with_cards, short_names=short_names)
        if governed:
            self._gate.path(os.curdir)
        run = checking.check_all(
            self._resolver(rules),
            self._gate.deck_files(paths),
            options,
            only_decks,
            network,
            self._processes,
            progress,
            checked_roster(roster, self._gate),
            governed,
        )
        if not with_cards:
            return run
        from deckcheck.workspace.card_lists import run_with_cards

        return run_with_cards(run)

    def check_sources(
        self,
        sources: Iterable[Source | Deck] | Source,
        *,
        strict: bool = False,
        advice: bool = False,
        short_names: bool = False,
        keep_decks: bool = True,
        with_cards: bool = False,
        progress: Progress | None = None,
        roster: Players | None = None,
        **rules: Unpack[RuleOptions],
    ) -> checking.CheckRun:
        """As `check_paths`, for Sources and Decks. A Source may hold many decks, as a zip or a sign-up sheet does."""
        values = self._gate.deck_files(sources)
        if any(isinstance(each, str) for each in values):
            raise InputError("`check_sources` takes Sources and Decks. `check_paths` takes paths and links.")
        return self.check_paths(
            values, strict=strict, advice=advice, short_names=short_names, keep_decks=keep_decks,
            with_cards=with_cards, progress=progress, roster=roster, **rules,
        )  # fmt: skip

    def check_siding(self, registered: Deck, sided: Deck, **rules: Unpack[RuleOptions]) -> checking.CheckRun:
        """Judges a change of decks between duels. The run has one report."""
        return checking.check_siding(self._resolver(rules), checked_deck(registered), checked_deck(sided))

    def when(self, deck: Deck, **rules: Unpack[RuleOptions]) -> studying.Timeline:
        """The ranges of days on which a deck is legal."""
        from deckcheck.workspace.studying import when

        return when(self._resolver(rules), checked_deck(deck))

    def sheet(
        self,
        paths: Decks,
        output: PathLike | None = None,
        *,
        player: str | None = None,
        player_id: str | None = None,
        country: str | None = None,
        event: str | None = None,
        form: File | None = None,
        roster: Players | None = None,
        force: bool = False,
        language: Language = ENGLISH,
        **rules: Unpack[RuleOptions],
    ) -> sheets.Sheets:
        """The deck lists to hand in, as a PDF. With `force`, illegal decks get one and unreadable ones are skipped."""
        from deckcheck.workspace.sheets import make_sheets

        details = {"player": player, "player-id": player_id, "country": country, "event": event}
        inputs, blank = self._gate.deck_files(paths), self._gate.optional_file(form, "form")
        target, players = self._gate.output(output), checked_roster(roster, self._gate)
        return make_sheets(self._resolver(rules, language), inputs, target, details, blank, force, players)

    # Events

    def new_event(
        self,
        path: PathLike,
        name: str,
        *,
        deadline: str | None = None,
        roster: Players | None = None,
        **rules: Unpack[RuleOptions],
    ) -> NewEvent:
        """Makes an event's file. The result has the judges' keys, which cannot be read from the file again."""
        from deckcheck.workspace.event.settings import new_event

        return new_event(
            self._services(), self._gate.path(path), name, deadline, checked_roster(roster, self._gate), rules
        )

    def open_event(self, path: PathLike) -> Event:
        """The event in a file. Other threads and programs may work on it at the same time."""
        from deckcheck.workspace.event.desk import Desk
        from deckcheck.workspace.event.event import Event

        return Event(Desk(self._gate.path(path), self._services()))

    # Editing. A path is written to. With a Source or a Deck, the new text is only in the result.

    def new(
        self, path: File, name: str | None = None, *, force: bool = False, **rules: Unpack[RuleOptions]
    ) -> editing.EditResult:
        """Starts an empty deck. A YAML one remembers the format and the date."""
        from deckcheck.workspace.editing import new

        return new(self._resolver(rules), path if is_source(path) else self._gate.path(path), name, force)

    def add(
        self,
        path: File | Deck,
        cards: Iterable[str | int],
        *,
        side: bool = False,
        force: bool = False,
        language: Language = ENGLISH,
        **rules: Unpack[RuleOptions],
    ) -> editing.EditResult:
        """Adds entries such as "3 Sangan" to a deck file. Raises EditRefused if that would break a rule."""
        return self._edit(path, self._resolver(rules, language), lambda deck: deck.add(cards, side=side, force=force))

    def remove(
        self, path: File | Deck, cards: Iterable[str | int], *, side: bool = False, **rules: Unpack[RuleOptions]
    ) -> editing.EditResult:
        """Removes entries from a deck file."""
        return self._edit(
            path, self._resolver(rules), lambda deck: deck.remove(cards, section="side" if side else None)
        )

    def move(
        self,
        path: File | Deck,
        cards: Iterable[str | int],
        to: str,
        *,
        force: bool = False,
        language: Language = ENGLISH,
        **rules: Unpack[RuleOptions],
    ) -> editing.EditResult:
        """Moves entries of a deck file to another section."""
        return self._edit(path, self._resolver(rules, language), lambda deck: deck.move(cards, to, force=force))

    def group(
        self,
        path: File | Deck,
        name: str,
        cards: Iterable[str | int],
        *,
        remove: bool = False,
        language: Language = ENGLISH,
        **rules: Unpack[RuleOptions],
    ) -> editing.EditResult:
        """Puts cards into one of a YAML deck's groups, or takes them out."""
        return self._edit(path, self._resolver(rules, language), lambda deck: deck.group(name, cards, remove=remove))

    def set_skill(
        self, path: File | Deck, name: str | None, *, language: Language = ENGLISH, **rules: Unpack[RuleOptions]
    ) -> editing.EditResult:
        """Sets the Skill that a Speed Duel deck starts with. None takes it out."""
        return self._edit(path, self._resolver(rules, language), lambda deck: deck.set_skill(name))

    def fix(
        self,
        path: File | Deck,
        *,
        cut: bool = False,
        write: bool = True,
        names: bool = False,
        ask: Ask | None = None,
        language: Language = ENGLISH,
        **rules: Unpack[RuleOptions],
    ) -> editing.EditResult:
        """Applies the findings' safe fixes to a deck file, and with `cut` those that take cards out.

        `names` writes names in full. `ask` is given each unclear one with its suggestions, and returns a card or None.
        """
        return self._edit(
            path, self._resolver(rules, language), lambda deck: deck.fix(cut=cut, names=names, ask=ask), write
        )

    def fix_paths(
        self,
        paths: Decks,
        *,
        cut: bool = False,
        write: bool = True,
        names: bool = False,
        ask: Ask | None = None,
        only_decks: bool = False,
        language: Language = ENGLISH,
        **rules: Unpack[RuleOptions],
    ) -> folders.FixedDecks:
        """As `fix`, for every deck in some files and folders. One that fails is in the result."""
        from deckcheck.workspace.folders import fix_paths

        change = methodcaller("fix", cut=cut, names=names, ask=ask)
        return fix_paths(self._resolver(rules, language), self._gate.deck_files(paths), change, write, only_decks)

    def open_editor(
        self, path: File | Deck, *, language: Language = ENGLISH, **rules: Unpack[RuleOptions]
    ) -> editor.DeckEditor:
        """A deck file to make many changes to, with undo. The file need not exist yet."""
        from deckcheck.workspace.editing import open_editor

        return open_editor(self._resolver(rules, language), self._gate.deck_file(path))

    def view(
        self,
        file: Source,
        *,
        part: int = 1,
        change: Callable[[editor.DeckEditor], Sequence[str]] | None = None,
        rewrite: str | None = None,
        language: Language = ENGLISH,
        **rules: Unpack[RuleOptions],
    ) -> viewing.DeckView:
        """How a file was read, line by line, with its verdict and the ways to settle each finding.

        `part` picks one of several decks. With `change` or `rewrite`, the view is of the text that results from that
        edit, or from writing the deck in that file format. A deck whose text cannot be edited is rewritten first.
        """
        from deckcheck.workspace import viewing

        resolver = self._resolver(rules, language)
        if change is None and rewrite is None:
            return viewing.view(resolver, file, part)
        return viewing.view_after(resolver, file, part, change, rewrite)

    # Studying

    def show(self, deck: Deck, **rules: Unpack[RuleOptions]) -> studying.DeckSummary:
        """A deck by type, with its make-up, verdict and advice."""
        from deckcheck.workspace.studying import show

        return show(self._resolver(rules), checked_deck(deck))

    def diff(self, first: Deck, second: Deck, **rules: Unpack[RuleOptions]) -> studying.DeckDifferences:
        """How two decks differ. Order and artwork do not count."""
        from deckcheck.workspace.studying import diff

        return diff(self._resolver(rules), checked_deck(first), checked_deck(second))

    def draw(
        self,
        deck: Deck,
        hands: int = 1,
        *,
        hand: int | None = None,
        second: bool = False,
        seed: int | None = None,
        siding: str | None = None,
        **rules: Unpack[RuleOptions],
    ) -> hands.Hands:
        """Deals opening hands."""
        from deckcheck.workspace.hands import HandRequest, draw

        return draw(self._resolver(rules), checked_deck(deck), HandRequest(hand, second, siding), hands, seed)

    def odds(
        self,
        deck: Deck,
        condition: str,
        *,
        hand: int | None = None,
        second: bool = False,
        siding: str | None = None,
        draw_spells: bool = False,
        versus: Deck | None = None,
        **rules: Unpack[RuleOptions],
    ) -> hands.Odds:
        """The exact chance that an opening hand meets a condition."""
        from deckcheck.workspace.hands import HandRequest, odds

        asked, other = HandRequest(hand, second, siding, draw_spells), versus and checked_deck(versus)
        return odds(self._resolver(rules), checked_deck(deck), asked, condition, other)

    def odds_report(
        self,
        deck: Deck,
        *,
        hand: int | None = None,
        second: bool = False,
        siding: str | None = None,
        draw_spells: bool = False,
        versus: Deck | None = None,
        **rules: Unpack[RuleOptions],
    ) -> hands.OddsReport:
        """The chance of each of the deck's named hands, and of 0, 1, 2, and 3 or more of each group."""
        from deckcheck.workspace.hands import HandRequest, report

        asked, other = HandRequest(hand, second, siding, draw_spells), versus and checked_deck(versus)
        return report(self._resolver(rules), checked_deck(deck), asked, other)

    def tune(
        self,
        deck: Deck,
        condition: str,
        vary: tuning.Vary,
        *,
        size: str | int | tuple[int, int] | None = None,
        hand: int | None = None,
        second: bool = False,
        draw_spells: bool = False,
        top: int = 5,
        write: bool = False,
        progress: Progress | None = None,
        **rules: Unpack[RuleOptions],
    ) -> tuning.Tuning:
        """The legal counts of some cards that give the best chance. `write` puts the best into the deck's file."""
        from deckcheck.workspace.hands import HandRequest
        from deckcheck.workspace.tuning import tune, write_best

        resolver, asked = self._resolver(rules), HandRequest(hand, second, None, draw_spells)
        if write:
            if checked_deck(deck).origin.kind == "memory":
                raise InputError("This deck has no file to write to. Give the best counts to an editor's `set_counts`.")
            self.open_editor(self._gate.path(deck.path), **rules)  # A file that cannot be edited is refused at once.
        found = tune(resolver, checked_deck(deck), condition, vary, size, asked, top, progress)
        return write_best(resolver, deck, found) if write else found

    def meta(self, decks: Decks, *, archetype: str | None = None, **rules: Unpack[RuleOptions]) -> Meta:
        """Each deck's archetype, and how much each card is played. With `archetype`, only its decks count."""
        from deckcheck.workspace.meta import meta

        return meta(self._resolver(rules), self._gate.deck_files(decks), archetype)

    def suggest(
        self,
        deck: Deck,
        among: Decks | None = None,
        like: str | int | None = None,
        limit: int = 10,
        **rules: Unpack[RuleOptions],
    ) -> suggesting.Suggestions:
        """Legal cards that a deck lacks, learnt from the decks in `among`. With `like`, stand-ins for that card."""
        from deckcheck.workspace.suggesting import suggest

        pile = None if among is None else self._gate.deck_files(cast("Decks", among))
        return suggest(self._resolver(rules), checked_deck(deck), pile, None if like is None else str(like), limit)

    def bridges(
        self, deck: Deck, *, hand: str | None = None, target: str | None = None, **rules: Unpack[RuleOptions]
    ) -> suggesting.Bridges:
        """Small World's routes between the Main Deck's monsters, or those from or to one of them."""
        from deckcheck.workspace.suggesting import bridges

        return bridges(self._resolver(rules), checked_deck(deck), hand, target)

    def need(
        self,
        decks: Iterable[Deck],
        collection: File | None = None,
        *,
        together: bool = False,
        language: Language = ENGLISH,
        **rules: Unpack[FormatOptions],
    ) -> shopping.ShoppingList:
        """The cards still to get. The decks share their copies, unless they are to be built `together`."""
        from deckcheck.workspace.shopping import need

        owned = self._gate.optional_file(collection, "collection")
        return need(self._resolver(rules, language), list(map(checked_deck, decks)), owned, together)

    def picture(
        self,
        deck: Deck,
        output: PathLike | None = None,
        *,
        art: bool = False,
        fetch: bool = True,
        force: bool = False,
        progress: Progress | None = None,
        language: Language = ENGLISH,
        **rules: Unpack[RuleOptions],
    ) -> pictures.Picture:
        """The deck as one PNG image. `art` shows artwork, and with `fetch` gets what the data folder lacks."""
        from deckcheck.workspace.pictures import ArtRequest, picture

        wanted = ArtRequest(self.is_offline or not fetch, progress) if art else None
        return picture(self._resolver(rules, language), checked_deck(deck), self._gate.output(output), wanted, force)

    def play(
        self,
        deck: Deck,
        opponent: Deck | None = None,
        *,
        script: File | None = None,
        seed: int | None = None,
        stacked: bool = False,
        second: bool = False,
        **rules: Unpack[RuleOptions],
    ) -> Playthrough:
        """Deals a duel and plays a script's moves, if there is one. The result's `duel.after(move)` plays on."""
        from deckcheck.duel.script import Playthrough
        from deckcheck.workspace.duels import Dealing, play_script, start_duel

        table = (
            self._resolver(rules),
            checked_deck(deck),
            opponent and checked_deck(opponent),
            Dealing(seed, stacked, second),
        )
        return Playthrough(start_duel(*table)) if script is None else play_script(*table, self._gate.file(script))

    def ruleset(self, deck: Deck, **rules: Unpack[RuleOptions]) -> Ruleset:
        """The rules that a deck is judged by, for the screens. Unlike the other results, it does not pickle."""
        return self._resolver(rules).judge_for(checked_deck(deck)).rules

    def rules_as_values(self, **rules: Unpack[FormatOptions]) -> FormatOptions:
        """Options that give the same rules anywhere, even in a sandbox, since they hold every file as a Source."""
        from deckcheck.workspace.rule_values import rules_as_values

        return rules_as_values(self._resolver(rules))

    # Cards, lists, formats and rules

    def find_card(self, name_or_passcode: str | int, **rules: Unpack[RuleOptions]) -> Card:
        """Raises InputError, with suggestions, unless exactly one card fits."""
        return reading.find_card(self._resolver(rules), str(name_or_passcode))

    def card(
        self, name_or_passcode: str | int, *, language: Language = ENGLISH, **rules: Unpack[RuleOptions]
    ) -> cards.CardPage:
        """A card's facts, its status in each format, and its ban history."""
        from deckcheck.workspace.cards import card_page

        return card_page(self._resolver(rules, language), str(name_or_passcode))

    def search(
        self,
        query: Query | str = "",
        *,
        legality: str = "in-pool",
        limit: int | None = None,
        **rules: Unpack[RuleOptions],
    ) -> cards.SearchResult:
        """Finds cards by part of a name, or by a Query."""
        from deckcheck.workspace.cards import search

        return search(self._resolver(rules), query, legality, limit)

    def filter_choices(self, **rules: Unpack[RuleOptions]) -> Mapping[str, Sequence[str]]:
        """The values that the search filters `type`, `attribute` and `archetype` can take in the format's game."""
        from deckcheck.workspace.cards import filter_choices

        return filter_choices(self._resolver(rules))

    def artwork(self, passcode: int, *, fetch: bool = True, **rules: Unpack[RuleOptions]) -> bytes | None:
        """A card's picture as a JPEG, fetched once and kept, or None. Raises SourceError if the fetch fails."""
        from deckcheck.workspace.pictures import card_artwork

        return card_artwork(self._resolver(rules), passcode, self.is_offline or not fetch)

    def banlists(self, **rules: Unpack[RuleOptions]) -> lists.ListIndex:
        """The days of the format's lists."""
        from deckcheck.workspace.lists import list_index

        return list_index(self._resolver(rules))

    def banlist(self, **rules: Unpack[RuleOptions]) -> lists.ListContents:
        """The list in force."""
        from deckcheck.workspace.lists import list_contents

        return list_contents(self._resolver(rules))

    def banlist_diff(
        self, first: File, second: File, *, decks: Decks = (), **rules: Unpack[RuleOptions]
    ) -> lists.ListDifferences:
        """What changed between two lists, each a file or a date's; with `decks`, what touches those."""
        from deckcheck.support.source import Source
        from deckcheck.workspace.lists import list_differences

        sources = [each for each in (first, second) if is_source(each)]
        rules["files"] = [*starmap(Source, files_given(rules).items()), *sources]
        resolver = self._resolver(rules)
        ends = [each.name if is_source(each) else str(each) for each in (first, second)]
        return list_differences(resolver, ends[0], ends[1], self._gate.deck_files(decks))

    def export_banlist(
        self,
        to: str = "conf",
        output: PathLike | None = None,
        *,
        whitelist: bool = False,
        force: bool = False,
        **rules: Unpack[RuleOptions],
    ) -> converting.Conversion:
        """The list in force as an lflist.conf or as YAML."""
        from deckcheck.workspace.converting import export_banlist

        return export_banlist(self._resolver(rules), to, self._gate.output(output), whitelist, force)

    def formats(self) -> FormatList:
        """The built-in formats."""
        from deckcheck.workspace.reference import format_list

        return format_list(self._current_cache().catalog)

    def rules(self, name: str | None = None) -> RuleList:
        """Every rule, or the one named."""
        from deckcheck.workspace.reference import rule_list

        return rule_list(name)

    def schema(self, kind: str) -> dict[str, Any]:
        """The JSON Schema of a file, such as a "deck", or of a document, such as the "report" of `check`."""
        from deckcheck.workspace.schemas import schema

        return schema(kind)

    # The data

    def update(
        self, *, lists_only: bool = False, progress: Progress | None = None, **rules: Unpack[RuleOptions]
    ) -> UpdateResult:
        """Fetches new lists and cards. A refused download is in the result; SourceError means none could be tried."""
        from deckcheck.workspace.updating import update

        return update(self._resolver(rules), lists_only, progress, self.is_offline)

    def data_status(self) -> updating.DataStatus:
        """The age and origin of each set of data."""
        from deckcheck.workspace.updating import data_status

        return data_status(self._current_cache().data)

    def _edit(
        self,
        path: File | Deck,
        resolver: RulesResolver,
        change: Callable[[editor.DeckEditor], Sequence[str]],
        write: bool = True,
    ) -> editing.EditResult:
        from deckcheck.workspace.editing import edit_file

        return edit_file(resolver, self._gate.deck_file(path), change, write)

    def _services(self) -> Services:
        from deckcheck.workspace.event.desk import Services

        may_refresh = self._refresh and not self.is_offline
        return Services(self._resolver, self.language, self._gate, may_refresh, self._processes)

    def _resolver(self, rules: FormatOptions, language: Language = ENGLISH) -> RulesResolver:
        request = request_of(rules)
        return RulesResolver(
            self._current_cache().with_files(files_given(rules)), request, self._permissions, checked_language(language)
        )

    def _current_cache(self) -> RulesCache:
        with self._opening:
            if self._cache is None or not self._cache.is_current():
                self._cache = RulesCache(self._home, RuleFiles(is_sandbox=self._gate.is_sandbox))
            return self._cache
