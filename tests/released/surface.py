"""What a program can rely on: commands, flags, exports, arguments and attributes.

Run by a release's own Python, this prints the file that test_released.py holds the present code to.
"""

import inspect
import json

import typer

import deckcheck
from deckcheck.cli.app import app


def commands(command, path="deckcheck"):
    """Each command's flags, and the number of its arguments that are required."""
    options = [each for each in command.params if each.param_type_name == "option"]
    flags = sorted(flag for each in options for flag in (*each.opts, *each.secondary_opts))
    found = {path: {"flags": flags, "required": sum(each.required for each in command.params)}}
    if hasattr(command, "list_commands"):
        context = command.context_class(command)
        for name in command.list_commands(context):
            found |= commands(command.get_command(context, name), f"{path} {name}")
    return found


def arguments(function):
    """As they may be passed: by place, by name alone, and those that have no default."""
    own = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    named = [each for each in own if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)]
    return {
        "by_place": [each.name for each in named if each.kind != each.KEYWORD_ONLY],
        "by_name": [each.name for each in named if each.kind == each.KEYWORD_ONLY],
        "required": [each.name for each in named if each.default is each.empty],
    }


def members(owner):
    """The public names that a class has from deckcheck, and not from tuple, str or Exception."""
    own = [base for base in owner.__mro__ if base.__module__.startswith("deckcheck")]
    names = {name for base in own for name in (*vars(base), *inspect.get_annotations(base))}
    return sorted(name for name in names if not name.startswith("_"))


def surface():
    exports = {name: getattr(deckcheck, name) for name in deckcheck.__all__}
    classes = {name: value for name, value in exports.items() if inspect.isclass(value)}
    callables = {name: value for name, value in exports.items() if inspect.isfunction(value)}
    for name, owner in classes.items():
        methods = {f"{name}.{member}": getattr(owner, member, None) for member in members(owner)}
        callables |= {
            path: method for path, method in methods.items() if inspect.isfunction(method) or inspect.ismethod(method)
        }
        if hasattr(owner, "_fields"):
            callables[name] = next(base for base in owner.__mro__ if "_fields" in vars(base))
        elif inspect.isfunction(owner.__init__):
            callables[name] = owner
    return {
        "commands": commands(typer.main.get_command(app)),
        "names": sorted([*exports, *(f"{name}.{each}" for name, owner in classes.items() for each in members(owner))]),
        "calls": {name: arguments(function) for name, function in callables.items()},
    }


if __name__ == "__main__":
    print(json.dumps(surface()))
