"""Tests of a card's facts, such as `level:4`. Searches and the conditions of odds share them."""

import operator
import re
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial

from deckcheck.cards.card import Card, split
from deckcheck.cards.finder import Finder, Test
from deckcheck.cards.index import CardIndex
from deckcheck.cards.lookup import find_card_or_short_name
from deckcheck.cards.names import bare, fold
from deckcheck.cards.query import FILTER_KEYS
from deckcheck.cards.roles import ROLES, role_named
from deckcheck.cards.traits import LEGEND
from deckcheck.support.errors import InputError
from deckcheck.support.messages import say, term
from deckcheck.support.wording import quoted, unknown_choice

NO_TEXT = say("Card text is not bundled. Run `deckcheck update` to fetch it.")
_COMPARISONS = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt, "": operator.eq}
_FIELDS = {"level": "level", "atk": "atk", "def": "defense"}
_WORDS_OF: dict[str, Callable[[Card], list[str]]] = {
    "type": lambda card: [card.kind, *card.types],
    "attribute": lambda card: split(card.attribute),
    "rarity": lambda card: split(card.master_duel),
}
_WITH_ALTERNATIVES = ("type", "attribute", "archetype", "cost", "rarity", "scale", "role", *_FIELDS)
_ARROWS = {
    "top": "↑", "bottom": "↓", "left": "←", "right": "→", "top-left": "↖", "top-right": "↗", "bottom-left": "↙",
    "bottom-right": "↘",
}  # fmt: skip
_SHORT_FORMS = {"ultrarare": "UR", "superrare": "SR", "rare": "R", "normal": "N", "common": "N"}
NO_EFFECTS = say("What cards do is not known for this game, so there are no roles and nothing is found.")


