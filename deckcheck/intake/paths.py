"""Turns a path into an Origin and its bytes. Nothing else asks the disk what a path means."""

import os
import re
import sys

from deckcheck.decks.deck import MOST_BYTES_OF_ENTRIES
from deckcheck.support.errors import DeckError, os_cause
from deckcheck.support.files import read_at_most
from deckcheck.support.messages import say
from deckcheck.support.origin import Origin

_LABEL = r"(?:[0-9]{1,7}|sheet[0-9]{1,4}(?:\.[0-9]{1,7})?)(?:-[0-9]{1,4}){0,2}"


def origin_of(path: str) -> Origin:
    """Takes a path such as entries.zip/a.csv#7 apart. A file that really has such a name is left alone."""
    origin = Origin.named(path)
    if origin.kind == "link" or os.path.lexists(path):
        return origin
    if labelled := re.fullmatch(f"(?s)(.+)#({_LABEL})", path):
        origin = Origin.named(labelled[1])._replace(label=labelled[2])
    for ending in re.finditer(r"(?i)\.zip(?=[/\\].)", file := origin.name):
        if os.path.isfile(file[: ending.end()]):
            return origin._replace(name=file[: ending.end()], member=file[ending.end() + 1 :])
    return origin


def read_origin(origin: Origin) -> bytes:
    """A file, a file in a zip, a link, or standard input."""
    if origin.kind == "link":
        return origin.name.encode(errors="replace")
    if origin.kind == "stdin":
        try:
            return sys.stdin.buffer.read(MOST_BYTES_OF_ENTRIES + 1) if sys.stdin else b""
        except OSError as error:
            raise DeckError(say("Cannot read standard input: %(cause)s.", cause=os_cause(error))) from error
    if origin.member is not None:
        from deckcheck.intake.zips import read_member

        return read_member(origin.name, origin.member)
    return read_file(origin.name)


def read_file(path: str) -> bytes:
    try:
        return read_at_most(path, MOST_BYTES_OF_ENTRIES)
    except (OSError, ValueError) as error:
        raise DeckError(say("Cannot read the file: %(cause)s.", cause=os_cause(error)), path=path) from error
