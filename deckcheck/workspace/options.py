"""What a caller gives a Workspace, and the checks that make a mistake in it one of our own errors."""

from __future__ import annotations

import datetime
import os
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, TypedDict, cast

from deckcheck.decks.deck import Deck
from deckcheck.formats.request import RulesRequest, names_a_file
from deckcheck.support.days import parse_day
from deckcheck.support.errors import DeckError, FormatError, InputError
from deckcheck.support.language import Language
from deckcheck.support.wording import unknown_choice

if TYPE_CHECKING:
    from typing_extensions import TypeIs

    from deckcheck.support.source import Source

PathLike = str | os.PathLike[str]


class FormatOptions(TypedDict, total=False):
    format: PathLike | Source | None
    date: datetime.date | str | None
    banlist: PathLike | Source | None
    banlist_name: str | None
    points: int | None
    files: Iterable[Source] | Source
    """Further files that a format or a deck names, such as the format that it extends."""


class RuleOptions(FormatOptions, total=False):
    """The options that mean the same in every method, as the flags of these names do in every command."""

    collection: PathLike | Source | None
    """The cards that are owned, as a format's `collection` gives them."""


def is_source(value: object) -> TypeIs[Source]:
    """A command that is given only paths never loads the class."""
    if value is None or isinstance(value, str | os.PathLike):
        return False
    from deckcheck.support.source import Source

    return isinstance(value, Source)


def request_of(given: FormatOptions) -> RulesRequest:
    options = cast(RuleOptions, given)
    if unknown := options.keys() - RuleOptions.__optional_keys__:
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    date, points = options.get("date"), options.get("points")
    if points is not None and (not isinstance(points, int) or points < 0):
        raise FormatError(f"The points cap must be a whole number, not {points!r}.")
    return RulesRequest(
        _rule_file(options.get("format"), "format"),
        date if date is None or isinstance(date, str) else parse_day(date),
        _rule_file(options.get("banlist"), "ban list"),
        name_or_path(options.get("banlist_name"), "name of the ban list", FormatError),
        points,
        _rule_file(options.get("collection"), "collection"),
    )


def files_given(options: FormatOptions) -> dict[str, bytes]:
    """The contents of the rule files that are given as Sources, by name."""
    given = options.get("files") or ()
    files = list(given) if isinstance(given, Iterable) else [given]
    if not all(map(is_source, files)):
        raise FormatError("`files` takes Sources.")
    files += [
        file for file in (options.get("format"), options.get("banlist"), options.get("collection")) if is_source(file)
    ]
    return {file.name: file.content for file in files}


def _rule_file(value: PathLike | Source | None, what: str) -> str | None:
    if is_source(value):
        return value.name if names_a_file(value.name) else f"./{value.name}"
    return name_or_path(value, what, FormatError)


def checked_deck(deck: Deck) -> Deck:
    if not isinstance(deck, Deck):
        raise DeckError(f"A Deck is needed, not a {type(deck).__name__}. `load_deck` reads one from a file.")
    if not all(isinstance(section, Sequence) and not isinstance(section, str | bytes) for section in deck[:3]):
        raise DeckError("Each section of a Deck is a list with a passcode or a name for each copy.", path=deck.path)
    for kind in set(map(type, deck.everything())):
        if not issubclass(kind, int | str):
            raise DeckError(f"A Deck holds passcodes and names, not a {kind.__name__}.", path=deck.path)
    return deck


def checked_language(language: Language) -> Language:
    if not isinstance(language, Language):
        raise InputError(f"A Language is needed, not a {type(language).__name__}. `Workspace.language` makes one.")
    return language


def checked_columns(columns: Mapping[str, str]) -> dict[str, str]:
    from deckcheck.intake.sign_up.columns import PERSON_ROLES, ROLES

    roles = [*ROLES, *(f"roster-{role}" for role in (*PERSON_ROLES, "team"))]
    for role, header in columns.items():
        if role not in roles:
            raise InputError(unknown_choice("column role", str(role), roles))
        if not isinstance(header, str) or not header.strip():
            raise InputError(f"Give the {role} column's header or letter, as in {role}=B.")
    return dict(columns)


def name_or_path(value: PathLike | None, what: str, error: type[InputError] = InputError) -> str | None:
    """An option's text. A blank one, as from an unset variable, is refused and not taken for the default."""
    if value is None:
        return None
    if not isinstance(value, str | os.PathLike):
        raise error(f"The {what} is given by its name or path, not as a {type(value).__name__}.")
    if not os.fspath(value).strip():
        raise error(f"The {what} is given as empty text. Name one, or leave the option out.")
    return os.fspath(value)
