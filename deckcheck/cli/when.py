"""when."""

from collections.abc import Iterator

from deckcheck.cli.session import DeckPath, Json, Session, with_session
from deckcheck.cli.terminal import answer
from deckcheck.reports.check.json_report import finding_json
from deckcheck.reports.check.outputs import short_path
from deckcheck.rules.finding import errors_in
from deckcheck.rules.judge import judge
from deckcheck.rules.timeline import legal_ranges


@with_session
def when(session: Session, path: DeckPath, as_json: Json = False) -> None:
    """Show the ranges of dates in which a deck is legal, and what ends each."""
    deck = session.deck(path)
    choice = session.choice(deck)._replace(date=None)
    ranges = legal_ranges(deck, choice, session.catalog)
    now = session.catalog.ruleset(choice)
    obstacles = [] if ranges else errors_in(judge(deck, now).findings)

    def lines() -> Iterator[str]:
        yield f"{short_path(path)} is {'legal' if ranges else 'never legal'} in {now.format.name}:"
        for first, last, ended_by in ranges:
            if now.format.date:
                yield f"  always, since the format is fixed at {first}"
            else:
                yield f"  {first} to {last}, ended by:" if last else f"  {first} onward"
            yield from (f"    {finding.rule}: {finding.message}" for finding in ended_by)
        yield from (f"  on {now.day}, {finding.rule}: {finding.message}" for finding in obstacles)

    spans = [{"from": first, "to": last, "ended_by": list(map(finding_json, why))} for first, last, why in ranges]
    document = {"format": now.format.name, "ranges": spans, "obstacles": list(map(finding_json, obstacles))}
    answer(as_json, document, lines(), session.warnings(now, deck))
