"""formats."""

from deckcheck.cli.session import Json
from deckcheck.cli.terminal import answer
from deckcheck.store.data import Data


def formats(as_json: Json = False) -> None:
    """List the game formats."""
    catalog = Data().catalog()
    found = sorted(
        (catalog.formats[name] for name in catalog.names),
        key=lambda format: (format.date is not None, format.only is None, format.date or "", format.name != "tcg"),
    )
    fields = ("name", "description", "date", "since", "list", "points")
    document = {"formats": [{field: getattr(format, field) for field in fields} for format in found]}
    answer(as_json, document, (f"{f.name:<18}{f.date or 'any date':<12}{f.description}" for f in found))
