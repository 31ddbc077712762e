"""Rules with the user's files taken in, for an event's file and for a server that may open none."""

from deckcheck.batch.resolver import NO_DECK, RulesResolver
from deckcheck.support.source import Source
from deckcheck.workspace.options import FormatOptions


def rules_as_values(resolver: RulesResolver) -> FormatOptions:
    """The rules in force, the configuration's say included, with each of their files as a Source."""
    rules, request, files = resolver.judge_for(NO_DECK).rules, resolver.request_for(NO_DECK), resolver.catalog.files
    lists = rules.house_lists.files if rules.house_lists else [request.banlist]
    names = dict.fromkeys(name for name in (*rules.format.files, *lists) if name)
    return FormatOptions(
        format=request.format or rules.format.name,
        date=request.date,
        banlist=request.banlist,
        banlist_name=request.banlist_name,
        points=request.points,
        files=[Source(name, files.data(name)) for name in names],
    )
