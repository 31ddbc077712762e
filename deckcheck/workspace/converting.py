"""Writing a deck or a list in another file format."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from deckcheck.batch.resolver import NO_DECK, RulesResolver
from deckcheck.decks.deck import Deck
from deckcheck.decks.files.writing import deck_to_text, format_for_path, left_behind, writable_formats
from deckcheck.formats.export import export_list
from deckcheck.formats.request import as_written_in, resolve_format_path
from deckcheck.rules.finding import Finding, document
from deckcheck.rules.reader_notes import NOTE_RULES
from deckcheck.support.errors import InputError
from deckcheck.support.files import write_user_file
from deckcheck.support.wording import listing
from deckcheck.workspace.reading import cards_of


class Conversion(NamedTuple):
    text: str
    caveats: Sequence[str]
    """What the new file cannot carry."""
    warnings: Sequence[Finding]

    def to_dict(self) -> dict[str, Any]:
        return document(self.warnings, text=self.text, caveats=list(self.caveats))


def convert(resolver: RulesResolver, deck: Deck, to: str | None, output: str | None, force: bool) -> Conversion:
    if to is None:
        if (by_name := format_for_path(output or "")) is None:
            raise InputError(f"Say what to write with --to {'|'.join(writable_formats())}.")
        to = by_name.name
    request, cards = resolver.request, cards_of(resolver, deck)
    if request.format or output:
        format = request.format or (deck.format and resolve_format_path(os.path.dirname(deck.path), deck.format))
        deck = deck._replace(format=format and as_written_in(os.path.dirname(output or deck.path), format))
    deck = deck._replace(date=request.date or (None if request.format else deck.date))
    text, caveats = deck_to_text(deck, to, cards), []
    if unknown := [cards.label(ref) for ref in dict.fromkeys(deck.everything()) if not cards.by_ref[ref]]:
        caveats.append(f"unknown cards were kept as they were written: {', '.join(unknown[:10])}.")
    if lost := left_behind(deck, to):
        caveats.append(f"{to} has no place for the deck's {listing(lost)}.")
    notes = [NOTE_RULES[type(note)].finding(note)._replace(lines=(note.line,)) for note in deck.notes]
    return _saved(Conversion(text, caveats, notes), output, force)


def export_banlist(resolver: RulesResolver, to: str, output: str | None, whitelist: bool, force: bool) -> Conversion:
    judge = resolver.judge_for(NO_DECK)
    text, caveats = export_list(judge.rules, to, with_pool=whitelist)
    return _saved(Conversion(text, caveats, resolver.warnings(judge)), output, force)


def _saved(conversion: Conversion, output: str | None, force: bool) -> Conversion:
    if output:
        write_user_file(Path(output), conversion.text.encode(), overwrite=force)
    return conversion
