"""A Yu-Gi-Oh! deck builder and ban-list validator. docs/python.md describes the API."""

from importlib import import_module
from typing import TYPE_CHECKING

from deckcheck.support.version import __version__ as __version__

if TYPE_CHECKING:
    from deckcheck.analysis.statistics import Difference as Difference
    from deckcheck.analysis.statistics import Row as Row
    from deckcheck.analysis.timeline import LegalRange as LegalRange
    from deckcheck.api import check as check
    from deckcheck.api import check_siding as check_siding
    from deckcheck.api import dump_deck as dump_deck
    from deckcheck.api import find_card as find_card
    from deckcheck.api import load_deck as load_deck
    from deckcheck.api import odds as odds
    from deckcheck.api import parse_deck as parse_deck
    from deckcheck.api import update as update
    from deckcheck.api import when as when
    from deckcheck.cards.card import Card as Card
    from deckcheck.cards.card_table import CardTable as CardTable
    from deckcheck.cards.playing import Part as Part
    from deckcheck.cards.playing import Playing as Playing
    from deckcheck.cards.printed import CardText as CardText
    from deckcheck.cards.printed import Markings as Markings
    from deckcheck.cards.query import Query as Query
    from deckcheck.cards.search import Matches as Matches
    from deckcheck.cards.unsure import UnsureName as UnsureName
    from deckcheck.decks.contents import CardCopies as CardCopies
    from deckcheck.decks.contents import DeckCards as DeckCards
    from deckcheck.decks.deck import Deck as Deck
    from deckcheck.decks.deck import Mention as Mention
    from deckcheck.decks.deck import NamedHand as NamedHand
    from deckcheck.decks.deck import Plan as Plan
    from deckcheck.decks.notes import Note as Note
    from deckcheck.decks.spans import Span as Span
    from deckcheck.duel.combo import Combo as Combo
    from deckcheck.duel.duel import Duel as Duel
    from deckcheck.duel.move import Move as Move
    from deckcheck.duel.move import MoveRefused as MoveRefused
    from deckcheck.duel.script import Playthrough as Playthrough
    from deckcheck.duel.script import Refused as Refused
    from deckcheck.duel.state import Attack as Attack
    from deckcheck.duel.state import DuelState as DuelState
    from deckcheck.duel.state import Lineup as Lineup
    from deckcheck.duel.state import Link as Link
    from deckcheck.duel.state import Piece as Piece
    from deckcheck.duel.state import Seat as Seat
    from deckcheck.duel.state import Setup as Setup
    from deckcheck.duel.state import TableCard as TableCard
    from deckcheck.events.result import Player as Player
    from deckcheck.events.result import RosterResult as RosterResult
    from deckcheck.events.result import Superseded as Superseded
    from deckcheck.formats.changes import ListChange as ListChange
    from deckcheck.formats.format import OpeningHands as OpeningHands
    from deckcheck.formats.games.game import ListSeries as ListSeries
    from deckcheck.formats.games.game import Region as Region
    from deckcheck.formats.ruleset import Ruleset as Ruleset
    from deckcheck.formats.ruleset import RulesSummary as RulesSummary
    from deckcheck.formats.standing import Standing as Standing
    from deckcheck.rules.finding import Facts as Facts
    from deckcheck.rules.finding import Finding as Finding
    from deckcheck.rules.finding import FixStep as FixStep
    from deckcheck.rules.points import Cost as Cost
    from deckcheck.rules.report import Report as Report
    from deckcheck.rules.report import Verdict as Verdict
    from deckcheck.rules.rule import Example as Example
    from deckcheck.rules.rule import RuleDescription as RuleDescription
    from deckcheck.sources.outcome import CardChange as CardChange
    from deckcheck.sources.outcome import NewList as NewList
    from deckcheck.sources.outcome import SourceOutcome as SourceOutcome
    from deckcheck.sources.outcome import UpdateResult as UpdateResult
    from deckcheck.support import documents as documents
    from deckcheck.support.errors import DeckcheckError as DeckcheckError
    from deckcheck.support.errors import DeckError as DeckError
    from deckcheck.support.errors import DeskRefusal as DeskRefusal
    from deckcheck.support.errors import EditRefused as EditRefused
    from deckcheck.support.errors import FileChanged as FileChanged
    from deckcheck.support.errors import FormatError as FormatError
    from deckcheck.support.errors import InputError as InputError
    from deckcheck.support.errors import SourceError as SourceError
    from deckcheck.support.language import Language as Language
    from deckcheck.support.origin import Origin as Origin
    from deckcheck.support.source import Source as Source
    from deckcheck.workspace.buffers.buffer import Buffer as Buffer
    from deckcheck.workspace.buffers.buffer import Problem as Problem
    from deckcheck.workspace.buffers.buffer import QuickFix as QuickFix
    from deckcheck.workspace.cards import CardPage as CardPage
    from deckcheck.workspace.cards import SearchResult as SearchResult
    from deckcheck.workspace.cards import StatusChange as StatusChange
    from deckcheck.workspace.checking import CheckRun as CheckRun
    from deckcheck.workspace.converting import Conversion as Conversion
    from deckcheck.workspace.editing import EditResult as EditResult
    from deckcheck.workspace.editor import DeckEditor as DeckEditor
    from deckcheck.workspace.event.event import Event as Event
    from deckcheck.workspace.event.handing_in import ListRefused as ListRefused
    from deckcheck.workspace.event.importing import Imported as Imported
    from deckcheck.workspace.event.making_rulings import Ruling as Ruling
    from deckcheck.workspace.event.settings import NewEvent as NewEvent
    from deckcheck.workspace.folders import ConvertedDeck as ConvertedDeck
    from deckcheck.workspace.folders import ConvertedDecks as ConvertedDecks
    from deckcheck.workspace.folders import FixedDecks as FixedDecks
    from deckcheck.workspace.hands import GroupOdds as GroupOdds
    from deckcheck.workspace.hands import Hands as Hands
    from deckcheck.workspace.hands import Odds as Odds
    from deckcheck.workspace.hands import OddsReport as OddsReport
    from deckcheck.workspace.lists import DatedList as DatedList
    from deckcheck.workspace.lists import DeckImpact as DeckImpact
    from deckcheck.workspace.lists import ListContents as ListContents
    from deckcheck.workspace.lists import ListDifferences as ListDifferences
    from deckcheck.workspace.lists import ListIndex as ListIndex
    from deckcheck.workspace.meta import CardUsage as CardUsage
    from deckcheck.workspace.meta import Meta as Meta
    from deckcheck.workspace.meta import NamedDeck as NamedDeck
    from deckcheck.workspace.pictures import Picture as Picture
    from deckcheck.workspace.piles import UnreadableDeck as UnreadableDeck
    from deckcheck.workspace.reference import FormatDescription as FormatDescription
    from deckcheck.workspace.reference import FormatList as FormatList
    from deckcheck.workspace.reference import RuleList as RuleList
    from deckcheck.workspace.sheets import Sheets as Sheets
    from deckcheck.workspace.shopping import ShoppingList as ShoppingList
    from deckcheck.workspace.studying import DeckDifferences as DeckDifferences
    from deckcheck.workspace.studying import DeckSummary as DeckSummary
    from deckcheck.workspace.studying import Timeline as Timeline
    from deckcheck.workspace.suggesting import Bridges as Bridges
    from deckcheck.workspace.suggesting import Suggestion as Suggestion
    from deckcheck.workspace.suggesting import Suggestions as Suggestions
    from deckcheck.workspace.tuning import Choice as Choice
    from deckcheck.workspace.tuning import Tuning as Tuning
    from deckcheck.workspace.updating import DataSet as DataSet
    from deckcheck.workspace.updating import DataStatus as DataStatus
    from deckcheck.workspace.updating import ListsHeld as ListsHeld
    from deckcheck.workspace.viewing import DeckView as DeckView
    from deckcheck.workspace.workspace import Workspace as Workspace
