"""JSON Schemas for the files that people write."""

from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema

from deckcheck.batch.config_file import ConfigFile
from deckcheck.decks.files.yaml_deck.model import YamlDeck
from deckcheck.formats.format_file import FormatSettings
from deckcheck.formats.list_file import ListSettings
from deckcheck.support.errors import InputError
from deckcheck.support.wording import unknown_choice

_MODELS: dict[str, type[BaseModel]] = {
    "deck": YamlDeck,
    "format": FormatSettings,
    "config": ConfigFile,
    "list": ListSettings,
}


class _Generator(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def default_schema(self, schema: Any) -> dict[str, Any]:
        """A key that is left out is inherited, so a model's default would mislead."""
        return self.generate_inner(schema["schema"])


def schema(kind: str) -> dict[str, Any]:
    if kind not in _MODELS:
        raise InputError(unknown_choice("schema", kind, _MODELS))
    generated = _MODELS[kind].model_json_schema(schema_generator=_Generator)
    return {"$schema": _Generator.schema_dialect, **generated, "title": f"deckcheck {kind}"}
