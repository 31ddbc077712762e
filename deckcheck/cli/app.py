"""The `deckcheck` command: its own options, and how it finds and runs a subcommand."""

from collections.abc import Callable
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from deckcheck.cli.common_options import with_common_options
from deckcheck.cli.failures import reporting_failures, wants_json_errors
from deckcheck.cli.table import COMMANDS, COMMANDS_BY_JOB, command_named
from deckcheck.cli.terminal import write
from deckcheck.support.version import __version__
from deckcheck.support.wording import unknown_choice


class _Commands(TyperGroup):
    """Imports a command when it is asked for, lists the commands by job, and reports their failures."""

    def list_commands(self, ctx: Any) -> list[str]:
        return list(COMMANDS)

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        width = max(map(len, COMMANDS))
        for job, names in COMMANDS_BY_JOB.items():
            with formatter.section(job):
                formatter.write_dl(
                    [(name.ljust(width), self.get_command(ctx, name).get_short_help_str(100)) for name in names]
                )

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        target = command_named(cmd_name)
        if target is None:
            if not ctx.resilient_parsing:
                ctx.fail(unknown_choice("command", cmd_name, COMMANDS))
            return None
        return typer.main.get_command(target if isinstance(target, typer.Typer) else _alone(cmd_name, target))

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        ctx.meta["json_errors"] = wants_json_errors(args)
        with reporting_failures(ctx, as_json=ctx.meta["json_errors"]):
            return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        with reporting_failures(ctx, as_json=ctx.meta["json_errors"]):
            return super().invoke(ctx)


def _alone(name: str, function: Callable[..., None]) -> typer.Typer:
    holder = typer.Typer(add_completion=False, rich_markup_mode=None)
    holder.command(name)(with_common_options(function))
    return holder


app = typer.Typer(cls=_Commands, rich_markup_mode=None, pretty_exceptions_enable=False, no_args_is_help=True)


def _show_version(asked: bool) -> None:
    if asked:
        write(f"deckcheck {__version__}\n")
        raise typer.Exit


@app.callback(context_settings={"help_option_names": ["-h", "--help"]})
@with_common_options
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Check and build Yu-Gi-Oh! decks.

    \b
    Start here:
      deckcheck serve              Check and build decks in a browser.
      deckcheck check DECK.ydk     Is this deck legal today?
      deckcheck build DECK.yaml    Build a deck on the full screen.
      deckcheck COMMAND --help     See a command's options.

    Exit status: 0 legal or done, 1 illegal or refused by a rule, 2 the job could not be done.
    """