else:
    # The same names, each imported on first use, so that no caller pays for what it does not use.
    _NAMES = {
        "analysis.statistics": "Difference Row",
        "analysis.timeline": "LegalRange",
        "api": "check check_siding dump_deck find_card load_deck odds parse_deck update when",
        "cards.card": "Card",
        "cards.card_table": "CardTable",
        "cards.playing": "Part Playing",
        "cards.printed": "CardText Markings",
        "cards.query": "Query",
        "cards.search": "Matches",
        "cards.unsure": "UnsureName",
        "decks.contents": "CardCopies DeckCards",
        "decks.deck": "Deck Mention NamedHand Plan",
        "decks.notes": "Note",
        "decks.spans": "Span",
        "duel.combo": "Combo",
        "duel.duel": "Duel",
        "duel.move": "Move MoveRefused",
        "duel.script": "Playthrough Refused",
        "duel.state": "Attack DuelState Lineup Link Piece Seat Setup TableCard",
        "events.result": "Player RosterResult Superseded",
        "formats.changes": "ListChange",
        "formats.format": "OpeningHands",
        "formats.games.game": "ListSeries Region",
        "formats.ruleset": "Ruleset RulesSummary",
        "formats.standing": "Standing",
        "rules.finding": "Facts Finding FixStep",
        "rules.points": "Cost",
        "rules.report": "Report Verdict",
        "rules.rule": "Example RuleDescription",
        "sources.outcome": "CardChange NewList SourceOutcome UpdateResult",
        "support.errors": (
            "DeckcheckError DeckError DeskRefusal EditRefused FileChanged FormatError InputError SourceError"
        ),
        "support.language": "Language",
        "support.origin": "Origin",
        "support.source": "Source",
        "workspace.buffers.buffer": "Buffer Problem QuickFix",
        "workspace.cards": "CardPage SearchResult StatusChange",
        "workspace.checking": "CheckRun",
        "workspace.converting": "Conversion",
        "workspace.editing": "EditResult",
        "workspace.editor": "DeckEditor",
        "workspace.event.event": "Event",
        "workspace.event.handing_in": "ListRefused",
        "workspace.event.importing": "Imported",
        "workspace.event.making_rulings": "Ruling",
        "workspace.event.settings": "NewEvent",
        "workspace.folders": "ConvertedDeck ConvertedDecks FixedDecks",
        "workspace.hands": "GroupOdds Hands Odds OddsReport",
        "workspace.lists": "DatedList DeckImpact ListContents ListDifferences ListIndex",
        "workspace.meta": "CardUsage Meta NamedDeck",
        "workspace.piles": "UnreadableDeck",
        "workspace.suggesting": "Bridges Suggestion Suggestions",
        "workspace.pictures": "Picture",
        "workspace.reference": "FormatDescription FormatList RuleList",
        "workspace.sheets": "Sheets",
        "workspace.shopping": "ShoppingList",
        "workspace.studying": "DeckDifferences DeckSummary Timeline",
        "workspace.tuning": "Choice Tuning",
        "workspace.updating": "DataSet DataStatus ListsHeld",
        "workspace.viewing": "DeckView",
        "workspace.workspace": "Workspace",
    }
    _MODULES = {name: module for module, names in _NAMES.items() for name in names.split()}
    __all__ = sorted([*_MODULES, "__version__", "documents"])

    def __getattr__(name: str) -> object:
        if name == "documents":
            return import_module("deckcheck.support.documents")
        if name not in _MODULES:
            raise AttributeError(f"module 'deckcheck' has no attribute '{name}'")
        return getattr(import_module(f"deckcheck.{_MODULES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__
