"""Writes the full names of short names, misspellings and old names."""

import re
from collections.abc import Callable, Iterator, Sequence

from deckcheck.cards.card import Card, CardRef
from deckcheck.cards.unsure import as_typed
from deckcheck.decks.files.patching import Lines, TextEdit, lead_of
from deckcheck.decks.notes import OldName
from deckcheck.decks.short_names import unknown_names
from deckcheck.editing.draft import Draft
from deckcheck.editing.edits import Edit
from deckcheck.rules.judge import Judge
from deckcheck.support.messages import CardName, say
from deckcheck.support.wording import quoted
from deckcheck.support.yamltree import single_quoted

Ask = Callable[[str, Sequence[Card]], Card | None]

_MOST_PLACES_TRIED = 10


def write_full_names(draft: Draft, judge: Judge, ask: Ask | None = None) -> Edit:
    renames: dict[tuple[CardRef, str], Card] = {}
    for name, unknown in unknown_names(draft.deck, draft.cards, judge.rules.popularity).items():
        typed = as_typed(name)
        if card := unknown.clear or (ask(typed, unknown.suggestions) if ask and unknown.suggestions else None):
            renames[name, typed] = card
    renames |= {(note.card.ref, note.typed): note.card for note in draft.deck.notes if isinstance(note, OldName)}
    done = []
    for (ref, typed), card in renames.items():
        before, draft = draft, renamed(draft, ref, typed, card)
        if draft is before:
            done.append(
                say(
                    "Left %(typed)s, which cannot be rewritten alone. Write %(card)s there.",
                    typed=quoted(typed),
                    card=CardName(card.name),
                )
            )
        else:
            done.append(say("Wrote %(card)s for %(typed)s.", card=CardName(card.name), typed=quoted(typed)))
    return Edit(draft, done)


def renamed(draft: Draft, ref: CardRef, typed: str, card: Card) -> Draft:
    """With the card's name wherever it can be written over `typed`."""
    in_plans = {mention.line for mention in draft.deck.mentions() if mention.ref == ref}
    for line in sorted({line for _, _, line in draft.deck.placed({ref})} | in_plans):
        options = _rewritings(Lines(draft.text), line, typed, draft.written(card.ref), draft.deck.file_format)
        draft = next(filter(None, (draft.with_card_renamed(edit, line, ref, card.ref) for edit in options)), draft)
    return draft


def _rewritings(lines: Lines, number: int, typed: str, name: str, file_format: str) -> Iterator[TextEdit]:
    """At each place on the line where the name stands: as it is, and in the ways in which YAML may need it quoted."""
    line = lines[number]
    for found in list(re.finditer(rf"(?<![^\W\dx]){re.escape(typed)}(?![^\W\dx])", line))[:_MOST_PLACES_TRIED]:
        start, end = found.span()
        if file_format != "yaml" or not re.search(r"""[,:#"'\[\]{}]|^\W""", name):
            yield lines.within(number, start, end, name)
            continue
        opening = max(len(lead_of(line)), *(line.rfind(mark, 0, start) + len(mark) for mark in ("[", ", ")))
        is_quoted = opening < start and line[opening] in "'\"" and line.startswith(line[opening], end)
        needs_quotes = re.search(r": |^\W| #", name) or "[" in line[:start] or not lead_of(line).strip()
        if needs_quotes and not is_quoted:
            yield lines.within(number, opening, end, single_quoted(line[opening:start] + name))
        for spelling in (name, name.replace("'", "''"), name.replace('"', '\\"')):
            yield lines.within(number, start, end, spelling)
