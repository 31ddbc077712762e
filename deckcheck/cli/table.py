"""The table of commands. A command's module is imported only when it is needed, which keeps start-up short."""

from collections.abc import Callable

import typer

COMMANDS_BY_JOB = {
    "Use the app": ("serve",),
    "Check decks": ("check", "when", "side", "sheet", "event"),
    "Build a deck": ("build", "new", "add", "remove", "move", "group", "skill", "fix", "convert"),
    "Study and test a deck": ("show", "diff", "draw", "odds", "tune", "play", "need", "picture"),
    "Find cards for a deck": ("suggest", "meta", "bridges"),
    "Look things up": ("card", "search", "banlist", "formats", "rule"),
    "Set up": ("update", "lsp", "schema"),
}
COMMANDS = tuple(name for names in COMMANDS_BY_JOB.values() for name in names)


def command_named(name: str) -> Callable[..., None] | typer.Typer | None:
    # fmt: off
    if name == "check": from deckcheck.cli.check import check; return check
    if name == "update": from deckcheck.cli.update import update; return update
    if name == "lsp": from deckcheck.cli.lsp import lsp; return lsp
    if name == "formats": from deckcheck.cli.reference import formats; return formats
    if name == "rule": from deckcheck.cli.reference import rule; return rule
    if name == "schema": from deckcheck.cli.reference import schema; return schema
    if name == "banlist": from deckcheck.cli.banlist import banlist; return banlist
    if name == "when": from deckcheck.cli.when import when; return when
    if name == "card": from deckcheck.cli.cards import card; return card
    if name == "search": from deckcheck.cli.cards import search; return search
    if name == "convert": from deckcheck.cli.convert import convert; return convert
    if name == "new": from deckcheck.cli.edit import new; return new
    if name == "add": from deckcheck.cli.edit import add; return add
    if name == "remove": from deckcheck.cli.edit import remove; return remove
    if name == "move": from deckcheck.cli.edit import move; return move
    if name == "fix": from deckcheck.cli.edit import fix; return fix
    if name == "build": from deckcheck.cli.edit import build; return build
    if name == "show": from deckcheck.cli.study import show; return show
    if name == "diff": from deckcheck.cli.study import diff; return diff
    if name == "draw": from deckcheck.cli.hands import draw; return draw
    if name == "odds": from deckcheck.cli.hands import odds; return odds
    if name == "tune": from deckcheck.cli.hands import tune; return tune
    if name == "group": from deckcheck.cli.edit import group; return group
    if name == "skill": from deckcheck.cli.edit import skill; return skill
    if name == "suggest": from deckcheck.cli.suggesting import suggest; return suggest
    if name == "meta": from deckcheck.cli.suggesting import meta; return meta
    if name == "bridges": from deckcheck.cli.suggesting import bridges; return bridges
    if name == "need": from deckcheck.cli.sharing import need; return need
    if name == "picture": from deckcheck.cli.sharing import picture; return picture
    if name == "play": from deckcheck.cli.play import play; return play
    if name == "side": from deckcheck.cli.check import side; return side
    if name == "sheet": from deckcheck.cli.sheet import sheet; return sheet
    if name == "event": from deckcheck.cli.event import event; return event
    if name == "serve": from deckcheck.cli.serve import serve; return serve
    # fmt: on
    return None
