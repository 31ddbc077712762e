"""Reads from a card's English text what it can add, Summon or Set from the Deck, and what it costs."""

import re
from collections.abc import Iterator
from typing import get_args

from deckcheck.cards.descriptions import NAME, read_description
from deckcheck.cards.effects import Reach, Terms

_PLACES = r"(?:(?:your |the )?(?:hand|GY|Graveyard|banishment|field|(?:face-up )?Extra Deck)(?:,? (?:and/)?or |, ))*"
_DECK = rf"(?:directly )?from {_PLACES}(?:your|the|their|its owner's)? ?(?:Main )?Deck"
_VERB = r"\b(?P<verb>[Aa]dds?|Special Summons?|Set|[Pp]lace|[Aa]ctivate|[Ee]quip|[Tt]ake|[Ss]elect|[Cc]hoose|[Rr]eveal)"
_START = r"(?=\d|\"|an? |any |as many |up to |one |another )"
_OTHER_VERB = (
    r"\b(?:add|[Ss]end|banish|destroy|discard|shuffle|Special Summon(?!ed)|Set \d|then|from(?! each)|if you|to your)\b"
)
_PHRASE = re.compile(
    rf"{_VERB} (?:to your hand,? )?{_START}(?P<what>(?:{NAME}|(?!{_OTHER_VERB})[^.;:\"\n])+?),? {_DECK}"
    rf"(?P<after>(?:{NAME}|[^.;\"\n])*)"
)
_INVERTED = re.compile(rf"([Aa]dd),? from your Deck to your hand,? ((?:{NAME}|[^.;\"\n])+)")
_ANYBODYS = ("a card", "a monster", "a card(s)", "a monster(s)")
"""So the effects are described that a card negates."""
_COST = re.compile(
    r"(?:[^.;]* )?(?:[Dd]iscard|Tribute|banish(?=[^.;]* from your hand)) (1 [^.;]+?)(?: from your hand[^.;]*)?[;.]"
)
_BROAD = re.compile(r"type:(?:monster|spell|trap|,)+|-card:.*")
_NOT_OURS = re.compile(
    r"(?:cannot|[Nn]either player can|(?:your opponent|they)(?: can| must)?|effect (?:that|to)(?: would)?) $"
)
_TO_HAND_OR_FIELD = re.compile(r"add (?:it|that|them|1|one|the)|Special Summon|Set |to (?:add to )?your hand")
_NOT_KEPT = re.compile(r"on (?:the )?(?:top|bottom)")
_CLAUSE_END = re.compile(r",? (?:and|then|also|but|or|if)\b(?! \"| (?:lower|less|higher|more|equal))")
_LATE_CONDITION = re.compile(r",? (?:with|whose|that|except) .*")
_LOOSE = re.compile(
    r"(?<!cannot )\b(?:[Aa]dd|Special Summon) (?:(?!to the GY|into|Extra)[^.;])*from your Deck(?! to the G)"
)
"""What looks like such an effect, though no description was found in it."""


def read_finds(text: str) -> tuple[tuple[Terms, ...], Reach]:
    """The kinds of card, and how well the text was understood."""
    found: list[Terms] = []
    reaches: set[Reach] = set()
    for phrase in _phrases(text):
        description = read_description(phrase)
        kinds = description.alternatives if description else ()
        is_exact = description is not None and description.is_exact
        # Of "1 card with the same name", the part that was not read is all that matters.
        telling = [terms for terms in kinds if (terms and is_exact) or not all(map(_BROAD.fullmatch, terms))]
        found += telling
        reaches.add("unclear" if len(telling) < max(1, len(kinds)) else "exact" if is_exact else "rough")
    if not reaches and _LOOSE.search(text):
        reaches.add("unclear")
    return tuple(dict.fromkeys(found)), max(reaches, key=get_args(Reach).index, default="")


def read_needs(text: str) -> tuple[Terms, ...]:
    """The kinds of card that a Spell's or a Trap's first sentence gives up."""
    cost = _COST.match(text)
    description = cost and read_description(cost[1])
    return description.alternatives if description else ()


def read_materials(materials: str) -> tuple[Terms, ...]:
    """A kind of card for each of an Extra Deck monster's materials that is understood, and has no alternative."""
    parts = (read_description(part.partition(", including")[0]) for part in materials.split(" + "))
    return tuple(part.alternatives[0] for part in parts if part and len(part.alternatives) == 1)


def _phrases(text: str) -> Iterator[str]:
    """Each description, with any part of it that stands after the word "Deck"."""
    at, text = 0, _INVERTED.sub(r"\1 \2 from your Deck", text)
    while match := _PHRASE.search(text, at):
        at, verb, after = match.start("after"), match["verb"].lower(), match["after"]
        is_only_chosen = verb in ("take", "select", "choose", "reveal") and not _TO_HAND_OR_FIELD.search(after)
        if is_only_chosen or _NOT_OURS.search(text[: match.start()]) or (verb == "place" and _NOT_KEPT.search(after)):
            continue
        if match["what"] not in _ANYBODYS:
            late = _LATE_CONDITION.search(_CLAUSE_END.split(after)[0])
            yield match["what"] + (late[0].rstrip(" ,") if late else "")
