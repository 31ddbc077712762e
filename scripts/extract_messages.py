"""Gathers the words of the code, the templates and the scripts into deckcheck/locale/messages.pot.

It then brings each language's catalogue up to date: a new message is empty there, and one that is gone is dropped.
"""

import ast
import io
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from deckcheck.cards.card import DECK_KINDS
from deckcheck.cards.roles import ROLES
from deckcheck.cards.terms import kind_of
from deckcheck.formats.games.table import GAMES
from deckcheck.store.tables import bundled_cards
from deckcheck.support.messages import plain

PACKAGE = Path(__file__).resolve().parents[1] / "deckcheck"
CATALOGUE = PACKAGE / "locale/messages.pot"
_OPTIONS = {"**.html": {"silent": "false"}, "**.js": {"parse_template_string": True}}
_FORMS = {"say": 1, "say_count": 2}
_FOR_TRANSLATORS = "# Translators: "


def python_messages(
    file: IO[bytes], *unused: object, **options: object
) -> Iterator[tuple[int, str, list[str], list[str]]]:
    """An extractor for Babel, whose own misses a message that is a value of another."""
    source = file.read().decode()
    lines = ["", *(line.strip() for line in source.split("\n"))]
    for call in ast.walk(ast.parse(source)):
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Name) and call.func.id in _FORMS:
            forms = call.args[: _FORMS[call.func.id]]
            if all(isinstance(form, ast.Constant) for form in forms):
                above = lines[call.lineno - 1]
                comments = [above.removeprefix(_FOR_TRANSLATORS)] if above.startswith(_FOR_TRANSLATORS) else []
                yield call.lineno, "ngettext" if forms[1:] else "_", [form.value for form in forms], comments


def terms() -> dict[str, str]:
    """The words that come from the data, each with what it is."""
    cards = [card for game in GAMES.values() for card in bundled_cards(game.card_folder or "").cards.values()]
    return {
        **{word: "a Type, or a kind of card, as it is printed" for card in cards for word in card.types},
        **{kind_of(card): "a kind of card, as it is printed" for card in cards if card.kind != "Monster"},
        **{card.attribute: "an Attribute" for card in cards if card.attribute},
        **dict.fromkeys((*DECK_KINDS, "Skill", "Token"), "a kind of card"),
        **{role: f"what players call a card that {does}" for role, does in ROLES.items()},
    }


def template() -> Catalog:
    messages = Catalog()
    methods = [("**.py", python_messages), ("**.html", "jinja2.ext:babel_extract"), ("web/static/**.js", "javascript")]
    for path, _, message, comments, _ in extract_from_dir(PACKAGE, methods, _OPTIONS):
        messages.add(message, locations=[(Path(path).as_posix(), None)], auto_comments=comments)
    for word, meaning in terms().items():
        messages.add(plain(word), locations=[("data/cards.tsv", None)], auto_comments=[meaning])
    return messages


def written(messages: Catalog, **options: bool) -> str:
    """Without line numbers, so that it changes only when the words do."""
    text = io.BytesIO()
    write_po(text, messages, width=120, sort_output=True, ignore_obsolete=True, **options)
    return text.getvalue().decode()


def catalogue() -> str:
    return written(template(), omit_header=True)


def main() -> None:
    CATALOGUE.write_text(catalogue(), encoding="utf-8", newline="\n")
    for path in CATALOGUE.parent.glob("*/LC_MESSAGES/messages.po"):
        messages = read_po(io.BytesIO(path.read_bytes()))
        messages.update(read_po(io.BytesIO(CATALOGUE.read_bytes())), no_fuzzy_matching=True, update_creation_date=False)
        path.write_text(written(messages), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
