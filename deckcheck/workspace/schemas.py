"""JSON Schemas for the files that people write, and for the documents that deckcheck gives."""

from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from deckcheck.batch.config_file import ConfigFile
from deckcheck.decks.files.yaml_deck.model import YamlDeck
from deckcheck.formats.format_file import FormatSettings
from deckcheck.formats.list_file import ListSettings
from deckcheck.support import documents, event_documents
from deckcheck.support.errors import InputError
from deckcheck.support.wording import unknown_choice

TYPES: dict[str, Any] = {
    "deck": YamlDeck,
    "format": FormatSettings,
    "config": ConfigFile,
    "list": ListSettings,
    "report": documents.CheckRun,
    "event": event_documents.EventInfo,
    "event-new": event_documents.NewEvent,
    "event-import": event_documents.Imported,
    "event-rule": event_documents.RulingMade,
    "event-history": event_documents.History,
    "when": documents.Timeline,
    "sheet": documents.Sheets,
    "edit": documents.EditResult,
    "fix": documents.EditResult | documents.FixedDecks,
    "convert": documents.Conversion | documents.ConvertedDecks,
    "show": documents.DeckSummary,
    "diff": documents.DeckDifferences,
    "draw": documents.Hands,
    "odds": documents.Odds | documents.OddsReport,
    "tune": documents.Tuning,
    "need": documents.ShoppingList,
    "picture": documents.Picture,
    "play": documents.Playthrough,
    "duel": documents.Duel,
    "card": documents.CardPage,
    "search": documents.SearchResult,
    "meta": documents.Meta,
    "suggest": documents.Suggestions,
    "bridges": documents.Bridges,
    "banlist-list": documents.ListIndex,
    "banlist-show": documents.ListContents,
    "banlist-diff": documents.ListDifferences,
    "formats": documents.FormatList,
    "rule": documents.RuleList,
    "update": documents.UpdateResult | documents.DataStatus,
    "error": documents.Failure,
}
"""By the name of a schema, the type that it is generated from."""


class _Generator(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def default_schema(self, schema: Any) -> dict[str, Any]:
        """A key that is left out is inherited, so a model's default would mislead."""
        return self.generate_inner(schema["schema"])


def schema(kind: str) -> dict[str, Any]:
    if kind not in TYPES:
        raise InputError(unknown_choice("schema", kind, TYPES))
    generated = TypeAdapter(TYPES[kind]).json_schema(schema_generator=_Generator)
    return {"$schema": _Generator.schema_dialect, **generated, "title": f"deckcheck {kind}"}
