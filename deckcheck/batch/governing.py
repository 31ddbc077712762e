"""Finds the decks that a configuration, format, list or collection file governs."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress

from deckcheck.batch.config import Config
from deckcheck.batch.discovery import Candidate, discover
from deckcheck.batch.resolver import RulesResolver
from deckcheck.decks.deck import Deck
from deckcheck.decks.files.file_format import DeckFile
from deckcheck.decks.files.reading import read_deck, read_file
from deckcheck.decks.files.yaml_deck.file_format import YAML
from deckcheck.support.errors import InputError
from deckcheck.support.memo import Memo


def governed_by(paths: Sequence[str], resolver: RulesResolver) -> Iterator[Candidate]:
    """The files under the working folder whose verdict rests on one of `paths`."""
    named, configs = set(map(os.path.realpath, paths)), resolver.configs
    is_governed: Memo[str, bool] = Memo(
        lambda folder: not named.isdisjoint(resolver.rule_files(configs.by_folder[folder]))
    )
    for candidate in discover([os.curdir], configs):
        config = configs.by_folder[candidate.folder]
        deck = _deck_with_own_format(candidate, config, resolver)
        if not named.isdisjoint(resolver.rule_files(config, deck)) if deck else is_governed[candidate.folder]:
            yield candidate


def _deck_with_own_format(candidate: Candidate, config: Config, resolver: RulesResolver) -> Deck | None:
    if config.lock or resolver.request.format or candidate.member or candidate.content is not None:
        return None
    with suppress(InputError):
        file = DeckFile(read_file(candidate.path), candidate.path, resolver.cards_for(config))
        if "format" in file.text.lower() and YAML.recognises(file):
            return read_deck(file.data, file.path, file.cards)
    return None
