import pytest
from kit import REBORN, SAMPLES, contents, run, write, ydk_deck

import deckcheck


@pytest.mark.parametrize("to", ["ydk", "ydke"])
def test_artworks_and_unknown_passcodes_are_kept(to):
    path = write("a.ydk", ydk_deck(REBORN + 1, 99999990, 0, 101108069))
    assert deckcheck.parse_deck(run("convert", path, "--to", to).stdout).main == deckcheck.load_deck(path).main


def test_a_file_is_replaced_only_when_asked():
    source, target = write("a.ydk", ydk_deck()), write("b.yaml", "precious")
    assert (run("convert", source, "-o", target).exit_code, target.read_text()) == (2, "precious")
    assert run("convert", source, "-o", target, "--force").exit_code == 0
    assert contents(deckcheck.load_deck(target)) == contents(deckcheck.load_deck(source))


def test_an_unknown_name_is_not_dropped():
    path = write("a.yaml", "main:\n  - Sangan\n  - Pot of Gred")
    refused = run("convert", path, "--to", "ydk")
    assert (refused.exit_code, refused.stdout, "a.yaml:3: " in refused.stderr) == (2, "", True)
    assert "1 Pot of Gred" in run("convert", path, "--to", "text").stdout


def test_a_name_that_would_read_back_as_a_heading_is_refused():
    result = run("convert", write("a.yaml", "main: [Sangan, side, Fissure]"), "--to", "text")
    assert (result.exit_code, result.stdout, "would not survive" in result.stderr) == (2, "", True)


def test_yaml_keeps_groups_and_plans_and_other_formats_say_that_they_cannot():
    path = SAMPLES / "legal/goat-control.yaml"
    deck = deckcheck.parse_deck(run("convert", path, "--to", "yaml").stdout)
    assert (deck.format, list(deck.groups), list(deck.siding)) == ("goat", ["draw", "goats"], ["Burn"])
    assert "format, groups and siding" in run("convert", path, "--to", "ydk").stderr
