"""heading-count, title, group: what in the file deserves a second look, though the deck may be legal."""

from collections.abc import Iterator

from deckcheck.cards.lookup import explain_unknown
from deckcheck.decks.deck import Deck
from deckcheck.formats.ruleset import Ruleset
from deckcheck.rules.finding import Finding
from deckcheck.rules.pool import MOST_SUGGESTIONS
from deckcheck.support.wording import quoted


def check(deck: Deck, rules: Ruleset) -> Iterator[Finding]:
    for note in deck.notes:
        yield Finding(note.rule, note.message, None, (note.line,))
    unknown = 0
    for name, members in deck.groups.items():
        for member in members:
            if rules.cards.by_ref[member.ref] is None:
                unknown += 1
                why = explain_unknown(member.ref, rules.cards, suggest=unknown <= MOST_SUGGESTIONS)
                yield Finding("group", f"Group {quoted(name)}: {why}", None, (member.line,))
