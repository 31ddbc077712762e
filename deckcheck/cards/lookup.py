"""Finding the one card that a person means, or saying why there is none."""

import re
from collections.abc import Collection, Container, Iterator
from typing import TYPE_CHECKING, NamedTuple

from deckcheck.cards.card import Card, CardRef
from deckcheck.cards.entries import LONGEST_ENTRY
from deckcheck.cards.index import CardIndex
from deckcheck.cards.names import bare
from deckcheck.cards.popularity import PopularityOf
from deckcheck.cards.terms import card_with_ref
from deckcheck.cards.unsure import UnsureName, as_typed
from deckcheck.support.errors import InputError
from deckcheck.support.messages import CardName, say, sentences
from deckcheck.support.wording import aside, did_you_mean, listing, quoted

if TYPE_CHECKING:
    from deckcheck.cards.matching import Match

MOST_SUGGESTIONS = 150
"""More unknown names than a real list has. Suggestions take time, so a file of nonsense gets only so many."""
_MOST_SHOWN = 3
_MUCH_WORSE_SCORE = 20
_SURE_FIT = 76


class NoSuchCard(NamedTuple):
    """Why a passcode or a name is not one card."""

    typed: CardRef
    suggestions: tuple[Card, ...] = ()
    """Best first."""
    is_ambiguous: bool = False
    """Whether the name fits all of the suggestions."""
    neighbour: tuple[int, str] | None = None
    """A passcode close to this one, and its card's name."""
    short_for: Card | None = None
    """The card that this is a clear short name of."""
    misspelling_of: Card | None = None
    wanted: str = "card"

    @property
    def clear(self) -> Card | None:
        return self.short_for or self.misspelling_of

    @property
    def has_near_names(self) -> bool:
        return isinstance(self.typed, str) and bool(self.suggestions)

    def __str__(self) -> str:
        if isinstance(self.typed, int):
            return sentences(
                say("No card has the passcode %(passcode)s.", passcode=self.typed), *self._hints(self.typed)
            )
        if self.is_ambiguous:
            several = say("%(typed)s fits several cards: %(cards)s. Write the exact English name or the passcode.")
            return several.filled(typed=quoted(self.typed), cards=listing(list(map(card_with_ref, self.suggestions))))
        none = say("No Skill is called %(typed)s.") if self.wanted == "Skill" else say("No card is called %(typed)s.")
        near = did_you_mean([CardName(card.name) for card in self.suggestions])
        return sentences(none.filled(typed=quoted(self.typed)), near)

    def _hints(self, passcode: int) -> Iterator[str]:
        if passcode == 0:
            yield say("Deck editors write 0 for a card that has no passcode yet: put its name there instead.")
        elif self.neighbour:
            near, name = self.neighbour
            close = say("It is close to that of %(card)s, so it may be a Token or an artwork.")
            yield close.filled(card=aside(CardName(name), near))
        else:
            if passcode >= 100_000_000:
                yield say("Simulators give nine digits to unreleased and custom cards.")
            if self.suggestions:
                slips = listing(list(map(card_with_ref, self.suggestions)), "or")
                yield say("It is one digit off that of %(cards)s.", cards=slips)


def rank_cards(
    typed: str, cards: CardIndex, popularity: PopularityOf | None = None, *, loosely: bool = False
) -> list["Match"]:
    """The cards that a name may mean, best first. Other languages are tried only if English fits badly."""
    from deckcheck.cards.matching import ranked

    typed = typed[:LONGEST_ENTRY]
    matches = cards.matchers["en"].matches(typed, loosely=loosely)
    if not any(match.way == "short" or match.fit >= _SURE_FIT for match in matches):
        english = {match.key: match for match in matches}
        others = cards.matchers["latin" if typed.isascii() else "*"]
        foreign = [m for m in others.matches(typed) if m.key not in english or m.fit > english[m.key].fit]
        matches = list((english | {match.key: match for match in foreign}).values())
    return ranked(matches, popularity and (lambda key: (card := cards.by_key[key]) and popularity(card)))


