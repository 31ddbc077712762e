"""Messages as JSON can hold them, so that one from a file or a worker process can still be translated."""

from typing import Any

from deckcheck.support.messages import CardName, Figure, Message, Series, plain, say


def as_data(words: object) -> Any:
    """Plain text stays a string."""
    text = str(words)
    if isinstance(text, Message):
        values = {name: as_data(value) for name, value in text.values.items()}
        return {"say": text.english, "key": text.template, "number": text.number, "values": values}
    if isinstance(text, Series):
        return {"text": plain(text), "link": text.link.template, "parts": list(map(as_data, text.parts))}
    if isinstance(text, CardName | Figure):
        return {"card" if isinstance(text, CardName) else "figure": plain(text)}
    return text


def from_data(data: object) -> str:
    """Raises ValueError for what `as_data` cannot have written."""
    match data:
        case str():
            return data
        case {"card": str(name)}:
            return CardName(name)
        case {"figure": str(digits)}:
            return Figure(digits)
        case {"text": str(text), "link": str(link), "parts": list(parts)}:
            series = Series(text)
            series.link, series.parts = say(link), list(map(from_data, parts))
            return series
        case {"say": str(english), "key": str(key), "number": int() | None as number, "values": dict(values)}:
            try:
                message = say(english, **{name: from_data(value) for name, value in values.items()})
            except (KeyError, TypeError) as error:
                raise ValueError("a message lacks a value") from error
            message.template, message.number = key, number
            return message
    raise ValueError("this is no message")
