"""The type of every result, and of its parts, can be imported from `deckcheck`."""

import ast
import inspect
import sys
from importlib import import_module
from typing import get_args, get_type_hints

from kit import ROOT, process
from typing_extensions import is_typeddict

import deckcheck
from deckcheck import DeckEditor, Workspace, documents
from deckcheck.support import event_documents

EXPORTS = {name: getattr(deckcheck, name) for name in deckcheck.__all__}
DOCUMENTS = {"documents": documents, "event_documents": event_documents}


def returned_by(function):
    """Resolves the names that its module imports only for type checking."""
    modules = {
        path.stem: import_module(f"deckcheck.workspace.{path.stem}") for path in ROOT.glob("deckcheck/workspace/*.py")
    }
    written = function.__annotations__["return"]
    return (
        eval(written, {**function.__globals__, **modules, **EXPORTS, **DOCUMENTS})
        if isinstance(written, str)
        else written
    )


def types_of_results():
    methods = (
        getattr(member, "fget", member)
        for owner in (Workspace, DeckEditor)
        for name, member in vars(owner).items()
        if not name.startswith("_")
    )
    waiting, found = [returned_by(method) for method in methods if inspect.isfunction(method)], set()
    while waiting:
        kind = waiting.pop()
        if kind == deckcheck.Note:
            continue
        waiting += get_args(kind)
        if (
            isinstance(kind, type)
            and kind.__module__.startswith("deckcheck")
            and kind not in found
            and not is_typeddict(kind)
        ):
            found.add(kind)
            waiting += get_type_hints(kind, localns=EXPORTS | DOCUMENTS).values()
    return found


def test_every_type_in_a_result_is_exported():
    kinds = types_of_results()
    assert {deckcheck.Tuning, deckcheck.Choice, deckcheck.Matches} <= kinds
    assert {kind.__name__ for kind in kinds if EXPORTS.get(kind.__name__) is not kind} == set()


def test_every_to_dict_declares_its_document():
    kinds = [kind for kind in types_of_results() if hasattr(kind, "to_dict")]
    assert len(kinds) > 30
    for kind in kinds:
        assert returned_by(kind.to_dict).__module__ in (documents.__name__, event_documents.__name__), kind


def test_type_checkers_see_the_same_names():
    nodes = ast.walk(ast.parse(inspect.getsource(deckcheck)))
    assert {node.asname for node in nodes if isinstance(node, ast.alias) and node.asname} == EXPORTS.keys()


def test_a_library_check_and_its_document_load_no_document_types():
    script = "import deckcheck, sys; deckcheck.check(deckcheck.Deck()).to_dict(); print(*sys.modules)"
    loaded = process([sys.executable, "-c", script], check=True).stdout.split()
    assert {documents.__name__, "typing_extensions", "pydantic", "PIL", "numpy"}.isdisjoint(loaded)