def explain_unknown(
    ref: CardRef, cards: CardIndex, popularity: PopularityOf | None = None, *, suggest: bool = True
) -> NoSuchCard:
    if isinstance(ref, int):
        near = ((code, cards.by_ref[code]) for code in (ref - 1, ref - 2, ref - 3, ref - 4, ref + 1))
        neighbour = next(((code, card.name) for code, card in near if card and card.is_deck_card), None)
        slips = cards.one_digit_off[ref] if suggest and 10_000 < ref < 10**9 else ()
        return NoSuchCard(ref, slips[:_MOST_SHOWN], neighbour=neighbour)
    if fits := cards.by_name[ref]:
        return NoSuchCard(ref, fits, is_ambiguous=True)
    typed = as_typed(ref)
    if not suggest:
        return NoSuchCard(typed)
    # A name that is both a card's in another language and a short name is never clear, and the short name leads.
    unknown = _with_suggestions(typed, cards, popularity)
    if foreign := cards.by_name[typed]:
        return NoSuchCard(typed, (*(card for card in unknown.suggestions if card not in foreign), *foreign))
    return unknown


def explain_unknown_skill(name: str, cards: CardIndex) -> NoSuchCard:
    from difflib import get_close_matches

    typed, skills = as_typed(name), {bare(skill.name): skill for skill in cards.skills()}
    near = get_close_matches(bare(typed[:LONGEST_ENTRY]), skills, _MOST_SHOWN, cutoff=0.75)
    return NoSuchCard(typed, tuple(skills[each] for each in near), wanted="Skill")


def find_card(text: str, cards: CardIndex, line: int | None = None) -> Card:
    """The card with exactly this name or passcode."""
    ref = ref_of(text, cards)
    card = cards.by_ref[ref]
    if card is None:
        raise InputError(str(explain_unknown(ref, cards)), line)
    return card


def find_card_or_short_name(
    text: str, cards: CardIndex, popularity: PopularityOf | None = None, held: Collection[CardRef] = ()
) -> tuple[Card, bool]:
    """The card, and whether it was taken for a short name, which need be clear only among the cards `held`."""
    if held and not (cards.by_name[text] or text.isdecimal()) and (own := short_name_among(text, held, cards)):
        return own, True
    ref = unless_also_short(ref_of(text, cards), cards)
    if card := cards.by_ref[ref]:
        return card, False
    unknown = explain_unknown(ref, cards, popularity)
    if unknown.short_for is None:
        raise InputError(str(unknown))
    return unknown.short_for, True


def short_name_among(typed: str, held: Container[CardRef], cards: CardIndex) -> Card | None:
    """The only one of these cards that this is a short name of."""
    matches = (cards.by_key[match.key] for match in rank_cards(typed, cards) if match.way == "short")
    fitting = [card for card in matches if card and card.ref in held]
    return fitting[0] if len(fitting) == 1 else None


def taken_for(typed: str, card: Card) -> str:
    return say("%(typed)s was taken for %(card)s.", typed=quoted(typed), card=CardName(card.name))


def is_also_short(name: str, language: str, cards: CardIndex) -> bool:
    """Whether a name in another language is also whole words of another card's name in this one."""
    own = {card.key for card in cards.by_name[name]}
    return any(m.way == "short" and m.fit >= 70 and m.key not in own for m in cards.matchers[language].matches(name))


def unless_also_short(ref: CardRef, cards: CardIndex) -> CardRef:
    """Marks a foreign name that is also an English short name, as "Typhon" is, so that it is taken as neither."""
    is_foreign = isinstance(ref, str) and ref.isascii() and cards.named[ref].languages
    return UnsureName.of(str(ref)) if is_foreign and is_also_short(str(ref), "en", cards) else ref


def _with_suggestions(typed: str, cards: CardIndex, popularity: PopularityOf | None) -> NoSuchCard:
    from deckcheck.cards.matching import clear_misspelling, clear_short_name

    ranking = rank_cards(typed, cards, popularity)
    near = [cards.by_key[m.key] for m in ranking[:_MOST_SHOWN] if m.score > ranking[0].score - _MUCH_WORSE_SCORE]
    short, misspelt = (
        match and cards.by_key[match.key] for match in (clear_short_name(ranking), clear_misspelling(ranking))
    )
    # "Jinzo #8" may be a card that the data lacks, and is no slip of the pen for "Jinzo #7".
    if misspelt and re.findall(r"\d+", typed) != re.findall(r"\d+", misspelt.name):
        misspelt = None
    suggestions = tuple(filter(None, near))
    return NoSuchCard(typed, suggestions, short_for=short if len(bare(typed)) > 1 else None, misspelling_of=misspelt)


def ref_of(text: str, cards: CardIndex) -> CardRef:
    text = text.strip()
    return int(text) if text.isdecimal() and len(text) < 20 and not cards.by_name[text] else text
