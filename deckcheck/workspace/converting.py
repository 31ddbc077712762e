"""Writing a deck or a list in another file format."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from deckcheck.batch.resolver import NO_DECK, RulesResolver
from deckcheck.cards.index import CardIndex
from deckcheck.cards.terms import cards_counted
from deckcheck.decks.deck import Deck
from deckcheck.decks.doubts import Doubt
from deckcheck.decks.files.private_details import private_details, without_private_details
from deckcheck.decks.files.writing import deck_to_text, format_for_path, left_behind, writable_format, writable_formats
from deckcheck.formats.export import export_list
from deckcheck.formats.format import Format
from deckcheck.formats.period import period_replacements, with_replacements
from deckcheck.formats.request import as_written_in, resolve_format_path
from deckcheck.rules.finding import Finding, document
from deckcheck.rules.reader_notes import rule_of
from deckcheck.support.errors import InputError
from deckcheck.support.files import write_user_file
from deckcheck.support.language import ENGLISH, Language
from deckcheck.support.messages import say, term
from deckcheck.support.wording import card_names, listing
from deckcheck.workspace.reading import cards_of

if TYPE_CHECKING:
    from deckcheck.support import documents


class Conversion(NamedTuple):
    text: str
    caveats: Sequence[str]
    """What the new file cannot carry, gives away, or would be refused for elsewhere."""
    warnings: Sequence[Finding]

    def to_dict(self, language: Language = ENGLISH) -> "documents.Conversion":
        fields: documents.Conversion = {
            **document(self.warnings, self.caveats),
            "text": self.text,
            "caveats": list(self.caveats),
        }
        return language.document(fields)


class ConvertOptions(NamedTuple):
    force: bool = False
    period: bool = False
    anonymous: bool = False


def convert(
    resolver: RulesResolver, deck: Deck, to: str | None, output: str | None, options: ConvertOptions
) -> Conversion:
    if to is None:
        if (by_name := format_for_path(output or "")) is None:
            raise InputError(
                say("Say what to write with --to %(writable_formats)s.", writable_formats="|".join(writable_formats()))
            )
        to = by_name.name
    request, cards = resolver.request, cards_of(resolver, deck)
    deck, caveats = _for_simulator(resolver, deck, cards, to, options.period)
    if options.anonymous:
        deck = without_private_details(deck)
    elif writable_format(to).holds_settings and (private := private_details(deck)):
        caveats.append(
            say("the player's %(private)s will be in the file. --anonymous leaves that out.", private=listing(private))
        )
    if request.format or output:
        format = request.format or (deck.format and resolve_format_path(os.path.dirname(deck.origin.name), deck.format))
        deck = deck._replace(format=format and as_written_in(os.path.dirname(output or deck.path), format))
    deck = deck._replace(date=request.date or (None if request.format else deck.date))
    text = deck_to_text(deck, to, cards.writing_in(resolver.language.code))
    if unknown := [cards.label(ref) for ref in dict.fromkeys(deck.everything()) if not cards.by_ref[ref]]:
        caveats.append(
            say("unknown cards were kept as they were written: %(unknown)s.", unknown=", ".join(unknown[:10]))
        )
    if lost := left_behind(deck, to):
        caveats.append(say("%(to)s has no place for the deck's %(lost)s.", to=to, lost=listing(list(map(term, lost)))))
    # The new file would state as a fact where the Main Deck ends.
    caveats += [str(note) for note in deck.notes if isinstance(note, Doubt) and note.kind == "side-start"][:1]
    notes = [rule.finding(note)._replace(lines=(note.line,)) for note in deck.notes if (rule := rule_of(note))]
    return _saved(Conversion(text, caveats, notes), output, options.force)


def _for_simulator(
    resolver: RulesResolver, deck: Deck, cards: CardIndex, to: str, period: bool
) -> tuple[Deck, list[str]]:
    """The deck with the period's passcodes if they are asked for, and the caveats about them."""
    if writable_format(to).holds_names:
        return deck, [say("--period changes nothing in %(to)s, which holds names.", to=to)] if period else []
    try:
        format = resolver.catalog.format_of(resolver.request_for(deck))
    except InputError:
        if period:
            raise
        format = Format()  # A deck whose format cannot be used can still be converted.
    replacements = period_replacements(deck, format, cards)
    if period and not format.period_passcodes:
        return deck, [
            say("--period changes nothing in %(format)s. It is for --format goat and edison.", format=format.name)
        ]
    if period or not replacements:
        return with_replacements(deck, replacements), []
    names = list(dict.fromkeys(map(cards.label, replacements)))
    caveat = say(
        "the simulators' whitelist for %(format)s has other passcodes for %(cards)s, such as %(names)s. --period "
        "writes those.",
        format=format.name,
        cards=cards_counted(len(names)),
        names=listing(card_names(names[:3])),
    )
    return deck, [caveat]


def export_banlist(resolver: RulesResolver, to: str, output: str | None, whitelist: bool, force: bool) -> Conversion:
    judge = resolver.judge_for(NO_DECK)
    text, caveats = export_list(judge.rules, to, with_pool=whitelist)
    return _saved(Conversion(text, caveats, resolver.warnings(judge)), output, force)


def _saved(conversion: Conversion, output: str | None, force: bool) -> Conversion:
    if output:
        write_user_file(Path(output), conversion.text.encode(), overwrite=force)
    return conversion
