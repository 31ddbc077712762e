"""What a program passes back: the paths that a report prints, passcodes, and findings."""

import pytest

import deckcheck
from deckcheck.batch.globs import Glob
from tests.support.kit import DAY, POT, judged, yaml_deck, ydk_deck


@pytest.fixture
def workspace():
    return deckcheck.Workspace()


@pytest.fixture
def two_links(tmp_path, workspace):
    decks = (deckcheck.parse_deck(text) for text in (ydk_deck(), ydk_deck(POT)))
    path = tmp_path / "two.txt"
    path.write_text("".join(deckcheck.dump_deck(deck, "ydke") for deck in decks))
    return path


def test_one_deck_of_a_file_is_checked_by_the_path_that_a_report_prints(two_links, workspace):
    run = workspace.check_paths([f"{two_links}#{number}" for number in (2, 1, 3)], date=DAY)
    assert [report.status for report in run.reports] == ["illegal", "legal", "unreadable"]
    assert run.reports[0].path == f"{two_links}#2"


@pytest.mark.parametrize("name", ["two.txt", "deckcheck.toml"])
def test_force_replaces_neither_a_numbered_deck_nor_the_configuration(two_links, workspace, name):
    two_links.with_name("deckcheck.toml").write_text('format = "tcg"')
    with pytest.raises(deckcheck.DeckcheckError, match="that the command reads"):
        workspace.check_paths([f"{two_links}#2"], date=DAY).save(two_links.with_name(name), force=True)


@pytest.mark.parametrize("ending", ["", "#1"])
def test_a_file_of_several_decks_is_not_edited(two_links, workspace, ending):
    with pytest.raises(deckcheck.DeckcheckError, match="a file of its own"):
        workspace.add(f"{two_links}{ending}", ["Jinzo"], date=DAY)


def test_findings_can_be_put_in_a_set():
    findings = judged(yaml_deck("Pot of Greed", "4 Sangan")).findings
    assert len({*findings, *findings}) == len(findings) == 2


def test_an_edit_takes_a_passcode_as_a_number(tmp_path, workspace):
    path = tmp_path / "a.ydk"
    path.write_text(ydk_deck(POT))
    assert workspace.remove(path, [POT], date=DAY).changes == ["Removed 1 Pot of Greed from the Main Deck."]


def test_a_card_joins_a_list_that_holds_only_an_alias(tmp_path, workspace):
    path = tmp_path / "a.yaml"
    path.write_text("main:\n  - &a Sangan\nside:\n  - *a\n")
    workspace.add(path, ["Jinzo"], side=True, date=DAY)
    assert path.read_text() == "main:\n  - &a Sangan\nside:\n  - 1 Jinzo\n  - *a\n"


def test_a_caret_in_a_pattern_is_a_character():
    assert [Glob("[^a].ydk", at_any_depth=True).matches(f"{name}.ydk") for name in "a^b"] == [True, True, False]
