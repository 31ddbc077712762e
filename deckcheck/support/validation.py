"""Runs pydantic models over files, and words their complaints with a line number."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, TypeVar, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, WithJsonSchema

from deckcheck.support.days import Day, parse_day
from deckcheck.support.errors import InputError
from deckcheck.support.messages import say
from deckcheck.support.wording import quoted, unknown_choice
from deckcheck.support.yamltree import Node

Place = Sequence[str | int]
M = TypeVar("M", bound=BaseModel)


def checked_day(value: Any) -> Day:
    try:
        return parse_day(str(value))
    except InputError as error:
        raise ValueError(error.cause) from error


def day_schema(*words: str) -> dict[str, Any]:
    """The JSON Schema of a date, or of one of `words`."""
    return {"type": "string", "pattern": f"^({'|'.join(['[0-9]{4}-[0-9]{2}-[0-9]{2}', *words])})$"}


CheckedDay = Annotated[Day, BeforeValidator(checked_day), WithJsonSchema(day_schema())]


class Settings(BaseModel):
    """A model of something that a person wrote: keys use hyphens, and an unknown key is an error."""

    model_config = ConfigDict(
        extra="forbid", alias_generator=lambda name: name.replace("_", "-"), use_attribute_docstrings=True
    )


def validate(model: type[M], data: Any, line_of: Callable[[Place], int | None]) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        place = first["loc"]
        if first["type"] == "extra_forbidden":
            cause = unknown_choice(say("key"), str(place[-1]), _keys_at(model, place[:-1]))
        else:
            cause = describe(error)
        raise InputError(cause, line_of(place)) from error


def describe(error: ValidationError) -> str:
    first = error.errors()[0]
    message = first["msg"].removeprefix("Value error, ").rstrip(".")
    place = ".".join(map(str, first["loc"]))
    return f"{quoted(place)}: {message}." if place else f"{message}."


def validate_yaml(model: type[M], root: Node, skip: Sequence[str] = ()) -> M:
    """Validates a document, less the top-level keys in `skip`, which the caller reads itself."""
    return validate(model, _plain_mapping(root, skip), lambda place: _line_in(root, place))


def _plain_mapping(node: Node, skip: Sequence[str] = ()) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for key, value in node.fields(say("The file")):
        if key.text in data:
            raise InputError(say("The key %(text)s is given twice.", text=quoted(key.text)), key.line)
        if key.text not in skip:
            data[key.text] = _plain(value)
    return data


def _plain(node: Node) -> Any:
    if node.kind == "mapping":
        return _plain_mapping(node)
    if node.kind == "sequence":
        return [_plain(item) for item in node.items]
    return None if node.is_null else node.text


def _line_in(node: Node, place: Place) -> int:
    line = node.line
    for step in place:
        for key, value in node.pairs() if node.kind == "mapping" else ():
            if key.text == step:
                node, line = value, key.line
                break
    return line


def _keys_at(model: type[BaseModel], place: Place) -> list[str]:
    for step in place:
        for field in model.model_fields.values():
            if field.alias == step:
                model = _model_in(field.annotation) or model
                break
    return [field.alias or name for name, field in model.model_fields.items()]


def _model_in(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_in, get_args(annotation))), None)
