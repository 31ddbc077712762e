"""English text that remembers how it was put together, so that a Language can say it again in its own words.

Use a message as a value of another. An f-string or a `join` makes plain text of it, which stays English.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Self


class Words(str):
    """Text that a Language translates."""

    __slots__ = ()

    def __str__(self) -> Self:
        return self


class Message(Words):
    """An entry of the catalogue, with a value for each %(name)s."""

    __slots__ = ("english", "number", "template", "values")
    template: str
    """The entry's key: the English, in the singular."""
    english: str
    """The same, in the form that the number chooses."""
    values: Mapping[str, object]
    number: int | None
    """What chooses among the plural forms."""

    def filled(self, **values: object) -> "Message":
        """For one that was made without its values, as in a table."""
        return say(self.template, **values)


class Series(Words):
    """Parts in a row. The catalogue's entry for `link` says how one follows another."""

    __slots__ = ("link", "parts")
    link: Message
    parts: Sequence[object]


class CardName(Words):
    """A card's English name."""

    __slots__ = ()


class Figure(Words):
    """A number with English separators, such as 1,234.5."""

    __slots__ = ()


def say(template: str, /, **values: object) -> Message:
    """A value may be anything whose `str` is a message."""
    message = Message(template % values if values else template)
    message.template = message.english = template
    message.values, message.number = values, None
    return message


def say_count(one: str, many: str, count: int, /, **values: object) -> Message:
    """The count chooses the form, and is %(count)s."""
    values["count"] = count if count < 1000 else Figure(f"{count:,}")
    message = say(one if count == 1 else many, **values)
    message.template, message.number = one, count
    return message


def term(word: str) -> Message:
    """A word from the data, such as a Type or a verdict, which the catalogue may have."""
    return say(word)


def plain(words: object) -> str:
    """The English, as a `str` and nothing more."""
    return str.__str__(str(words))


def with_commas(parts: Iterable[object]) -> str:
    return _series(_COMMA, ", ", parts)


def sentences(*parts: object) -> str:
    """Those that are not empty, one after the other."""
    return _series(_NEXT_SENTENCE, " ", filter(None, parts))


def _series(link: Message, between: str, given: Iterable[object]) -> str:
    parts = list(map(str, given))
    if len(parts) == 1:
        return parts[0]
    series = Series(between.join(parts))
    series.link, series.parts = link, parts
    return series


# Translators: two items of a list.
_COMMA = say("%(first)s, %(second)s")
# Translators: two whole sentences, each with its own full stop.
_NEXT_SENTENCE = say("%(first)s %(second)s")
