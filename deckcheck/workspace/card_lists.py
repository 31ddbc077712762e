"""Adds to reports the cards of their decks."""

from deckcheck.cards.card_table import CardTable
from deckcheck.decks.contents import DeckCards, deck_cards
from deckcheck.formats.games.table import GAMES
from deckcheck.rules.report import Report
from deckcheck.workspace.checking import CheckRun


def report_with_cards(report: Report, cards: CardTable | None) -> Report:
    """The report with its `cards`. An unreadable deck gets empty sections."""
    if report.deck is None or report.rules is None or cards is None:
        return report._replace(cards=DeckCards())
    return report._replace(cards=deck_cards(report.deck, cards, GAMES[report.rules.game].has_skills))


def run_with_cards(run: CheckRun) -> CheckRun:
    """The run, which must have kept its decks, with each report's `cards`."""
    reports = [report_with_cards(each, run.cards.get(each.rules.game) if each.rules else None) for each in run.reports]
    return run._replace(reports=reports)
