"""The catalogues as Babel reads them, and a language that shows what escapes them."""

import re

from babel.messages.pofile import read_po
from kit import ROOT

from deckcheck.support.language import Catalogue, Language

TRANSLATED = ["de", "es", "fr", "it", "ja", "pt"]


def entries_of(path):
    """By singular."""
    with open(ROOT / "deckcheck/locale" / path, "rb") as file:
        return {entry.id[0] if entry.pluralizable else entry.id: entry for entry in read_po(file) if entry.id}


def placeholders(text):
    return sorted(set(re.findall(r"%\(\w+\)s|%", text)))


TEMPLATE = entries_of("messages.pot")
WORDLESS = Language("xx", Catalogue({key: [" ".join(["#", *placeholders(key)])] for key in TEMPLATE}), lambda name: "#")
"""It keeps only the values of each message."""
