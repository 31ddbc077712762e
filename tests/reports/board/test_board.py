"""The board as a document, and the script that shows it."""

import pytest
from board_pages import entry
from kit import DAY, write
from pydantic import TypeAdapter

from deckcheck import Workspace
from deckcheck.reports.check.board import board_of, names_for
from deckcheck.reports.check.one_script import one_script
from deckcheck.support.board_documents import Board


def board(*paths, **options):
    return board_of(Workspace().check_paths(paths, date=DAY, **options))


def test_the_board_fits_its_type_and_has_the_figures_of_the_json(sample):
    run = Workspace().check_paths(sample[:1], roster=sample[2], format="tcg", date=DAY)
    made = board_of(run)
    assert TypeAdapter(Board).validate_python(made, strict=True) == made
    for name in ("legal", "illegal", "review", "unreadable"):
        assert made["head"]["figures"][name] == run.summary()[name]
    assert names_for(made["rows"], made["names"]) == made["names"]


def test_a_row_does_not_depend_on_the_others():
    entry("in/b.yaml", "Player 2", None, "Pot of Greed", "No Such Card")
    (alone,) = board("in")["rows"]
    entry("in/a.yaml", "Player 1", None, "Sangan", "Nor Such a Card")
    assert board("in")["rows"][1] == alone


def test_keys_are_unique_and_a_stranger_does_not_take_a_players():
    roster = write("roster.csv", "Name,ID\nPlayer 1,0000000001\nPlayer 2,0000000002\nPlayer 3,\nPlayer 3,")
    entry("in/a.yaml", "Player 2", "0000000001")
    entry("in/one/deck.yaml")
    entry("in/two/deck.yaml")
    rows = board("in", roster=roster)["rows"]
    assert len({row["key"] for row in rows}) == len(rows) == 7
    assert [row["player"] for row in rows if row["key"] == "deck-0000000001"] == ["Player 1"]


@pytest.mark.parametrize(
    ("decks", "standing"),
    [
        (["Sangan", "Pot of Greed"], "illegal"),
        (["Sangen", "Pot of Greed"], "illegal"),
        (["Sangan", "Sangen"], "needs review"),
    ],
)
def test_a_player_has_the_worst_standing_of_their_lists(decks, standing):
    for number, card in enumerate(decks):
        entry(f"in/{number}.yaml", "Player 1", None, card)
    assert [row["standing"] for row in board("in")["rows"]] == [standing]


def test_a_doubtful_match_is_not_shown_as_legal():
    entry("in/a.yaml", "Player 1", "0000000009")
    made = board("in", roster=write("roster.csv", "Name,ID\nPlayer 1,0000000001"))
    (row,) = made["rows"]
    assert (row["standing"], row["lists"][0]["verdict"]) == ("needs review", "legal")
    assert made["head"]["figures"]["doubtful"] == 1


@pytest.mark.parametrize(
    "module",
    ["export let count = 0;", 'import * as all from "./b.js";', 'import { a } from "./a.js";', 'alert("</script>");'],
)
def test_a_module_that_would_not_work_in_a_page_is_refused(module):
    with pytest.raises(ValueError, match=r"a\.js"):
        one_script(write("a.js", f"{module}\n").parent, "a.js")
