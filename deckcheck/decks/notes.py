"""What a reader can notice in a file, which a rule then reports. Each reads as a sentence."""

from typing import NamedTuple

from deckcheck.cards.card import Card
from deckcheck.cards.lookup import taken_for
from deckcheck.cards.terms import A_KIND
from deckcheck.decks.doubts import Doubt
from deckcheck.support.messages import CardName, say, say_count, sentences, term
from deckcheck.support.wording import quoted


class TitleLine(NamedTuple):
    line: int
    text: str

    def __str__(self) -> str:
        return say(
            "%(text)s was read as a title, not as a card. If it is a card, put it under a heading.",
            text=quoted(self.text),
        )


class WrongHeadingCount(NamedTuple):
    line: int
    text: str
    found: int

    def __str__(self) -> str:
        return say_count(
            "The heading %(heading)s has %(count)s card under it. Is one missing or extra?",
            "The heading %(heading)s has %(count)s cards under it. Is one missing or extra?",
            self.found, heading=quoted(self.text),
        )  # fmt: skip


class WrongFormTotal(NamedTuple):
    line: int
    part: str
    stated: int
    found: int

    def __str__(self) -> str:
        return say(
            "The form gives %(stated)s as the total of the %(part)s, but its rows add up to %(found)s.",
            stated=self.stated,
            part=self.part,
            found=self.found,
        )


class WrongHeadingType(NamedTuple):
    line: int
    card: Card
    heading: str

    def __str__(self) -> str:
        return say(
            "%(card)s is %(kind)s, but stands under %(heading)s. Is it the card meant?",
            card=CardName(self.card.name),
            kind=A_KIND[self.card.kind],
            heading=quoted(self.heading),
        )


class UnreadText(NamedTuple):
    line: int
    text: str
    is_heading: bool = False

    def __str__(self) -> str:
        if self.is_heading:
            return say(
                "%(text)s was not read as a section. If it starts the Side Deck, write Side Deck there.",
                text=quoted(self.text),
            )
        return say(
            "%(text)s was not counted. If it belongs to the deck, write it as an entry of its own.",
            text=quoted(self.text),
        )


class SkippedText(NamedTuple):
    lines: tuple[int, ...]

    @property
    def line(self) -> int:
        return self.lines[0]

    def __str__(self) -> str:
        passed_over = say_count(
            "%(count)s line of text around the list was passed over.",
            "%(count)s lines of text around the list were passed over.",
            len(self.lines),
        )
        return sentences(passed_over, say("If a card of the deck stands there, write it as an entry of its own."))


class GuessedSide(NamedTuple):
    line: int
    cards: int

    def __str__(self) -> str:
        guess = say_count(
            "Going by the layout, the Side Deck starts here and has %(count)s card.",
            "Going by the layout, the Side Deck starts here and has %(count)s cards.",
            self.cards,
        )
        return sentences(guess, say('Write "Side Deck" above it to make sure.'))


class SecondMainDeck(NamedTuple):
    line: int

    def __str__(self) -> str:
        return say(
            "`main` is given a second time, and both were counted. If these are two decks, give each its own file."
        )


class OldName(NamedTuple):
    line: int
    card: Card
    typed: str

    def __str__(self) -> str:
        return say("%(typed)s is an old name of %(card)s.", typed=quoted(self.typed), card=CardName(self.card.name))


class OtherLanguage(NamedTuple):
    line: int
    card: Card
    typed: str
    language: str
    language_of_list: str

    def __str__(self) -> str:
        return say(
            "%(typed)s was read as the %(language)s name of %(card)s, though the list is in %(other_language)s.",
            typed=quoted(self.typed), language=self.language, card=self.card.name,
            other_language=self.language_of_list,
        )  # fmt: skip


class ShortName(NamedTuple):
    line: int
    card: Card
    typed: str

    def __str__(self) -> str:
        return taken_for(self.typed, self.card)


class OddCell(NamedTuple):
    line: int
    role: str
    text: str

    def __str__(self) -> str:
        if not self.text:
            return say("Nothing in this row tells whose list this is.")
        email = say("email address")
        what = {"id": say("ID"), "email": email, "sender": email, "edited": say("time")}.get(self.role)
        return say(
            "The cell for the %(what)s holds something else: %(text)s.",
            what=what or term(self.role.replace("-", " ")),
            text=quoted(self.text, 40),
        )


Note = (
    TitleLine
    | WrongHeadingCount
    | WrongFormTotal
    | WrongHeadingType
    | UnreadText
    | SkippedText
    | GuessedSide
    | SecondMainDeck
    | OldName
    | OtherLanguage
    | ShortName
    | OddCell
    | Doubt
)
