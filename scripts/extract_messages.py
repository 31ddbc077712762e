"""Gathers the words of the app's templates and scripts into one catalogue, deckcheck/locale/messages.pot."""

import io
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

PACKAGE = Path(__file__).resolve().parents[1] / "deckcheck"
CATALOGUE = PACKAGE / "locale/messages.pot"
_METHODS = [("web/templates/**.html", "jinja2.ext:babel_extract"), ("web/static/**.js", "javascript")]
_OPTIONS = {"**.html": {"silent": "false"}, "**.js": {"parse_template_string": True}}


def catalogue() -> str:
    """Without line numbers or a date, so that it changes only when the words do."""
    messages, text = Catalog(), io.BytesIO()
    for path, _, message, _, _ in extract_from_dir(PACKAGE, _METHODS, _OPTIONS):
        messages.add(message, locations=[(Path(path).as_posix(), None)])
    write_po(text, messages, width=120, omit_header=True, sort_output=True)
    return text.getvalue().decode()


if __name__ == "__main__":
    CATALOGUE.write_text(catalogue(), encoding="utf-8", newline="\n")
