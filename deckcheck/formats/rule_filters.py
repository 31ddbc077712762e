"""Search filters that stand for cards in a format or a list."""

from collections.abc import Iterator

from deckcheck.cards.filters import NO_TEXT, Filters
from deckcheck.cards.query import Query
from deckcheck.formats.banlist import UsedFilter
from deckcheck.support.errors import InputError
from deckcheck.support.wording import quoted

_READING_TEXT = frozenset({"text", "related"})
_TOLD_FROM_TEXT = frozenset({"role", "finds"})
"""These are bundled as facts, for all cards but Skills."""


def used_filter(text: str, heading: str, path: str, line: int, filters: Filters) -> UsedFilter:
    """Finds a filter's cards. Other words are a part of a name, with no typo forgiven, since a rule must not guess."""
    query = Query.parse(text)
    keys = {*(key for key, _ in query.filters()), *(each.partition(":")[0] for each in query.exclude)}
    reads_text = bool(keys & _READING_TEXT)
    try:
        if reads_text and not filters.texts:
            raise InputError(NO_TEXT)
        tests = [filters.combined(key, values) for key, values in query.filters()]
        tests += [filters.written(query.name)] if query.name else []
        refusals = list(map(filters.written, query.exclude))
        if not (tests or refusals):
            raise InputError("It has no condition. Write one such as archetype:Kuriboh.")
    except InputError as error:
        raise InputError(f"The filter {quoted(text)} cannot be used. {error.cause}", line) from error
    cards = filters.everything
    found = (card for card in cards if all(test(card) for test in tests) and not any(test(card) for test in refusals))
    untold = [card for card in cards if not filters.texts.get(card.key)] if reads_text else []
    untold += [card for card in cards if card.kind == "Skill"] if keys & _TOLD_FROM_TEXT else []
    idle = tuple(part for part in _parts(query) if not any(map(filters.written(part), cards)))
    found_keys, untold_keys = (frozenset(card.key for card in each) for each in (found, untold))
    return UsedFilter(text, heading, path, line, found_keys, untold_keys, idle_parts=idle)


def _parts(query: Query) -> Iterator[str]:
    """Each condition by itself. Other filters refuse an unknown value, but an archetype may be a new one."""
    for part in (*(f"{key}:{value}" for key, values in query.filters() for value in values), *query.exclude):
        key, _, names = part.partition(":")
        yield from [f"{key}:{name}" for name in names.split(",") if name.strip()] if key == "archetype" else [part]
