"""A finding, and the table of every rule that can give one."""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import Literal, NamedTuple

from deckcheck.cards.card import Card, CardRef
from deckcheck.cards.index import CardIndex
from deckcheck.decks.deck import SECTIONS, Deck

Severity = Literal["error", "warning", "advice"]

RULES: dict[str, tuple[Severity, str]] = {
    "main-size": ("error", "The Main Deck has too few or too many cards."),
    "extra-size": ("error", "The Extra Deck has too few or too many cards."),
    "side-size": ("error", "The Side Deck has too few or too many cards."),
    "copies": ("error", "More than three cards share a name."),
    "forbidden": ("error", "The deck has a Forbidden card."),
    "limited": ("error", "The deck has more than one of a Limited card."),
    "semi-limited": ("error", "The deck has more than two of a Semi-Limited card."),
    "wrong-section": ("error", "A card is in a deck that cannot hold it."),
    "not-in-pool": ("error", "A card was not released by the date, or the format bars it."),
    "not-a-deck-card": ("error", "A Token, Skill, prize, Rush Duel or anime-only card is in the deck."),
    "unknown-card": ("error", "A passcode or name fits no card, or several."),
    "points": ("error", "The deck is over the points cap."),
    "siding": ("error", "Siding changes the cards overall, or the size of a deck."),
    "syntax": ("error", "The file cannot be read as a deck."),
    "old-passcode": ("warning", "A pre-release passcode was read as the released card."),
    "undated-card": ("warning", "A card is released, but the data cannot tell whether it was by the date."),
    "unconfirmed-limit": ("warning", "A list that may be the one in force treats a card differently."),
    "heading-count": ("warning", "A heading's count disagrees with the cards under it."),
    "title": ("warning", "A line that could be a card was read as the deck's title."),
    "group": ("warning", "A group names an unknown card."),
    "stale-data": ("warning", "A newer list may be in force, or one may be missing."),
    "damaged-data": ("warning", "Fetched data could not be read, and the bundled data was used."),
    "unknown-list-entry": ("warning", "The list has entries that fit no card."),
    "upcoming-list": ("advice", "The announced list hits a card in the deck."),
    "ritual-spell": ("advice", "Nothing in the deck can Ritual Summon a Ritual Monster."),
    "fusion-spell": ("advice", "Nothing in the deck can Fusion Summon."),
    "materials": ("advice", "The deck lacks the materials for an Extra Deck monster."),
    "tuner": ("advice", "A Synchro Monster has no Tuner, or no Levels that add up."),
    "tributes": ("advice", "Too many monsters need Tributes."),
    "exodia": ("advice", "The deck has some pieces of Exodia but not all."),
    "deck-size": ("advice", "The Main Deck is well over the minimum."),
}


class Finding(NamedTuple):
    rule: str
    message: str
    card: Card | None = None
    lines: tuple[int, ...] = ()
    refs: tuple[CardRef, ...] = ()
    """The entries of the deck that it is about."""

    @property
    def severity(self) -> Severity:
        return RULES[self.rule][0]


class Places:
    """Where entries stand in a deck. Made only once a rule has found something."""

    def __init__(self, deck: Deck, refs: Iterable[CardRef]) -> None:
        self._places: dict[CardRef, list[tuple[str, int]]] = {}
        for ref, section, line in deck.placed(set(refs)):
            self._places.setdefault(ref, []).append((section, line))

    def finding(
        self, rule: str, message: str, card: Card | None, refs: Collection[CardRef], section: str | None = None
    ) -> Finding:
        """A finding on every line that holds one of `refs`."""
        lines = {line for ref in refs for place, line in self._places[ref] if section in (None, place)}
        return Finding(rule, message, card, tuple(sorted(lines - {0})), tuple(refs))

    def count(self, refs: Collection[CardRef]) -> int:
        return sum(len(self._places[ref]) for ref in refs)

    def spread(self, refs: Collection[CardRef]) -> str:
        """As in "2 in Main, 1 in Side"."""
        counts = Counter(section for ref in refs for section, _ in self._places[ref])
        return ", ".join(f"{counts[section]} in {section.title()}" for section in SECTIONS if counts[section])


def by_card(refs: Iterable[CardRef], cards: CardIndex) -> dict[Card, list[CardRef]]:
    """The known cards among `refs`, each with the passcodes and names that it appears under."""
    groups: dict[Card, list[CardRef]] = {}
    for ref in dict.fromkeys(refs):
        if card := cards.by_ref[ref]:
            groups.setdefault(card, []).append(ref)
    return groups


def at_heading(deck: Deck, section: str, rule: str, message: str) -> Finding:
    line = deck.heading_lines.get(section) or next(iter(deck.lines.get(section, ())), None)
    return Finding(rule, message, None, (line,) if line else ())


def errors_in(findings: Iterable[Finding]) -> list[Finding]:
    return [finding for finding in findings if finding.severity == "error"]


def not_ignored(findings: Iterable[Finding], ignored: Collection[str]) -> list[Finding]:
    return [finding for finding in findings if finding.rule not in ignored]
