"""The table of commands. A command's module is imported only when it is needed, which keeps start-up short."""

import os
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup, TyperOption

from deckcheck.cli.crash import CRASHED, report_crash
from deckcheck.cli.terminal import complain, write
from deckcheck.support.errors import DeckcheckError, EditRefused
from deckcheck.support.version import __version__
from deckcheck.support.wording import printable, unknown_choice

COMMANDS = {
    "check": "check",
    "update": "update",
    "formats": "formats",
    "banlist": "banlist",
    "when": "when",
    "card": "cards",
    "search": "cards",
    "convert": "convert",
    "new": "edit",
    "add": "edit",
    "remove": "edit",
    "move": "edit",
    "fix": "edit",
    "build": "edit",
    "show": "study",
    "diff": "study",
    "draw": "hands",
    "odds": "hands",
    "side": "check",
    "sheet": "sheet",
}


def _go_offline(context: Any, option: Any, given: bool) -> None:
    if given:
        os.environ["DECKCHECK_OFFLINE"] = "1"


def _add_offline_option(command: Any) -> None:
    option = TyperOption(
        param_decls=["--offline"],
        is_flag=True,
        expose_value=False,
        callback=_go_offline,
        help="Make no network request.",
    )
    command.params.append(option)
    for subcommand in getattr(command, "commands", {}).values():
        _add_offline_option(subcommand)


class _Commands(TyperGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in COMMANDS:
            if not ctx.resilient_parsing:
                ctx.fail(unknown_choice("command", cmd_name, COMMANDS))
            return None
        target = getattr(import_module(f"deckcheck.cli.{COMMANDS[cmd_name]}"), cmd_name)
        if not isinstance(target, typer.Typer):
            function, target = target, typer.Typer(add_completion=False, rich_markup_mode=None)
            target.command(cmd_name)(function)
        command = typer.main.get_command(target)
        _add_offline_option(command)
        return command

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except EditRefused as error:
            complain(f"refused: {error} Nothing was changed.")
            raise typer.Exit(1) from error
        except DeckcheckError as error:
            complain(f"error: {error}")
            raise typer.Exit(2) from error
        except typer.TyperException as error:
            # A shell glob can pass an entrant's file name as an option.
            error.message = "\n".join(map(printable, error.message.split("\n")))
            raise
        except (typer.Exit, typer.Abort):
            raise
        except Exception as error:
            # Typer would turn some of these, such as an EOFError, into status 1.
            report_crash(error)
            raise typer.Exit(CRASHED) from error


app = typer.Typer(cls=_Commands, rich_markup_mode=None, pretty_exceptions_enable=False, no_args_is_help=True)


def _show_version(asked: bool) -> None:
    if asked:
        write(f"deckcheck {__version__}\n")
        raise typer.Exit


@app.callback(context_settings={"help_option_names": ["-h", "--help"]})
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
    offline: Annotated[bool, typer.Option("--offline", help="Make no network request.")] = False,
) -> None:
    """Check and build Yu-Gi-Oh! decks.

    Exit status: 0 legal or done, 1 illegal or refused by a rule, 2 the job could not be done.
    """
    _go_offline(None, None, offline)
