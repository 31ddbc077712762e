"""For the file formats that hold passcodes."""

from deckcheck.cards.card import SECTIONS, Section
from deckcheck.cards.entries import Entry
from deckcheck.cards.index import CardIndex
from deckcheck.cards.lookup import explain_unknown
from deckcheck.decks.deck import Deck
from deckcheck.support.errors import DeckError
from deckcheck.support.messages import CardName, say, sentences
from deckcheck.support.wording import quoted


def passcodes_of(deck: Deck, cards: CardIndex) -> list[list[int]]:
    """Each section as passcodes. Refuses a deck that would lose a card."""
    sections: dict[Section, list[int]] = {section: [] for section in SECTIONS}
    for ref, section, line in deck.placed():
        card = cards.by_ref[ref]
        passcode = card.passcode if card and isinstance(ref, str) else ref
        if not isinstance(passcode, int) or not 0 <= passcode < 2**32:
            why = (
                say("%(card)s has no passcode yet.", card=CardName(card.name)) if card else explain_unknown(ref, cards)
            )
            cause = sentences(why, say("This format holds only passcodes; YAML and text hold names."))
            raise DeckError(cause, line, deck.path)
        sections[section].append(passcode)
    return list(sections.values())


def agreed_entry(passcode: str, name: str, line: int, cards: CardIndex) -> Entry:
    """The card that a row gives by passcode, by name, or by both."""
    number = int(passcode) if passcode.isdecimal() and len(passcode) <= 10 else None
    if number is None or (card := cards.by_ref[number]) is None:
        return cards.entries[name] if name else Entry(1, passcode if number is None else number, False)
    if not name or cards.is_called(card, name):
        return Entry(1, number, True)
    named = cards.entries[name]
    if named.known and cards.by_ref[named.ref] != card and not cards.is_called(card, named.name):
        raise DeckError(
            say(
                "The passcode %(passcode)s is %(card)s, but the name beside it is %(name)s.",
                passcode=passcode,
                card=CardName(card.name),
                name=quoted(name),
            ),
            line,
        )
    # A name that the data lacks may still come with a count, which is then examined as a remark.
    has_count = named.count_style is not None and not named.known
    remark = f"x{named.copies}" if has_count else named.remark
    return Entry(1 if has_count else named.copies, number, True, remark=remark, is_unusual=bool(remark))
