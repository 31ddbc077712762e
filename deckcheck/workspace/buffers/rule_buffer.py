"""Reads an editor's text as a format or a list file."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial

from deckcheck.batch.config import Config
from deckcheck.batch.resolver import NO_DECK, RulesResolver
from deckcheck.batch.rules_cache import RulesCache
from deckcheck.cards.card import Card
from deckcheck.cards.index import CardIndex
from deckcheck.cards.lookup import MOST_SUGGESTIONS, explain_unknown, ref_of
from deckcheck.decks.files.yaml_deck.keys import YAML_KEYS
from deckcheck.decks.spans import Span
from deckcheck.formats.banlist import STATUS_KEYS
from deckcheck.formats.card_nodes import CardFile
from deckcheck.formats.format_file import FormatSettings
from deckcheck.formats.lflist import looks_like_lflist, read_lflists
from deckcheck.formats.list_file import ListSettings
from deckcheck.formats.request import RulesRequest
from deckcheck.formats.rule_files import RuleFiles
from deckcheck.formats.ruleset import Ruleset
from deckcheck.formats.user_files import load_list
from deckcheck.rules.by_kind import EMPTY_FILTER, FindsNothing
from deckcheck.rules.unknown_card import UNKNOWN_CARD
from deckcheck.support.errors import InputError
from deckcheck.support.origin import Origin
from deckcheck.workspace.buffers.buffer import YAML_ENDINGS, Buffer, Problem, line_span, naming, span_of, top_level_keys

CARD_KEYS = (*STATUS_KEYS, "allow", "only")
_LIST_KEYS, _FORMAT_KEYS = (
    {(field.alias or name).replace("_", "-") for name, field in settings.model_fields.items()}
    for settings in (ListSettings, FormatSettings)
)
_TELLING_KEYS = (_LIST_KEYS | _FORMAT_KEYS) - {*YAML_KEYS, "description", "source", "list", "game", "since", "before"}


def is_rule_file(path: str, lines: Sequence[str]) -> bool:
    """Whether it is a format or list file, by its keys, since it may not parse yet. A hidden one is some tool's."""
    if path.lower().endswith(".conf"):
        return looks_like_lflist("\n".join(lines))
    if not path.lower().endswith(YAML_ENDINGS) or os.path.basename(path).startswith("."):
        return False
    keys = set(top_level_keys(lines))
    has_cards_of_a_deck = re.search(r"(?m)^main:\s*(?:#.*\s*)*(?:\[|- )", "\n".join(lines))
    is_mostly_ours = 2 * len(keys & (_LIST_KEYS | _FORMAT_KEYS)) >= len(keys)
    return is_mostly_ours and bool(keys & _TELLING_KEYS) and not has_cards_of_a_deck


def rule_buffer(saved: RulesResolver, path: str, lines: Sequence[str]) -> Buffer:
    """Judges a format or list file. Loading stops at the first fault, so the names are also looked up one by one."""
    text, config = "\n".join(lines), saved.configs.by_folder[Origin(path).folder]
    cache = RulesCache(saved.cache.home, RuleFiles(unsaved={path: text}), data=saved.cache.data)
    resolver, keys = RulesResolver(cache, saved.request, saved.permissions), set(top_level_keys(lines))
    is_list = len(keys - _LIST_KEYS) < len(keys - _FORMAT_KEYS)
    is_list = is_list or (keys <= _LIST_KEYS and not re.search(r"(?m)^points: *\w", text))
    cards, rules, problems = saved.cards_for(config), _fallback_rules(saved, config), []
    try:
        if path.lower().endswith(".conf"):
            read_lflists(text, cards, path)
            return Buffer(path, lines)
        if is_list and path != config.format:
            filters = load_list(path, None, cards, cache.catalog).filters
            rules = _rules_with_list(resolver, config, path) or rules
        else:
            rules = cache.judges[RulesRequest(path)].rules
            cards, filters = rules.cards, rules.filters
        for each in filters:
            if each.path == path and not each.keys:
                message = str(FindsNothing(each.text, os.path.basename(path), each.line))
                problems.append(Problem([line_span(lines, each.line)], message, EMPTY_FILTER.id, "warning"))
    except InputError as error:
        is_here = error.path in (None, path)
        problems.append(
            Problem([line_span(lines, error.line if is_here else 1)], error.cause if is_here else str(error))
        )
    known, unknown = _names(lines, cards)
    lines_of_unknown = {problem.spans[0].line for problem in unknown}
    problems = [problem for problem in problems if problem.spans[0].line not in lines_of_unknown]
    return Buffer(path, lines, [*problems, *unknown], known, rules)


def _fallback_rules(saved: RulesResolver, config: Config) -> Ruleset:
    """For hovering and completing while the file itself is at fault."""
    with suppress(InputError):
        return saved.judge_for(NO_DECK, config).rules
    return saved.cache.judges[RulesRequest()].rules


def _rules_with_list(resolver: RulesResolver, config: Config, path: str) -> Ruleset | None:
    """The configuration's, with this list in force. Raises what is wrong with its place in their folder of lists."""
    try:
        resolver.judge_for(NO_DECK, config)
    except InputError as error:
        if error.path == path or path in error.cause:
            raise
    with suppress(InputError):
        return resolver.judge_for(NO_DECK, config._replace(banlist=path, banlist_name=None)).rules
    return None


def _names(lines: Sequence[str], cards: CardIndex) -> tuple[list[tuple[Span, Card]], list[Problem]]:
    known: list[tuple[Span, Card]] = []
    unknown: list[Problem] = []
    with suppress(InputError):
        for span, name in _spans_of_names(lines, CardFile("\n".join(lines), cards)):
            if card := cards.by_ref[ref := ref_of(name, cards)]:
                known.append((span, card))
            else:
                why = explain_unknown(ref, cards, suggest=len(unknown) < MOST_SUGGESTIONS)
                choices = partial(map, partial(naming, lines, span), why.suggestions)
                unknown.append(Problem([span], str(why), UNKNOWN_CARD.id, "error", choices))
    return known, unknown


def _spans_of_names(lines: Sequence[str], file: CardFile) -> Iterator[tuple[Span, str]]:
    nodes = [node for key in CARD_KEYS for node in file.values(key)]
    nodes += [value for node in file.values("points") for key, value in node.pairs() if key.text.isdecimal()]
    for _, group in (pair for node in file.values("limit-groups") for pair in node.pairs()):
        nodes += [value for key, value in group.pairs() if key.text == "cards"]
    names = [(entry.line, entry.text) for node in nodes for entry in file.names_in(node)]
    priced = (pair for node in file.values("points") for pair in node.pairs())
    names += [(key.line, key.text) for key, cost in priced if cost.kind == "scalar"]
    for line, name in names:
        if span := span_of(lines, line, name):
            yield span, name
