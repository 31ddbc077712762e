"""Finds the line on which a typed list names its Speed Duel Skill."""

import re

from deckcheck.cards.entries import Entry
from deckcheck.cards.index import CardIndex
from deckcheck.decks.files.headings import Heading
from deckcheck.decks.files.typed_list.parts import Detail, Part

_LABELLED = r"(?i)[#\s]*(?:starting |main )?skill(?: card)?\s*(?:\(1\))?\s*(?:[:：–—-]\s*(?:1x? )?(.*))?"
_SIDED = r"(?i)[#\s]*sided? (?:deck )?skills?(?: cards?)?[\s\d():]*"


def with_skill_marked(parts: list[Part], cards: CardIndex) -> list[Part]:
    """A labelled Skill, on one line or two, becomes the detail "skill". In another game the name must be a Skill's."""
    marked: list[Part] = []
    waiting = parts[::-1]
    while waiting:
        part = waiting.pop()
        labelled = None if part.is_card else re.fullmatch(_LABELLED, part.text)
        name = labelled and labelled[1]
        if labelled and name in (None, "", "1") and waiting and isinstance(below := waiting[-1].meaning, Entry):
            name = below.name or str(below.ref)
            if below.copies == 1 and cards.has_skills:
                marked.append(waiting.pop()._replace(meaning=Detail("skill", name)))
                continue
        elif name and (cards.has_skills or cards.skill(name)):
            part = part._replace(meaning=Detail("skill", name))
        elif cards.has_skills and re.fullmatch(_SIDED, part.text):
            part = part._replace(meaning=Heading("side", None))
        marked.append(part)
    return marked


def skill_in_title(title: list[Part], cards: CardIndex) -> Part | None:
    """In a game with Skills, one that stands above the list is the deck's own."""
    named = ((part, cards.by_ref[part.meaning.ref]) for part in title if isinstance(part.meaning, Entry))
    return next((part for part, card in named if cards.has_skills and card and card.kind == "Skill"), None)
