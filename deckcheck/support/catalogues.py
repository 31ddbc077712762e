"""The gettext catalogues in deckcheck/locale. They are read as they are, so a new one needs no code and no build."""

import gettext
from functools import cache
from pathlib import Path

from babel.messages.pofile import read_po
from babel.numbers import get_decimal_symbol, get_group_symbol

from deckcheck.support.language import Catalogue

FOLDER = Path(__file__).parents[1] / "locale"
_READ_BY_SCRIPTS = (".js", ".tsv", "cards/terms.py")


@cache
def catalogue_files() -> dict[str, Path]:
    """By language code, such as zh-CN for the folder zh_CN."""
    return {path.parts[-3].replace("_", "-"): path for path in sorted(FOLDER.glob("*/LC_MESSAGES/messages.po"))}


@cache
def catalogue_of(code: str) -> Catalogue | None:
    """An entry that is empty or fuzzy is left out, so it is said in English."""
    if code not in catalogue_files():
        return None
    with catalogue_files()[code].open("rb") as file:
        entries = read_po(file, locale=code.replace("-", "_"))
    messages, for_scripts = {}, []
    for entry in entries:
        key = entry.id if isinstance(entry.id, str) else entry.id[0]
        forms = [entry.string] if isinstance(entry.string, str) else list(entry.string or [""])
        if key and all(forms) and not entry.fuzzy:
            messages[key] = forms
            for_scripts += [key] if any(path.endswith(_READ_BY_SCRIPTS) for path, _ in entry.locations) else []
    separators = get_group_symbol(entries.locale) + get_decimal_symbol(entries.locale)
    return Catalogue(messages, gettext.c2py(entries.plural_expr), separators, for_scripts)