class Filters:
    def __init__(self, cards: CardIndex, points: Mapping[int, int] | None = None) -> None:
        """`points` are the costs by card key, in a format that has them."""
        self._cards, self._points = cards, points
        self.finder = Finder(cards, self.test)

    @property
    def everything(self) -> list[Card]:
        return self._cards.everything

    @property
    def texts(self) -> dict[int, str]:
        return self._cards.texts

    @cached_property
    def choices(self) -> dict[str, list[str]]:
        """The values that each of the filters `type`, `attribute`, `rarity`, `archetype` and `role` can take."""
        examples = {(c.kind, c.type_line, c.attribute, c.master_duel): c for c in self.everything}.values()
        found = {key: {value for card in examples for value in of(card)} for key, of in _WORDS_OF.items()}
        found["archetype"] = {name for joined in {c.archetypes for c in self.everything} for name in split(joined)}
        roles = list(ROLES) if self._cards.has_effects else []
        return {key: sorted(values, key=str.lower) for key, values in found.items()} | {"role": roles}

    def combined(self, key: str, values: Sequence[str]) -> Test:
        """A card must pass them all; but where no card could, as with two Attributes, any will do. So will any set."""
        tests = [self.test(key, value) for value in values]
        if len(tests) == 1:
            return tests[0]
        is_empty = key in _WITH_ALTERNATIVES and not any(all(test(card) for test in tests) for card in self.everything)
        if is_empty or key == "set":
            return lambda card: any(test(card) for test in tests)
        return lambda card: all(test(card) for test in tests)

    def written(self, written: str) -> Test:
        """The test for a filter such as "type:xyz", or else for a part of a name."""
        key, _, value = written.partition(":")
        if key in FILTER_KEYS and value:
            return self.test(key, value)
        if re.fullmatch(r"[a-z-]{3,}:\S.*", written) and not self._cards.has_name_starting(written):
            raise InputError(unknown_choice(say("filter"), key, FILTER_KEYS))
        part = bare(written)
        return lambda card: bool(part) and part in bare(card.name)

    def test(self, key: str, value: str) -> Test:
        """Commas part alternatives, except in text and names."""
        if key == "text":
            return self._with_text(value)
        if key == "set":
            keys = self._in_sets(value)
            return lambda card: card.key in keys
        if key == "related":
            return self._related_to(find_card_or_short_name(value, self._cards)[0])
        if key in ("role", "found-by", "finds") and not self._cards.has_effects:
            raise InputError(NO_EFFECTS)
        if key in ("found-by", "finds"):
            named, finds = find_card_or_short_name(value, self._cards)[0], self.finder.finds
            return partial(finds, named) if key == "found-by" else lambda card: finds(card, named)
        if key in ("card", "series", "mentions"):
            return self._as_card_text_means(key, value)
        if key == "arrows":
            return self._with_arrows(value)
        if "," in value and (parts := [part for part in value.split(",") if part.strip()]):
            tests = [self.test(key, part) for part in parts]
            return lambda card: any(test(card) for test in tests)
        if key == "role":
            if not (role := role_named(value)):
                raise InputError(unknown_choice(say("role"), value, ROLES))
            return lambda card: role in self._cards.effects[card.key].roles
        if key == "legend":
            if (wanted := {"yes": True, "true": True, "no": False, "false": False}.get(value.lower())) is None:
                raise InputError(say("Write legend:yes or legend:no."))
            return lambda card: card.has(LEGEND) == wanted
        if key in _WORDS_OF:
            return self._one_of(key, value)
        if key == "archetype":
            return self._in_archetype(value)
        number_of, passes = self.number_of(key), number_test(value)
        return lambda card: passes(number_of(card))

    def number_of(self, key: str) -> Callable[[Card], int | None]:
        if key == "scale":
            return lambda card: self._cards.markings(card).scale
        if key != "cost":
            return operator.attrgetter(_FIELDS[key])
        if (points := self._points) is None:
            raise InputError(say("Cards have a cost only in a format with points. Add --format genesys."))
        return lambda card: points.get(card.key, 0)

    def _as_card_text_means(self, key: str, name: str) -> Test:
        """A card is of a series if its name has that in it, or if the source says so."""
        if key == "card":
            return lambda card: name in (card.name, card.treated_as)
        if key == "mentions":
            return lambda card: name in self._cards.effects[card.key].mentions
        in_name = re.compile(rf"(?<!\w){re.escape(name)}").search
        return lambda card: bool(in_name(card.name) or in_name(card.treated_as)) or name in split(card.archetypes)

    def _with_arrows(self, value: str) -> Test:
        """All of those given, as words or as arrows."""
        words = re.findall(
            r"(?:top|bottom)[ -]?(?:left|right)|[a-z]+|[^\s,+]",
            value.lower().replace("up", "top").replace("down", "bottom"),
        )
        by_spelling = {bare(word): arrow for word, arrow in _ARROWS.items()} | {
            arrow: arrow for arrow in _ARROWS.values()
        }
        wanted = {by_spelling.get(bare(word) or word) for word in words}
        if None in wanted or not wanted:
            raise InputError(unknown_choice(say("arrow"), value, _ARROWS))
        return lambda card: wanted <= set(self._cards.markings(card).arrows)

    def _in_sets(self, value: str) -> set[int]:
        """A set's own name may have a comma."""
        try:
            return self._cards.keys_in_set(value)
        except InputError:
            return {key for part in value.split(",") for key in self._cards.keys_in_set(part)}

    def _with_text(self, value: str) -> Test:
        texts, phrase = self.texts, fold(value)
        if not texts:
            raise InputError(NO_TEXT)
        return lambda card: phrase in texts.get(card.key, "").lower()

    def _in_archetype(self, value: str) -> Test:
        wanted, names = bare(value), self.choices["archetype"]
        fitting = {name for name in names if wanted == bare(name)} or {name for name in names if wanted in bare(name)}
        return lambda card: not fitting.isdisjoint(split(card.archetypes))

    def _related_to(self, card: Card) -> Test:
        """Its archetypes' members, and the cards that name it or one of those. Without text, only materials do."""
        archetypes = set(split(card.archetypes))
        names = {card.name, card.treated_as, *(re.sub(r" \(.*\)$", "", name) for name in archetypes)} - {""}
        in_quotes, texts = [f'"{name}"' for name in names], self.texts

        def is_related(other: Card) -> bool:
            named = split(other.materials) + split(other.summons) + split(other.poses_as) + [other.treated_as]
            if not (names.isdisjoint(named) and archetypes.isdisjoint(split(other.archetypes))):
                return other != card
            return other != card and any(name in texts.get(other.key, "") for name in in_quotes)

        return is_related

    def _one_of(self, what: str, word: str) -> Test:
        choices, values = {bare(value): value for value in self.choices[what]}, _WORDS_OF[what]
        word = _SHORT_FORMS.get(bare(word), word) if what == "rarity" else word
        if bare(word) not in choices:
            raise InputError(unknown_choice(term(what), word, sorted(value.lower() for value in choices.values())))
        chosen = choices[bare(word)]
        return lambda card: chosen in values(card)


def number_test(condition: str) -> Callable[[int | None], bool]:
    """The test of a number against a condition such as `4`, `1-4`, `2500+` or `<=1500`. None never passes."""
    compact = condition.replace(" ", "").lstrip("=")
    if span := re.fullmatch(r"(\d{1,9})(?:-|\.\.)(\d{1,9})", compact):
        return lambda value: value is not None and int(span[1]) <= value <= int(span[2])
    if bound := re.fullmatch(r"([<>]=?|)(\d{1,9})(\+?)", compact):
        compare, number = _COMPARISONS[">=" if bound[3] else bound[1]], int(bound[2])
        return lambda value: value is not None and compare(value, number)
    raise InputError(
        say("%(condition)s is not a number or a range. Write 4, 1-4, 2500+ or '<=1500'.", condition=quoted(condition))
    )
