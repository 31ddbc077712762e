"""The game's terms, and the short phrases that many messages are made with. The pages' scripts get these too."""

from collections.abc import Mapping

from deckcheck.cards.card import Card, Kind, Section
from deckcheck.support.language import ENGLISH, Language
from deckcheck.support.messages import CardName, Message, say, say_count, term, with_commas
from deckcheck.support.wording import aside, quoted

DECK_NAMES: Mapping[Section, Message] = {"main": say("Main Deck"), "extra": say("Extra Deck"), "side": say("Side Deck")}
SHORT_DECK_NAMES: Mapping[Section, Message] = {"main": say("Main"), "extra": say("Extra"), "side": say("Side")}
STATUS_NAMES = (say("Forbidden"), say("Limited"), say("Semi-Limited"), say("Unlimited"))
A_KIND: Mapping[Kind, Message] = {
    "Monster": say("a Monster"),
    "Spell": say("a Spell"),
    "Trap": say("a Trap"),
    "Token": say("a Token"),
    "Skill": say("a Skill"),
    "prize card": say("a prize card"),
    "prize or special-rules card": say("a prize or special-rules card"),
    "Rush Duel card": say("a Rush Duel card"),
    "anime-only or unofficial card": say("an anime-only or unofficial card"),
}
"""To follow "This card is"."""
OTHER_TERMS = (
    say("missing"), say("dropped"), say("quantity"), say("section"), say("passcode"), say("player"), say("team"),
    say("date"), say("skill"), say("type"), say("attribute"), say("archetype"), say("rarity"),
)  # fmt: skip
"""Words that reach `term` as data. The cards' Types and roles are gathered from the data itself."""
_MEASURES = {"Xyz": say("Rank %(level)s"), "Link": say("Link %(level)s")}


def copies_of(copies: int, name: str) -> str:
    # Translators: as in "3 Sangan".
    return say("%(copies)s %(card)s", copies=copies, card=CardName(name))


def cards_counted(count: int) -> str:
    return say_count("%(count)s card", "%(count)s cards", count)


def remove(count: int) -> str:
    # Translators: so many cards must leave the deck.
    return say("Remove %(number)s.", number=count)


def caught_by(filter: str | None, name: str) -> str:
    """The sentence that names the filter which caught a card. Empty if none did."""
    return say("The filter %(filter)s catches %(card)s.", filter=quoted(filter), card=CardName(name)) if filter else ""


def card_with_ref(card: Card) -> str:
    return aside(CardName(card.name), card.ref)


def deck_sizes(counts: Mapping[Section, int]) -> str:
    return say("%(main)s Main, %(extra)s Extra, %(side)s Side", **{str(key): n for key, n in counts.items()})


def in_sections(spread: Mapping[Section, int]) -> str:
    # Translators: as in "2 in Main", or "2 in burn.ydk".
    each = say("%(copies)s in %(place)s")
    return with_commas([each.filled(copies=count, place=SHORT_DECK_NAMES[at]) for at, count in spread.items()])


def level_of(card: Card) -> str:
    """A monster's Level, Rank or Link Rating."""
    return _MEASURES.get(card.extra_type or "", say("Level %(level)s")).filled(level=card.level or 0)


def kind_of(card: Card) -> str:
    """For a card that is no monster."""
    return term(f"{card.type_line} {card.kind}".strip())


def summary(card: Card, language: Language = ENGLISH) -> str:
    """A card's facts on one line."""
    if card.kind != "Monster":
        return language(kind_of(card))
    stats = [card.atk] if card.extra_type == "Link" else [card.atk, card.defense]
    words = map(language, [level_of(card), *map(term, [card.attribute, *card.types])])
    return f"{' '.join(words)}, {'/'.join('?' if stat is None else str(stat) for stat in stats)}"
