"""A Speed Duel deck's Skills, which may stand in any section."""

from collections.abc import Sequence
from typing import NamedTuple

from deckcheck.cards.card import SECTIONS, CardRef, Section
from deckcheck.cards.card_table import CardTable
from deckcheck.decks.deck import Deck


class PlacedSkill(NamedTuple):
    ref: CardRef
    section: Section | None
    """None for the one that the file names apart."""


def starting_skills(deck: Deck, cards: CardTable) -> Sequence[PlacedSkill]:
    """Those that are not sided. If all stand in the Side Deck, the first of them starts."""
    placed = [
        PlacedSkill(ref, section) for section in SECTIONS for ref in deck.section(section)
        if (card := cards.by_ref[ref]) and card.kind == "Skill"
    ]  # fmt: skip
    apart = [PlacedSkill(deck.skill.ref, None)] if deck.skill else []
    return [*apart, *(skill for skill in placed if skill.section != "side")] or placed[:1]


def without_starting_skills(deck: Deck, cards: CardTable) -> Deck:
    sections = {section: list(deck.section(section)) for section in SECTIONS}
    for ref, section in starting_skills(deck, cards):
        if section:
            sections[section].remove(ref)
    return deck._replace(main=sections["main"], extra=sections["extra"], side=sections["side"], lines={})


def with_skill_placed(deck: Deck) -> Deck:
    """With the Skill that the file names apart at the end of the Side Deck, where the rules on cards see it."""
    if not deck.skill:
        return deck
    lines = dict(deck.lines)
    lines["side"] = [*lines.get("side", ()), deck.skill.line]
    return deck._replace(side=[*deck.side, deck.skill.ref], lines=lines)


def with_skills_in_main(deck: Deck, cards: CardTable) -> Deck:
    """With the starting Skills at the top of the Main Deck, wherever the file has them."""
    skills, rest = starting_skills(deck, cards), without_starting_skills(deck, cards)
    return rest._replace(main=[*(skill.ref for skill in skills), *rest.main], skill=None) if skills else deck
