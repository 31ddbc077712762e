"""Tells what an editor's text is, and leaves alone what is not ours."""

import os
import re
from collections.abc import Sequence

from deckcheck.batch.resolver import NO_DECK, RulesResolver
from deckcheck.editing.remedies import unknown_in
from deckcheck.rules.report import Report
from deckcheck.support.errors import InputError
from deckcheck.support.origin import Origin
from deckcheck.workspace.buffers.buffer import YAML_ENDINGS, Buffer, Problem, line_span, lines_of
from deckcheck.workspace.buffers.deck_buffer import deck_buffer, reports_on_text
from deckcheck.workspace.buffers.rule_buffer import is_rule_file, rule_buffer

_DECK_ENDINGS = (*YAML_ENDINGS, ".ydk", ".txt", "")
_FIRST_ENTRY = r"(?i)\s*(?:#?main(?: deck)?:?\s+)?(?:- )?[1-3]x? [^\n]*\s*"
"""A list that has only just been begun is no deck yet, but its first name is to be completed."""
_HEADING = r"(?im)^\W*(?:main|extra|side)(?: deck)?\W*(?:\d+\W*)?$|^\W*main\W*\[|^ydke:|^\d{5,9}$"


def open_buffer(resolver: RulesResolver, path: str, text: str) -> Buffer | None:
    lines = lines_of(text)
    is_rules = is_rule_file(path, lines)
    if not is_rules and os.path.splitext(path)[1].lower() not in _DECK_ENDINGS:
        return None
    try:
        if is_rules:
            return rule_buffer(resolver, path, lines)
        config = resolver.configs.by_folder[Origin(path).folder]
        if config.excludes_path(path) or os.path.realpath(path) in (resolver.rule_files(config) or ()):
            return None
        reports = reports_on_text(resolver, path, lines)
        buffer = deck_buffer(resolver, path, lines, reports)
        if buffer and not buffer.cards and not re.search(_HEADING, text) and not _has_misspelt_name(reports):
            buffer = None
        if buffer is None and (path.lower().endswith(".ydk") or re.fullmatch(_FIRST_ENTRY, text)):
            return Buffer(path, lines, rules=resolver.judge_for(NO_DECK, config).rules)
        return buffer
    except InputError as error:  # The rules are at fault, and silence would look like a legal deck.
        plain = RulesResolver(resolver.cache, resolver.request, resolver.permissions._replace(use_config=False))
        is_ours = is_rules or reports_on_text(plain, path, lines)
        return Buffer(path, lines, [Problem([line_span(lines, 1)], str(error))]) if is_ours else None


def _has_misspelt_name(reports: Sequence[Report]) -> bool:
    """That tells a deck with no heading and no known card from a shopping list."""
    findings = (finding for report in reports for finding in report.findings)
    return any(unknown and unknown.misspelling_of for unknown in map(unknown_in, findings))
