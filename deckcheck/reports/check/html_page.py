"""One self-contained page for the judges' table.

Verdicts and findings are in the markup, so they read and print without scripts. Deck lists travel as
compact JSON and are drawn when a deck is opened, which keeps thousands of decks quick.
"""

import base64
import hashlib
from collections import Counter
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from deckcheck.analysis.statistics import rows
from deckcheck.batch.run import Run
from deckcheck.cards.card import SECTIONS
from deckcheck.reports.check.output import RenderOptions
from deckcheck.reports.paths import short_path
from deckcheck.rules.report import Report
from deckcheck.support.version import __version__
from deckcheck.support.wording import plural, printable

_TEMPLATES = Path(__file__).with_name("templates")
_ORDER = {"unreadable": 0, "illegal": 1, "legal": 2}
_MOST_PLAYED = 15


def render(run: Run, options: RenderOptions) -> str:
    reports = sorted(run.reports, key=lambda report: (_ORDER[report.status], not report.findings))
    names: dict[str, int] = {}
    lists = [_deck_list(report, run, names) for report in reports]
    played = Counter(number for deck in lists for number in {row[0] for section in deck for row in section})
    by_number = list(names)
    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"printable": printable, "short_path": short_path, "plural": plural}
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    script = (_TEMPLATES / "report.js").read_text(encoding="utf-8")
    used = dict.fromkeys(report.rules for report in reports if report.rules)
    return environment.get_template("report.html").render(
        run=run,
        reports=reports,
        data={"names": by_number, "decks": lists},
        most_played=[(by_number[number], count) for number, count in played.most_common(_MOST_PLAYED)],
        readable=sum(report.deck is not None for report in reports),
        cards_as_of=next((rules.cards_as_of for rules in used), None),
        confirmed={rules.series: rules.lists_confirmed for rules in used if rules.series},
        style=(_TEMPLATES / "report.css").read_text(encoding="utf-8"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        version=__version__,
    )


def _deck_list(report: Report, run: Run, names: dict[str, int]) -> list[list[list[int]]]:
    """For each section, rows of a number in `names`, the copies, and 1 if the card is at fault."""
    if report.deck is None or report.rules is None:
        return []
    cards = run.cards[report.rules.game]
    faulty = set(map(cards.identity, report.faulty_cards() & cards.by_ref.keys()))
    return [
        [
            [names.setdefault(printable(row.name[:200]), len(names)), row.copies, int(row.ref in faulty)]
            for row in rows(report.deck, section, cards)
        ]
        for section in SECTIONS
    ]
