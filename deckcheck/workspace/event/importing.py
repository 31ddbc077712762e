"""Takes a pile of entries into an event."""

from __future__ import annotations

import os
import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from typing import TYPE_CHECKING

from deckcheck.batch.judging import judge_entries
from deckcheck.batch.resolver import NO_DECK, RulesResolver
from deckcheck.cards.index import CardIndex
from deckcheck.decks.deck import OF_PAIRING, ROW, Deck
from deckcheck.decks.skills import with_skill_placed
from deckcheck.decks.teams import is_row_team
from deckcheck.events.desk import records
from deckcheck.events.desk.state import Entry, State
from deckcheck.events.desk.stored_list import StoredList
from deckcheck.events.desk.verdicts import judge_list, unjudged, with_first_verdict
from deckcheck.events.matching import Matcher
from deckcheck.events.result import Player
from deckcheck.intake.discovery import Candidate
from deckcheck.intake.uploads import NOT_FOUND
from deckcheck.rules.entries import JudgedEntry, JudgeOptions
from deckcheck.rules.finding import document
from deckcheck.support.errors import InputError
from deckcheck.support.language import ENGLISH, Language
from deckcheck.support.messages import say
from deckcheck.support.origin import Origin
from deckcheck.support.source import Source
from deckcheck.support.wording import some_of
from deckcheck.workspace.entries import find_entries, no_deck_in
from deckcheck.workspace.event.desk import Desk
from deckcheck.workspace.event.lists import stored_list_of
from deckcheck.workspace.event.settings import refuse_if_erased

if TYPE_CHECKING:
    from deckcheck.support import event_documents


@dataclass(frozen=True, kw_only=True)
class Imported:
    """The entries of a pile, by path."""

    added: Sequence[str]
    already_there: Sequence[str]
    passed_over: Sequence[str]
    caveats: Sequence[str] = ()

    def to_dict(self, language: Language = ENGLISH) -> event_documents.Imported:
        fields: event_documents.Imported = {
            **document(caveats=self.caveats),
            "added": list(self.added),
            "already_there": list(self.already_there),
            "passed_over": list(self.passed_over),
        }
        return language.document(fields)


def import_pile(desk: Desk, inputs: Sequence[str | Source | Deck]) -> Imported:
    """Adds all the new entries or none. The files are read first, so that the event is held only for a moment."""
    before = desk.ledger.snapshot()
    resolver = desk.resolver(before)
    judge = resolver.judge_for(NO_DECK)
    # With any roster, every file is an entry, and one that is no deck is unreadable.
    candidates = find_entries(resolver, inputs, roster=[])
    own = [each for each in candidates if _is_own_file(each, desk.path, before, resolver)]
    wanted = [each for each in candidates if each not in own]
    found, passed_over = judge_entries(wanted, resolver, JudgeOptions(), desk.services.processes, roster=before.roster)
    if not found:
        raise InputError(no_deck_in(inputs))
    lists = [_stored(entry) for entry in found]
    lists = [with_first_verdict(stored, judge_list(stored, 0, before, judge)) for stored in lists]
    prints = _fingerprints(found, lists, before, judge.rules.cards)
    added: list[str] = []
    known: list[str] = []
    twins: list[str] = []

    def entered(state: State) -> list[records.Record]:
        refuse_if_erased(state)
        earlier = [entry for entry in state.entries.values() if entry.way == "import"]
        as_imported = [entry.revisions[0].list for entry in earlier]
        held = defaultdict(list)
        for old, fingerprint in zip(
            earlier, _fingerprints(list(map(unjudged, earlier)), as_imported, before, judge.rules.cards), strict=True
        ):
            held[fingerprint].append(old.origin.path)
        paths = {entry.origin.path for entry in state.entries.values()}
        new: list[records.Entered] = []
        for entry, stored, fingerprint in zip(found, lists, prints, strict=True):
            if held[fingerprint]:
                known.append(entry.origin.path)
                if (twin := held[fingerprint].pop(0)) != entry.origin.path and not entry.who:
                    twins.append(say("%(path)s for %(other_path)s", path=entry.origin.path, other_path=twin))
                continue
            number, origin = state.next_entry() + len(new), _unused(entry.origin, paths)
            paths.add(origin.path)
            added.append(origin.path)
            new.append(
                records.Entered(
                    entry=number, holder=number, way="import", origin=origin, details=entry.details,
                    is_row=entry.is_row, list=stored,
                )
            )  # fmt: skip
        return [*new, *_links_now_paired(new, earlier, state)]

    desk.ledger.add(entered)
    taken = say(
        "files with the same name and cards were taken for one: %(twins)s. Rename any that is another's.",
        twins=some_of(twins),
    )
    passed_over = [*passed_over, *(each.origin.path for each in own)]
    return Imported(added=added, already_there=known, passed_over=passed_over, caveats=[taken] if twins else [])


