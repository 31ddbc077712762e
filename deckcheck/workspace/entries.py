"""Which files of an event are entries, and who is on its roster."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing, suppress
from typing import TYPE_CHECKING

from deckcheck.batch.judging import judge_all
from deckcheck.batch.resolver import RulesResolver
from deckcheck.batch.run import Run
from deckcheck.decks.deck import Deck
from deckcheck.events.result import Player, Roster
from deckcheck.intake.discovery import Candidate, discover
from deckcheck.intake.paths import read_file
from deckcheck.reports.check.table import outputs
from deckcheck.rules.entries import JudgeOptions
from deckcheck.support.errors import DeckError, InputError, NotAnEntry
from deckcheck.support.messages import say
from deckcheck.support.origin import Origin
from deckcheck.workspace.inputs import Gate, read_input

if TYPE_CHECKING:
    from deckcheck.support.source import Source
    from deckcheck.workspace.inputs import GivenRoster, Players

_SAVED_MARKS = "\ufeff?(player,id,path,status,checked|note,player,id,outcome,round,judge)"
"""How the CSV begins that the judges' page saves."""


def checked_roster(roster: Players | None, gate: Gate) -> GivenRoster:
    """A caller's roster, as a file that may be read or as its players."""
    if isinstance(roster, Iterable) and not isinstance(roster, str | bytes):
        return _checked_players(roster)
    return gate.optional_file(roster, "roster")


def open_roster(resolver: RulesResolver, roster: str | Source | list[Player]) -> Roster:
    from deckcheck.events.players import each_once, read_players, unreadable_roster

    if isinstance(roster, list):
        return Roster(Origin("roster", "memory"), each_once([roster]))
    try:
        origin, data = read_input(roster)
    except InputError as error:
        raise unreadable_roster(error, str(roster)) from error
    columns = resolver.permissions.intake.columns
    return Roster(origin, read_players(data, origin.path, resolver.cache.data.cards, columns))


def _checked_players(players: Iterable[Player | str | tuple[str, str | None]]) -> list[Player]:
    """Players from Players, names, or pairs of a name and an ID, as the items of a mapping are."""
    checked = []
    for line, player in enumerate(players.items() if isinstance(players, Mapping) else players, 1):
        fields = (player,) if isinstance(player, str) else player
        is_text = isinstance(fields, tuple | list) and all(isinstance(each, str | None) for each in fields[:2])
        if not (is_text and any(fields[:2]) and (isinstance(player, Player) or len(fields) <= 2)):
            raise InputError(say("A player is a name, a name and an ID as text, or a Player."), line, "roster")
        checked.append(player if isinstance(player, Player) else Player(*fields)._replace(line=line))
    if not checked:
        raise InputError(say("The roster has no players."))
    return checked


def find_entries(
    resolver: RulesResolver,
    inputs: Sequence[str | Source | Deck],
    roster: GivenRoster = None,
    *,
    as_found: bool = False,
    governed: bool = False,
    other_files: Iterable[str | Source | None] = (),
) -> list[Candidate]:
    """The files to judge. Those that the command itself reads or writes are passed over."""
    candidates = list(discover(inputs, resolver.configs.by_folder.__getitem__, as_found=as_found))
    paths = [each for each in inputs if isinstance(each, str)]
    if governed:
        from deckcheck.batch.governing import governed_by

        known = {os.path.abspath(each.origin.path) for each in candidates}
        candidates += [each for each in governed_by(paths, resolver) if os.path.abspath(each.origin.path) not in known]
    if roster is not None:
        candidates = [each._replace(arrival="handed-in") if each.arrival == "found" else each for each in candidates]
    own_files = (resolver.request.format, resolver.request.banlist, *other_files, roster)
    for own in own_files:
        if found := _name_and_content(own, resolver):
            candidates = [
                _passed_over(each) if (own is roster or each.arrival != "named") and _is_copy(each, *found) else each
                for each in candidates
            ]
    return _without_rule_files(candidates, resolver)


def judge_files(resolver: RulesResolver, inputs: Sequence[str | Source | Deck], options: JudgeOptions) -> Run:
    """Judges the decks in some files, with no roster and no fetching. Raises InputError if there are none."""
    run = judge_all(find_entries(resolver, inputs), resolver, options)
    if not run.reports:
        raise InputError(no_deck_in(inputs))
    return run


def no_deck_in(inputs: Sequence[str | Source | Deck]) -> str:
    names = (each if isinstance(each, str) else each.name or "" for each in inputs)
    shown = ("the working folder" if name == os.curdir else Origin.named(name).short_path for name in names)
    return say("No deck found in %(shown)s.", shown=", ".join(shown)) if inputs else say("No deck was given.")


def is_report(opening: str) -> bool:
    """Whether a text starts as one of the outputs of `check` does."""
    return any(re.match(pattern, opening) for pattern in (_SAVED_MARKS, *(output.opening for output in outputs())))


def _name_and_content(file: GivenRoster, resolver: RulesResolver) -> tuple[str, bytes] | None:
    if file is None or isinstance(file, list):
        return None
    if not isinstance(file, str):
        return os.path.basename(file.name), file.content
    with suppress(InputError):
        if (files := resolver.catalog.files).is_file(file):
            return os.path.basename(file), files.data(file)
    return None


def _is_copy(candidate: Candidate, name: str, content: bytes) -> bool:
    if not candidate.origin.path.endswith(name):
        return False
    with suppress(DeckError):
        if candidate.archive:
            from deckcheck.intake.zips import ZipReader

            with closing(ZipReader(candidate.archive[0])) as archive:
                return archive.read(candidate.archive[1]) == content
        return (read_file(candidate.origin.name) if candidate.content is None else candidate.content) == content
    return False


def _without_rule_files(candidates: list[Candidate], resolver: RulesResolver) -> list[Candidate]:
    """Passes over the files that a configuration's rules are made of.

    A collection reads as a deck. The format that a deck itself names does not count, or it could hide another.
    """
    configs = (resolver.configs.by_folder[folder] for folder in {each.folder for each in candidates})
    files = {file for config in configs for file in resolver.rule_files(config) or ()}
    names = tuple(map(os.path.basename, files))
    return [
        _passed_over(each)
        if each.arrival != "named" and each.origin.name.endswith(names) and os.path.realpath(each.origin.name) in files
        else each
        for each in candidates
    ]


def _passed_over(candidate: Candidate) -> Candidate:
    return candidate._replace(arrival="found", content=NotAnEntry(""), archive=None)
