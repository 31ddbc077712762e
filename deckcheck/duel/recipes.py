"""Whether some monsters fit a line of materials, and that line in words."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations
from operator import attrgetter

from deckcheck.cards.card import names_of, split
from deckcheck.cards.effects import Terms
from deckcheck.cards.filters import number_test
from deckcheck.cards.playing import Part, Recipe
from deckcheck.duel.state import Piece
from deckcheck.support.wording import listing

_FACTS = {"name": "name", "type": "facts.types", "attribute": "facts.attribute", "level": "facts.level"}
_NUMBERS = {"level": "facts.level", "atk": "atk", "def": "defense"}
_CARD_TYPES = frozenset({"effect", "ritual", "pendulum", "fusion", "synchro", "xyz", "link", "flip", "gemini"})
_WORDS = {"level": "Level {}", "series": '"{}"', "card": '"{}"', "atk": "with {} ATK", "def": "with {} DEF"}


def fits(recipe: Recipe, materials: Sequence[Piece]) -> bool:
    """Whether the materials can be shared out among the parts. What is not known of a Token counts in its favour."""
    if not recipe:
        return not materials
    part = recipe[0]
    fitting = [piece for piece in materials if _is_of(piece, part.kinds)]
    return any(
        _go_together(part, chosen) and fits(recipe[1:], [piece for piece in materials if piece not in chosen])
        for count in range(part.least, min(part.most or len(fitting), len(fitting)) + 1)
        for chosen in combinations(fitting, count)
    )


def in_words(recipe: Recipe) -> str:
    """The line of materials. It is made from the facts, since card text is not bundled."""
    return " + ".join("".join(_part_in_words(part)) for part in recipe)


def _go_together(part: Part, chosen: Sequence[Piece]) -> bool:
    known = [piece for piece in chosen if piece.facts.is_deck_card]
    for way, fact in map(str.split, part.alike):
        values = map(attrgetter(_FACTS[fact]), known)
        distinct = len({value[0] if fact == "type" else value for value in values})
        if distinct > 1 if way == "same" else distinct < len(known):
            return False
    return not part.including or any(_is_of(piece, part.including) for piece in chosen)


def _is_of(piece: Piece, kinds: Sequence[Terms]) -> bool:
    return any(all(_has(piece, term.lstrip("-")) != term.startswith("-") for term in terms) for terms in kinds)


def _has(piece: Piece, term: str) -> bool | None:
    """Whether a monster passes one filter, or None if the table cannot tell.

    Unlike `Filters`, it goes by the piece: its present ATK and DEF, the names that it can take, and Tokens.
    """
    facts, (key, _, value) = piece.facts, term.partition(":")
    values, types = set(value.split(",")), {each.lower() for each in facts.types}
    if key == "has":
        return facts.extra_type not in ("Xyz", "Link")
    if key in _NUMBERS:
        number = attrgetter(_NUMBERS[key])(piece)
        return None if number is None else any(number_test(each)(number) for each in values)
    if facts.kind == "Token" and (key == "card" or values <= _CARD_TYPES | {"normal", "token"}):
        return not values.isdisjoint({"normal", "token"})
    if not facts.is_deck_card:
        return None
    if key == "card":
        return value in names_of(facts)
    if key == "series":
        return value in split(facts.archetypes) or any(value in name for name in names_of(facts))
    if "gemini" in types and values & {"normal", "effect"}:
        return None
    return not values.isdisjoint(types if key == "type" else {facts.attribute.lower()})


def _part_in_words(part: Part) -> Iterator[str]:
    count = f"{part.least}{'+' if part.most is None else '' if part.most == part.least else f' to {part.most}'} "
    is_one_card = part.most == 1 and all(terms and terms[0].startswith("card:") for terms in part.kinds)
    yield ("" if is_one_card else count) + _kinds_in_words(part.kinds, "monster" if part.most == 1 else "monsters")
    alike = [
        f"the same {fact.title()}" if way == "same" else f"different {fact.title()}s"
        for way, fact in map(str.split, part.alike)
    ]
    shared = listing(alike).replace("Name", "name").replace("Level", "Rank" if "type:xyz" in part.kinds[0] else "Level")
    yield f" with {shared}" if alike else ""
    yield f", including 1 {_kinds_in_words(part.including, 'monster')}" if part.including else ""


def _kinds_in_words(kinds: Sequence[Terms], noun: str) -> str:
    def in_words(terms: Terms) -> str:
        before, after = [], []
        for term in terms:
            key, _, value = term.lstrip("-").partition(":")
            value = value.upper() if key == "attribute" else value.title() if key == "type" else value
            if key in _NUMBERS:
                value = re.sub(r"<=(\d+)", r"\1 or less", re.sub(r">=(\d+)", r"\1 or more", value))
            value = value.replace("less", "lower").replace("more", "higher") if key == "level" else value
            words = _WORDS.get(key, "{}").format(value if key in ("card", "series") else value.replace(",", " or "))
            if key == "level" and "type:xyz" in terms:
                words = words.replace("Level", "Rank")
            if key in ("atk", "def") or term.startswith("-card:"):
                after.append(f"other than {words}" if key == "card" else words)
            elif key != "has":
                before.append("non-" * term.startswith("-") + words)
        return " ".join([*before, *([] if terms and terms[0].startswith("card:") else [noun]), *after])

    return " or ".join(map(in_words, kinds))
