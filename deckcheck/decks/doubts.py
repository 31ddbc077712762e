"""Other ways in which a file may be read. A reader gives them as notes, and the rule `unclear-list` judges each."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from deckcheck.cards.card import CardRef, Section
from deckcheck.support.messages import Message, say, sentences
from deckcheck.support.wording import quoted


class Addition(NamedTuple):
    section: Section
    ref: CardRef
    copies: int
    """Negative if the other reading has fewer."""


class Reading(NamedTuple):
    """How another reading differs from the deck as it was read."""

    added: tuple[Addition, ...] = ()
    moved: int = 0
    """How many of the last cards of `source` go to `target`."""
    source: Section = "main"
    target: Section | None = "side"
    """None if they are no part of the deck."""


DoubtKind = Literal[
    "uncounted",
    "mention",
    "side-start",
    "side-block",
    "side-spoken-of",
    "guessed-side",
    "heading-count",
    "second-deck",
    "number-in-name",
    "struck",
]

_SETTLE_CARD = say(
    "If it belongs to the deck, write it as an entry of its own. If not, delete it, or make it a # comment."
)
_HEAD_SECTIONS = say(
    'Give each section its heading. If there is no Side Deck, write "Side Deck" at the end of the list.'
)
_WORDING: dict[DoubtKind, tuple[Message, str]] = {
    "uncounted": (say("%(text)s is counted"), _SETTLE_CARD),
    "mention": (say("%(text)s, which the text mentions, is in the deck"), _SETTLE_CARD),
    "side-start": (
        say("the Side Deck starts at %(text)s"),
        say(
            'If it does, write "Side Deck" above that. If the deck has none, write "Side Deck" at the end of the list.'
        ),
    ),
    "side-block": (say("the block that starts with %(text)s is the Side Deck"), _HEAD_SECTIONS),
    "side-spoken-of": (say("some of its cards are the Side Deck that %(text)s speaks of"), _HEAD_SECTIONS),
    "guessed-side": (
        say("the cards from %(text)s on are in the Main Deck"),
        say('If they are the Side Deck, write "Side Deck" above them.'),
    ),
    "heading-count": (
        say("the Main Deck ends where %(text)s says"),
        say('Correct that count, or write "Side Deck" above the cards that are past it.'),
    ),
    "second-deck": (
        say("a second deck starts at %(text)s"),
        say("Give each deck a file of its own, or join the two lists."),
    ),
    "number-in-name": (
        say("%(text)s is one card's whole name"),
        say('Write each count before its name, as in "2x Name".'),
    ),
    "struck": (say("%(text)s is struck out"), say("If it is, delete the line. If not, take the tildes away.")),
}


class Doubt(NamedTuple):
    line: int
    kind: DoubtKind
    text: str
    reading: Reading

    @property
    def supposition(self) -> str:
        """What holds in the other reading, as a clause for a message."""
        return _WORDING[self.kind][0].filled(text=quoted(self.text))

    @property
    def remedy(self) -> str:
        return _WORDING[self.kind][1]

    def __str__(self) -> str:
        return sentences(
            say("The list reads differently if %(supposition)s.", supposition=self.supposition), self.remedy
        )


def apply_readings(readings: Sequence[Reading], sections: Mapping[Section, list[CardRef]]) -> None:
    """Changes the lists of cards to what these readings give together."""
    for reading in readings:
        source = sections[reading.source]
        start = max(0, len(source) - reading.moved)
        if reading.target:
            sections[reading.target].extend(source[start:])
        del source[start:]
    for section, ref, copies in (addition for reading in readings for addition in reading.added):
        sections[section].extend([ref] * copies)
        for _ in range(min(-copies, sections[section].count(ref))):
            sections[section].remove(ref)
