"""when."""

from collections.abc import Iterator

from deckcheck.cli.session import DeckPath, Json, Session, with_reading_session
from deckcheck.reports.paths import short_path


@with_reading_session
def when(session: Session, path: DeckPath, as_json: Json = False) -> None:
    """Show the ranges of dates in which a deck is legal, and what ends each."""
    found = session.workspace.when(session.deck(path), **session.rules)
    ranges, obstacles, now, warnings = found

    def lines() -> Iterator[str]:
        yield f"{short_path(path)} is {'legal' if ranges else 'never legal'} in {now.format}:"
        for first, last, ended_by in ranges:
            if now.is_fixed_day and first == now.day:
                yield f"  always, since the format is fixed at {first}"
            else:
                yield f"  {first} to {last}, ended by:" if last else f"  {first} onward"
            yield from (f"    {finding.rule}: {finding.message_in(session.language)}" for finding in ended_by)
        yield from (f"  on {now.day}, {finding.rule}: {finding.message_in(session.language)}" for finding in obstacles)

    session.voice.answer(as_json, found, lines(), warnings)
