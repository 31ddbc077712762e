"""What a reader noticed in the file, though the deck may be legal. The notes are the facts."""

from collections.abc import Iterator

from deckcheck.decks import notes
from deckcheck.rules.context import RuleContext
from deckcheck.rules.finding import Finding, RuleId
from deckcheck.rules.rule import Example, Rule

_SHARING_A_RULE: dict[type[notes.Note], type[notes.Note]] = {notes.WrongFormTotal: notes.WrongHeadingCount}


def check(context: RuleContext) -> Iterator[Finding]:
    for note in context.deck.notes:
        yield context.finding(
            NOTE_RULES[_SHARING_A_RULE.get(type(note), type(note))],
            note,
            card=getattr(note, "card", None),
            line=note.line,
        )


NOTE_RULES: dict[type[notes.Note], Rule] = {
    notes.UnreadText: Rule(
        RuleId("unread-card"),
        "warning",
        "Text that may hold a card or a count was not counted.",
        "It has a count, a passcode or a section's name, or starts with a card's name. A comment, or a note that only "
        "mentions a card, gets no warning.",
        passes=[Example("2 Sangan (searches Kuriboh)")],
        fails=[Example("2 Sangan (and 1 Kuriboh)")],
        check=check,
    ),
    notes.SecondMainDeck: Rule(
        RuleId("repeated-main"),
        "warning",
        "A YAML deck gives `main` twice.",
        "Both lists are counted, but they may be two decks.",
        passes=[Example("main: [Sangan, Kuriboh]")],
        fails=[Example("main: [Sangan]\nmain: [Kuriboh]")],
        check=check,
    ),
    notes.OldName: Rule(
        RuleId("old-name"),
        "warning",
        "A card goes by a former or pre-release name.",
        "It is counted as that card. `fix --names` writes today's name.",
        passes=[Example("main: [Sky Scout]")],
        fails=[Example("main: [Harpie's Brother]")],
        check=check,
    ),
    notes.OtherLanguage: Rule(
        RuleId("other-language"),
        "warning",
        "A name fits a card only in a language other than the list's.",
        "It is counted as that card. If it is also a short name in the list's language, it is an unknown card.",
        passes=[Example("main: [Topf der Gier]")],
        fails=[Example("main: [Kuriboh, Topf der Gier]")],
        check=check,
    ),
    notes.ShortName: Rule(
        RuleId("short-name"),
        "warning",
        "A short name was taken for the card that it clearly means.",
        "This happens only with `--short-names`. `fix --names` writes the full name.",
        passes=[Example("main: [Infinite Impermanence]", short_names=True)],
        fails=[Example("main: [Imperm]", short_names=True)],
        check=check,
    ),
    notes.WrongHeadingType: Rule(
        RuleId("heading-type"),
        "warning",
        "A card stands under the heading of another type.",
        "It is counted, but a card with a similar name may have been meant.",
        passes=[Example("Monsters\n2 Sangan")],
        fails=[Example("Spells\n2 Sangan")],
        check=check,
    ),
    notes.WrongHeadingCount: Rule(
        RuleId("heading-count"),
        "warning",
        "A heading's count, or a total on a form, disagrees with the cards under it.",
        "A card may have been left out of the list, or typed twice.",
        passes=[Example("Main Deck: 2\n2 Sangan")],
        fails=[Example("Main Deck: 3\n2 Sangan")],
        check=check,
    ),
    notes.TitleLine: Rule(
        RuleId("title"),
        "warning",
        "A line that could be a card was read as the deck's title.",
        "If it is a card, put it under a heading.",
        passes=[Example("My deck\nMain Deck\n2 Sangan")],
        fails=[Example("Dark Magician\nMain Deck\n2 Sangan")],
        check=check,
    ),
}
