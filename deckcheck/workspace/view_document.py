"""The document of a deck's view: its tiles, its lines and its problems."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from deckcheck.analysis.statistics import make_up, rows
from deckcheck.cards.card import SECTIONS, CardRef, Section
from deckcheck.cards.index import CardIndex
from deckcheck.cards.unsure import as_typed
from deckcheck.decks import notes
from deckcheck.decks.deck import Deck, Mention
from deckcheck.decks.doubts import Doubt
from deckcheck.decks.files.comments import split_comment
from deckcheck.decks.files.patching import Lines
from deckcheck.decks.files.table import file_format_named
from deckcheck.decks.skills import starting_skills, without_starting_skills
from deckcheck.editing.remedies import Remedy, remedies_by_line, remedies_for, remedies_for_all
from deckcheck.formats.ruleset import Ruleset
from deckcheck.rules.finding import Finding, document
from deckcheck.rules.other_game import LooksLike
from deckcheck.rules.report import Report
from deckcheck.rules.siding import FaultyPlan
from deckcheck.support.language import Language
from deckcheck.workspace.cards import found_card

if TYPE_CHECKING:
    from deckcheck.support import documents

_GUESSES = (notes.GuessedSide, notes.OldName, notes.OtherLanguage, notes.ShortName, notes.TitleLine)


def view_document(
    report: Report,
    deck: Deck | None,
    rules: Ruleset | None,
    editable_text: str | None,
    reports: Sequence[Report],
    language: Language,
) -> documents.DeckView:
    shown, is_editable = deck or Deck(), editable_text is not None
    file_format = file_format_named(shown.file_format)
    has_lines = bool(shown.source and file_format and (file_format.patcher or file_format.name == "csv"))
    view: documents.DeckView = {
        **document(report.warnings),
        "text": shown.source if has_lines and not is_editable else editable_text,
        "editable": is_editable,
        "keeps_settings": is_editable and bool(file_format and file_format.holds_settings),
        "file_format": shown.file_format,
        "name": shown.name,
        "format": shown.format,
        "date": shown.date,
        "report": report.to_dict(language),
        "rules": None,
        "sections": [],
        "skills": [],
        "lines": [],
        "problems": [_problem(finding, [], []) for finding in report.findings],
        "remedies": _offered(remedies_for_all(report.findings)),
        "groups": [],
        "hands": [{"name": name, "condition": hand.condition} for name, hand in shown.hands.items()],
        "plans": [],
        "charts": {},
        "decks": [{"title": each.who or each.path, "status": each.status, "review": each.review} for each in reports],
        "changes": [],
        "left_out": [],
    }
    if deck is None or rules is None:
        return view
    cards, game = rules.cards, rules.format.game
    faulty = set(map(cards.identity, report.faulty_cards()))
    lines: defaultdict[tuple[Section | None, CardRef], set[int]] = defaultdict(set)
    for ref, section, line in deck.placed():
        lines[section, cards.identity(ref)] |= {line} - {0}

    def tile(ref: CardRef, copies: int, section: Section | None) -> documents.Tile:
        card = cards.by_ref[ref]
        return {
            **_copies(ref, copies, cards),
            "card": found_card(card, rules.standing(card)) if card else None,
            "lines": sorted(lines[section, ref]) if has_lines else [],
            "faulty": ref in faulty,
        }

    in_play = without_starting_skills(deck, cards) if game.has_skills else deck
    skills = starting_skills(deck, cards) if game.has_skills or deck.skill else ()
    view["rules"] = {
        "fixed_day": rules.summary.is_fixed_day,
        "upcoming": rules.upcoming.effective if rules.upcoming else None,
        "points": rules.format.points,
        "has_skills": game.has_skills,
        "going_first": rules.opening_hands.going_first,
        "going_second": rules.opening_hands.going_second,
    }
    view["sections"] = [
        {
            "section": section,
            "count": report.counts[section],
            "least": rules.sizes[section].min,
            "most": rules.sizes[section].most,
            "tiles": [tile(row.ref, row.copies, section) for row in rows(in_play, section, cards)],
        }
        for section in SECTIONS
    ]
    view["skills"] = [{**tile(cards.identity(ref), 1, section), "section": section} for ref, section in skills]
    view["lines"] = _read_lines(deck, cards) if has_lines else []
    view["problems"] = [
        _problem(finding, [str(cards.identity(ref)) for ref in finding.refs], remedies_for(finding, deck, cards))
        for finding in report.findings
    ]
    view["groups"] = [{"name": name, "cards": _mentioned(members, cards)} for name, members in deck.groups.items()]
    facts = [finding.facts for finding in report.findings]
    view["plans"] = [
        {
            "name": name,
            "outgoing": _mentioned(plan.outgoing, cards),
            "incoming": _mentioned(plan.incoming, cards),
            "faults": [str(each.fault) for each in facts if isinstance(each, FaultyPlan) and each.plan == name],
        }
        for name, plan in deck.siding.items()
    ]
    view["charts"] = make_up(in_play, cards)
    return view


def _problem(finding: Finding, refs: Iterable[str], remedies: Iterable[Remedy]) -> documents.Problem:
    return {
        **finding.to_dict(),
        "message": finding.words,
        "notice": finding.notice,
        "format": finding.facts.format if isinstance(finding.facts, LooksLike) else None,
        "refs": list(dict.fromkeys(refs)),
        "remedies": _offered(remedies),
    }


def _offered(remedies: Iterable[Remedy]) -> list[documents.Remedy]:
    return [{"id": remedy.id, "label": remedy.label} for remedy in remedies]


def _copies(ref: CardRef, copies: int, cards: CardIndex) -> documents.RefCopies:
    return {"ref": str(cards.identity(ref)), "name": as_typed(cards.label(ref)), "copies": copies}


def _mentioned(mentions: Iterable[Mention], cards: CardIndex) -> list[documents.RefCopies]:
    return [_copies(mention.ref, mention.copies, cards) for mention in mentions]


def _read_lines(deck: Deck, cards: CardIndex) -> list[documents.ReadLine]:
    """Every line that is not blank."""
    held: defaultdict[int, Counter[tuple[CardRef, Section]]] = defaultdict(Counter)
    for ref, section, line in deck.placed():
        held[line][ref, section] += 1
    roles: dict[int, documents.LineRole] = dict.fromkeys(deck.heading_lines.values(), "heading")
    roles |= dict.fromkeys(held, "cards")
    roles |= {note.line: "guessed" for note in deck.notes if isinstance(note, _GUESSES)}
    for note in deck.notes:
        if isinstance(note, notes.SkippedText):
            roles |= dict.fromkeys(note.lines, "passed-over")
        elif isinstance(note, notes.UnreadText) or (isinstance(note, Doubt) and note.reading.added):
            roles[note.line] = "passed-over"
    roles |= {line: "unknown" for ref, _, line in deck.placed() if cards.by_ref[ref] is None}
    text, remedies = Lines(deck.source), remedies_by_line(deck, cards)
    roles |= {line: "passed-over" for line in range(1, len(text) + 1) if _has_entry_in_comment(text[line], cards)}
    return [
        {
            "line": line,
            "role": roles.get(line, "other"),
            "cards": [{**_copies(ref, n, cards), "section": section} for (ref, section), n in held[line].items()],
            "remedies": _offered(remedies.get(line, ())),
        }
        for line in range(1, len(text) + 1)
        if text[line].strip()
    ]


def _has_entry_in_comment(line: str, cards: CardIndex) -> bool:
    comment = split_comment(f" {line}", cards)[1].lstrip("#/- ")
    return re.match(r"[1-3]x? ", comment) is not None and cards.entries[comment].known
