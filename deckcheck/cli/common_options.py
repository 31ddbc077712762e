"""--offline, --lang and --error-format, which may stand before or after a command's name."""

import inspect
import os
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any

import typer

from deckcheck.cli.terminal import Voice
from deckcheck.support.language import ENGLISH, Language
from deckcheck.support.wording import unknown_choice

ERROR_FORMATS = ("text", "json")


def _go_offline(context: typer.Context, given: bool) -> None:
    if given:
        context.meta["offline"] = True


def _choose_language(context: typer.Context, given: str | None) -> None:
    if given is not None:
        context.meta["lang"] = given


def language_code(context: typer.Context) -> str:
    """From --lang, or else from the environment. Never from the system's locale, since scripts read our output."""
    return str(context.meta.get("lang", os.environ.get("DECKCHECK_LANG") or ENGLISH.code))


def language_of(context: typer.Context) -> Language:
    """For a command that has no workspace of its own."""
    if (code := language_code(context)) == ENGLISH.code:
        return ENGLISH
    from deckcheck.workspace.workspace import Workspace

    return Workspace().language(code)


def voice_of(context: typer.Context) -> Voice:
    return Voice(language_of(context))


def _check_error_format(context: typer.Context, given: str | None) -> None:
    if given is not None and given not in ERROR_FORMATS:
        context.fail(unknown_choice("error format", given, ERROR_FORMATS))


def common_options(
    offline: Annotated[bool, typer.Option("--offline", callback=_go_offline, help="Make no network request.")] = False,
    lang: Annotated[
        str | None,
        typer.Option(metavar="CODE", callback=_choose_language, help="The language, such as de or ja. Default: en."),
    ] = None,
    error_format: Annotated[
        str | None, typer.Option(metavar="text|json", callback=_check_error_format, help="How to write a failure.")
    ] = None,
) -> None:
    """Declares the options to Typer. Their callbacks do the work, so no command has to look at them."""


def with_common_options(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command the common options after its own."""
    common = inspect.signature(common_options).parameters

    @wraps(command)
    def run(**options: Any) -> None:
        command(**{name: value for name, value in options.items() if name not in common})

    return with_parameters(run, [*inspect.signature(command).parameters.values(), *common.values()])


def with_parameters(function: Callable[..., None], parameters: list[inspect.Parameter]) -> Callable[..., None]:
    """Sets the signature from which Typer makes a command's arguments and options."""
    function.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    function.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return function
