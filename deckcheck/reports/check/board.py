"""A run as the judges' board shows it: a head, and a row for each entrant."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, cast

from deckcheck.batch.run import Run
from deckcheck.cards.lookup import NoSuchCard
from deckcheck.decks.players import split_name, words_in
from deckcheck.decks.skills import with_skills_in_main
from deckcheck.events.entrants import Entrant, entrants_of
from deckcheck.formats.games.table import GAMES
from deckcheck.reports.check.board_cards import CardCodes, codes_in
from deckcheck.reports.check.board_keys import file_of, keys_of
from deckcheck.reports.paths import short_path
from deckcheck.rules.finding import Finding
from deckcheck.rules.report import Report, Verdict
from deckcheck.support.language import ENGLISH, Language
from deckcheck.support.wording import printable

if TYPE_CHECKING:
    from deckcheck.support.board_documents import (
        Board,
        BoardCard,
        BoardChart,
        BoardFinding,
        BoardHead,
        BoardList,
        BoardRow,
        RowStanding,
    )

_MOST_PROBLEMS, _MOST_PLAYED, _MOST_LINES, _MOST_GUESSES = 8, 15, 12, 5
_BROKEN_BY_A_NEW_LIST = "new-list"


def board_of(run: Run, language: Language = ENGLISH) -> "Board":
    """The run's board. The rows are in the order of `entrants_of`, and so are the lists of each."""
    entrants = entrants_of(run.reports, run.roster)
    lists = _Lists(run, language)
    rows = [_row(entrant, key, lists) for entrant, key in zip(entrants, keys_of(entrants), strict=True)]
    return {"head": _head(run, entrants, lists), "rows": rows, "names": lists.names}


def names_for(rows: "Iterable[BoardRow]", names: "Mapping[str, BoardCard]") -> "dict[str, BoardCard]":
    """The part of a board's `names` that these rows need."""
    decks = (each["cards"] for row in rows for each in row["lists"])
    return {code: names[code] for cards in decks if cards for code in codes_in(cards)}


class _Lists:
    """Makes the lists of one board, and gathers their cards."""

    def __init__(self, run: Run, language: Language) -> None:
        self.language = language
        self.names: dict[str, BoardCard] = {}
        self.played: Counter[str] = Counter()
        self._codes = {game: CardCodes(cards, self.names, language) for game, cards in run.cards.items()}

    def make(self, report: Report) -> "BoardList":
        made: BoardList = {
            "path": printable(report.path),
            "short_path": printable(short_path(report.path)),
            "file": printable(file_of(report.path)),
            "title": _text(report.deck_name, 80) if report.deck_name != report.player else None,
            "receipt": report.receipt,
            "verdict": report.verdict.value,
            "rules": printable(self.language(report.rules)) if report.rules else None,
            "points": report.points,
            "findings": [_finding(finding, self.language) for finding in report.findings],
            "cards": None,
            "faulty": [],
        }
        if report.deck is not None and report.rules is not None:
            codes = self._codes[report.rules.game]
            has_skills = GAMES[report.rules.game].has_skills
            deck = with_skills_in_main(report.deck, codes.cards) if has_skills else report.deck
            made["cards"], held = codes.of_deck(deck)
            self.played.update(held)
            if report.findings and (faulty := report.faulty_cards()):
                refs = (ref for ref in set(deck.everything()) if ref in faulty or codes.cards.identity(ref) in faulty)
                made["faulty"] = sorted({codes[ref] for ref in refs})
        return made


def _finding(finding: Finding, language: Language) -> "BoardFinding":
    unknown = getattr(finding.facts, "unknown", None)
    return {
        "rule": finding.rule,
        "severity": finding.severity,
        "message": printable(finding.message_in(language)),
        "certain": finding.certain,
        "lines": list(finding.lines[:_MOST_LINES]),
        "typed": printable(str(unknown.typed)) if isinstance(unknown, NoSuchCard) else None,
    }


def _row(entrant: Entrant, key: str, lists: _Lists) -> "BoardRow":
    player = entrant.player
    standing = Verdict.NEEDS_REVIEW if entrant.standing is Verdict.LEGAL and entrant.is_doubtful else entrant.standing
    team = next(filter(None, (report.details.get("team") for report in entrant.reports)), None)
    perhaps = getattr(entrant.missing.facts, "perhaps", ()) if entrant.missing else ()
    return {
        "key": key,
        "player": _text(player.name if player.name or entrant.reports else player.email, 120),
        "player_id": _text(player.player_id, 40),
        "team": _text(team, 80),
        "sort_name": _sort_name(entrant),
        "standing": cast("RowStanding", str(standing)),
        "unregistered": entrant.is_unregistered,
        "lists": [lists.make(report) for report in entrant.reports],
        "perhaps": [printable(path) for path in perhaps[:_MOST_GUESSES]],
        "superseded": [printable(entry.path) for entry in entrant.superseded],
    }


def _sort_name(entrant: Entrant) -> str:
    """A text to sort by: the surname first. Entries with no name come last, by path. Numbers sort as numbers."""
    name = entrant.player.name
    first, last = split_name(name or "", entrant.player.surname)
    words = [*words_in(last), "", *words_in(first)] if name else words_in("".join(r.path for r in entrant.reports))
    return " ".join(["a" if name else "b", *(word.zfill(12) if word.isdecimal() else word for word in words)])


def _head(run: Run, entrants: Sequence[Entrant], lists: _Lists) -> "BoardHead":
    totals, language = run.totals(), lists.language
    used = dict.fromkeys(report.rules for report in run.reports if report.rules)
    played = sorted(lists.played.items(), key=lambda pair: (-pair[1], lists.names[pair[0]]["name"]))[:_MOST_PLAYED]
    return {
        "figures": {
            "decks": len(run.reports),
            "legal": totals["legal"],
            "illegal": totals["illegal"],
            "review": run.needing_review(),
            "unreadable": totals["unreadable"],
            "registered": len(run.roster.entries) if run.roster else None,
            "missing": len(run.missing),
            "unregistered": len(run.roster.unregistered) if run.roster else 0,
            "dropped": len(run.dropped),
            "doubtful": sum(entrant.is_doubtful for entrant in entrants),
            "broken": sum(any(f.rule == _BROKEN_BY_A_NEW_LIST for f in report.findings) for report in run.reports),
        },
        "rules": [
            {"rules": printable(language(rules)), "decks": count} for rules, count in run.rulesets().most_common()
        ],
        "cards_as_of": next((rules.cards_as_of for rules in used), None),
        "lists_confirmed": {rules.series: rules.lists_confirmed for rules in used if rules.series},
        "warnings": [
            {"rule": warning.rule, "message": printable(warning.message_in(language))} for warning in run.warnings
        ],
        "problems": _chart(
            [(language(each), n) for each, n in run.commonest_problems(_MOST_PROBLEMS)],
            totals["illegal"] + totals["unreadable"],
        ),
        "most_played": _chart(
            [(lists.names[code].get("local_name", lists.names[code]["name"]), count) for code, count in played],
            sum(report.deck is not None for report in run.reports),
        ),
        "passed_over": [printable(path) for path in run.passed_over],
    }


def _chart(bars: Iterable[tuple[str, int]], whole: int) -> "BoardChart":
    return {"bars": [{"label": printable(label), "decks": count} for label, count in bars], "whole": whole}


def _text(text: str | None, longest: int) -> str | None:
    if not text:
        return None
    return printable(text if len(text) <= longest else f"{text[:longest]}…")
