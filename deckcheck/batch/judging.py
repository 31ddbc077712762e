"""Judges many files. One that cannot be read does not stop the others."""

from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial

from deckcheck.batch.file_judge import Cell, FileJudge, Later, Outcome
from deckcheck.batch.resolver import RulesResolver
from deckcheck.batch.run import Run
from deckcheck.events.result import Roster
from deckcheck.intake.discovery import Candidate
from deckcheck.rules.entries import EntryGroup, JudgedEntry, JudgeOptions
from deckcheck.rules.reporting import reports_on
from deckcheck.support.parallel import parallel_map


def judge_all(
    candidates: Sequence[Candidate],
    resolver: RulesResolver,
    options: JudgeOptions,
    roster: Roster | None = None,
    processes: int = 1,
    progress: Callable[[int], None] = lambda done: None,
) -> Run:
    """Judges each entry alone, and then all of them together. The configuration can add to `options`."""
    entries, passed_over = judge_entries(candidates, resolver, options, processes, progress, roster)
    group, result = EntryGroup(entries), None
    if roster or any(entry.is_row for entry in group.entries):
        from deckcheck.events.assigning import assign_to_roster, compare_rows

        group, result = assign_to_roster(group.entries, roster) if roster else (compare_rows(group.entries), None)
    return Run.of(reports_on(group), passed_over, resolver.catalog)._replace(roster=result)


def judge_entries(
    candidates: Sequence[Candidate],
    resolver: RulesResolver,
    options: JudgeOptions,
    processes: int = 1,
    progress: Callable[[int], None] = lambda done: None,
    roster: Roster | None = None,
) -> tuple[list[JudgedEntry], list[str]]:
    """Each entry as judged alone, before any is given to a registered player, and the paths that were passed over.

    An uploaded file has taken the place of the link to it. The roster only lends its names to that pairing.
    """
    for_helper = partial(FileJudge, resolver, options)
    with closing(FileJudge(resolver, options)) as judge:
        files = parallel_map(judge, candidates, processes, for_helper, progress)
        outcomes: list[Outcome | Later] = [outcome for found, _ in files for outcome in found]
        if any(isinstance(each, Cell) and each.text.question is not None for each in outcomes):
            from deckcheck.batch.uploads import with_uploads_paired

            outcomes = with_uploads_paired(candidates, [found for found, _ in files], roster)
        # A second pass reads the cells that the files turned out to hold, and the uploads that those link to.
        waiting = [outcome for outcome in outcomes if isinstance(outcome, Later)]
        later = parallel_map(judge, waiting, processes, for_helper, lambda done: None)
    resolver.lists_wanted = resolver.lists_wanted.union(*{wanted for _, wanted in (*files, *later)})
    in_turn = (found for found, _ in later)
    done = [own for each in outcomes for own in (next(in_turn) if isinstance(each, Later) else [each])]
    return [each for each in done if isinstance(each, JudgedEntry)], [each for each in done if isinstance(each, str)]
