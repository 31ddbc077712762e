"""Whatever a release offered to programs is still there."""

import json
from pathlib import Path

import pytest
from surface import surface

RELEASES = sorted(Path(__file__).parent.glob("*.json"))


@pytest.fixture(params=RELEASES, ids=lambda path: path.stem)
def released(request):
    return json.loads(request.param.read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def present():
    return surface()


def test_commands_keep_their_flags(released, present):
    for name, old in released["commands"].items():
        new = present["commands"][name]
        assert set(old["flags"]) <= set(new["flags"]), name
        assert new["required"] <= old["required"], name


def test_exports_keep_their_attributes(released, present):
    assert sorted(set(released["names"]) - set(present["names"])) == []


def test_calls_keep_their_arguments(released, present):
    broken = []
    for name, old in released["calls"].items():
        new = present["calls"].get(name, {"by_place": [], "by_name": [], "required": [name]})
        keeps_places = new["by_place"][: len(old["by_place"])] == old["by_place"]
        keeps_names = set(old["by_name"]) <= {*new["by_place"], *new["by_name"]}
        if not (keeps_places and keeps_names and set(new["required"]) <= set(old["required"])):
            broken.append(name)
    assert broken == []
