"""What a reader noticed in the file, though the deck may be legal. The notes are the facts."""

from collections.abc import Iterator

from deckcheck.decks.notes import Note, TitleLine, WrongHeadingCount
from deckcheck.rules.context import RuleContext
from deckcheck.rules.finding import Finding, RuleId
from deckcheck.rules.rule import Example, Rule


def check(context: RuleContext) -> Iterator[Finding]:
    for note in context.deck.notes:
        yield context.finding(NOTE_RULES[type(note)], note, line=note.line)


NOTE_RULES: dict[type[Note], Rule] = {
    WrongHeadingCount: Rule(
        RuleId("heading-count"),
        "warning",
        "A heading's count disagrees with the cards under it.",
        "A card may have been left out of a typed list, or typed twice.",
        passes=[Example("Main Deck: 2\n2 Sangan")],
        fails=[Example("Main Deck: 3\n2 Sangan")],
        check=check,
    ),
    TitleLine: Rule(
        RuleId("title"),
        "warning",
        "A line that could be a card was read as the deck's title.",
        "If it is a card, put it under a heading.",
        passes=[Example("My deck\nMain Deck\n2 Sangan")],
        fails=[Example("Dark Magician\nMain Deck\n2 Sangan")],
        check=check,
    ),
}
