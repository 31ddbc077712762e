"""A language, as a value that is passed to whatever shows a result."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import reduce
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar, cast

from deckcheck.support.messages import CardName, Figure, Message, Series, Words, plain

if TYPE_CHECKING:
    from deckcheck.support import documents

T = TypeVar("T")

PLACEHOLDER = r"%\((\w+)\)s"
_KEPT_IN_ENGLISH = frozenset({"status", "banlist_name"})
"""The keys whose words scripts compare."""
_CARD_KEYS = frozenset({"passcode", "ref"})
"""A `name` beside one of these is a card's."""


class Catalogue(NamedTuple):
    """One language's translations."""

    messages: Mapping[str, Sequence[str]] = {}
    """By the English, or its singular, each plural form."""
    form_for: Callable[[int], int] = lambda count: 0
    separators: str = ",."
    """Of thousands, and of decimals."""
    for_scripts: Sequence[str] = ()
    """The messages that a browser needs."""


class Language:
    """Call it with a message to have that in this language. It never changes, so threads can share it."""

    def __init__(
        self, code: str = "en", catalogue: Catalogue | None = None, card_name: Callable[[str], str] = plain
    ) -> None:
        """`card_name` is given a card's English name."""
        self.code = code
        self.catalogue = catalogue or Catalogue()
        self.card_name = card_name
        self.is_english = code == "en"
        self.has_catalogue = catalogue is not None
        """Without one, its sentences are English."""

    def __repr__(self) -> str:
        return f"Language({self.code!r})"

    def __call__(self, words: object) -> str:
        """Text that is no message, such as a player's own, stays as it is."""
        text = str(words)
        if self.is_english or not isinstance(text, Words):
            return plain(text)
        if isinstance(text, CardName):
            return self.card_name(text)
        if isinstance(text, Figure):
            return text.translate(str.maketrans(",.", self.catalogue.separators))
        if isinstance(text, Series):
            parts = list(map(self, text.parts)) or [""]
            return reduce(lambda first, second: self(text.link.filled(first=first, second=second)), parts)
        return self._translated(cast(Message, text))

    def document(self, document: T) -> T:
        """A result's JSON with its messages in this language, and a `local_name` beside each card's `name`."""
        return cast(T, self._within(document))

    def local_names(self, names: Iterable[str]) -> "documents.LocalNames":
        """The key for a document that gives cards by their English names alone. In English there is none."""
        return {} if self.is_english else {"local_names": {plain(name): self.card_name(name) for name in names}}

    def _translated(self, message: Message) -> str:
        forms, number, values = self.catalogue.messages.get(message.template), message.number, message.values
        template = forms[0 if number is None else self.catalogue.form_for(number)] if forms else message.english
        return re.sub(PLACEHOLDER, lambda found: self(values.get(found[1], found[0])), template)

    def _within(self, value: Any) -> Any:
        if isinstance(value, Words):
            return self(value)
        if isinstance(value, list):
            return list(map(self._within, value))
        if not isinstance(value, dict):
            return value
        fields = {}
        for key, each in value.items():
            fields[key] = self._within(each)
            if self.is_english:
                continue
            if key == "name" and (isinstance(each, CardName) or (each and not _CARD_KEYS.isdisjoint(value))):
                fields |= {"name": plain(each), "local_name": self.card_name(each)}
            elif key in _KEPT_IN_ENGLISH and (isinstance(each, Words | dict)):
                fields |= {key: ENGLISH.document(each), f"local_{key}": fields[key]}
        return fields


ENGLISH = Language()
