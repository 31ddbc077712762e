"""Fetched texts that the index lacks: old wordings by their passcodes, and Skills' texts by their keys."""

import json
from collections.abc import Mapping

from deckcheck.store.home import Home
from deckcheck.support.files import write_atomically


def load_wordings(home: Home) -> dict[int, str]:
    """Empty if there are none, or the file is damaged. The next update then replaces it."""
    try:
        return {int(number): str(text) for number, text in json.loads(home.wordings_file.read_bytes()).items()}
    except (OSError, ValueError, AttributeError):
        return {}


def save_wordings(home: Home, texts: Mapping[int, str]) -> None:
    write_atomically(home.wordings_file, json.dumps(texts).encode())