def _links_now_paired(new: Sequence[records.Entered], earlier: Sequence[Entry], state: State) -> list[records.Record]:
    """Sets aside the rows that had only a link, if their files have come now."""
    paired = Counter(_own_details(each.details) for each in new if ROW in each.details and not each.list.failure)
    gone: list[records.Record] = []
    for entry in earlier:
        failure, details = entry.latest.list.failure, _own_details(entry.details)
        if failure and failure.cause == NOT_FOUND and paired[details] and entry.number not in state.rulings.set_aside:
            paired[details] -= 1
            gone.append(records.Discarded(entry=entry.number, reason=say("The file behind its link was imported.")))
    return gone


def _own_details(details: Mapping[str, str]) -> tuple[tuple[str, str], ...]:
    """Without those that depend on where its row stands, or on which files came with it."""
    return tuple(sorted(each for each in details.items() if not is_row_team(each[1]) and each[0] not in OF_PAIRING))


def _stored(entry: JudgedEntry) -> StoredList:
    if entry.deck is None:
        return StoredList.unreadable(entry.findings[0], entry.line_offset)
    return stored_list_of(entry.deck, entry.is_row)


def _is_own_file(candidate: Candidate, event_path: str, state: State, resolver: RulesResolver) -> bool:
    """Whether it is the event's file or its roster, either of which may lie among the entries."""
    path = candidate.origin.file_path
    if state.roster and os.path.basename(path) == state.roster.origin.path:
        # Only the roster's name is stored, which a sign-up sheet may share. A roster's row at most names a deck.
        entries, _ = judge_entries([candidate], resolver, JudgeOptions())
        return not any(each.is_row and each.counts["main"] > 1 for each in entries)
    return os.path.realpath(path) in (os.path.realpath(event_path) + end for end in ("", "-journal"))


def _fingerprints(
    entries: Sequence[JudgedEntry], lists: Sequence[StoredList], state: State, cards: CardIndex
) -> list[Hashable]:
    """The same for the same entry, from whichever folder, zip or download of a sheet it is read."""
    matcher = Matcher(state.roster.players if state.roster else ())

    def sender(entry: JudgedEntry) -> tuple[Player | None, str] | tuple[tuple[str, str], ...]:
        if entry.who:
            return _own_details(entry.details)
        name = os.path.basename(_unused(entry.origin, set()).path)
        return matcher.match_all([entry])[0].player, re.sub(r" \(\d+\)", "", name)

    def content(stored: StoredList) -> Hashable:
        doubts = tuple(doubt.reading for doubt in stored.doubts)
        held = Counter((section, cards.identity(ref)) for ref, section, _ in with_skill_placed(stored.deck()).placed())
        return stored.failure or (frozenset(held.items()), doubts)

    return [(sender(entry), content(stored)) for entry, stored in zip(entries, lists, strict=True)]


def _unused(origin: Origin, paths: set[str]) -> Origin:
    """An origin whose path is free, as `a (2).ydk` in a zip. A link is renamed, since its text gives its cards away."""
    if origin.kind in ("link", "stdin") or not origin.name:
        origin = Origin("list", "memory", label=origin.label)
    stem, extension = os.path.splitext(origin.member or origin.name)
    field = "member" if origin.member else "name"
    numbered = (origin._replace(**{field: f"{stem} ({number}){extension}"}) for number in count(2))  # type: ignore[arg-type]
    return origin if origin.path not in paths else next(each for each in numbered if each.path not in paths)
