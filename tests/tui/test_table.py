"""The playtest table's screen."""

import pytest
from kit import DAY, run_json, write
from screen import run_script
from test_builder import drive

import deckcheck
from deckcheck.support.language import Language
from deckcheck.tui.builder import Builder
from deckcheck.tui.table.screen import TableApp, TableScreen

DECK = "main: [Sangan, Trap Hole, Summoned Skull, 3 Umi, 3 Uraby]\nside: [Sogen]\ngroups: {search: [Sangan]}\n"


def play(script, players=1):
    workspace = deckcheck.Workspace()
    deck = workspace.load_deck(write("a.yaml", DECK))
    app = TableApp(workspace.play(*[deck] * players, stacked=True, date=DAY).duel, workspace.ruleset(deck), "a.yaml")
    run_script(app, script, (80, 24))
    return app.table.duel


def choices(app):
    return [str(option.prompt) for option in app.screen.query_one("OptionList").options]


def board(app):
    return app.table.query_one("#board").render().plain


def test_a_card_offers_only_its_moves_and_the_log_replays():
    async def script(app, pilot):
        assert "◆Sangan" in board(app)
        await pilot.click("#board", offset=(15, 14))
        assert choices(app) == ["Set", "Discard", "By a card's effect…", "Why no other move?"]
        await pilot.press("escape", "left", "enter", "enter", "e", "e", "down", "left", "left", "left", "left")
        await pilot.click("#board", offset=(15, 14))
        assert choices(app)[0] == "Normal Summon: Sangan (P1 zone 1)"
        await pilot.press("enter", "u", "s", "enter")

    duel = play(script)
    assert [piece.name for piece in duel.cards(1, "monsters")] == ["Sangan"]
    assert run_json("play", "a.yaml", "--script", "a.play", "-d", DAY) == duel.to_dict() | {
        "refused": None,
        "combo": None,
    }


def test_a_menu_names_the_zone_that_a_monster_is_in():
    async def script(app, pilot):
        for line in ("summon Sangan in zone 4", "end", "end"):
            app.table.action_play(line)
        duel = app.table.duel
        app.table._menus().card(next(piece for piece in duel.cards(1, "hand") if piece.name == "Summoned Skull"))
        await pilot.pause()
        assert choices(app)[0] == "Normal Summon: Sangan (P1 zone 4)"

    play(script)


def test_the_deck_is_searched_and_a_new_hand_can_be_undone():
    async def script(app, pilot):
        await pilot.press("down", "enter", *"ura")
        assert choices(app) == ["Uraby"] * 3
        await pilot.press("enter", "enter", "h")
        assert len(app.table.duel.cards(1, "hand")) == 5
        await pilot.press("u")

    assert play(script).cards(1, "hand")[-1].name == "Uraby"


@pytest.mark.slow
def test_the_other_players_cards_can_be_hidden_and_a_player_sides():
    async def script(app, pilot):
        await pilot.press("right", "enter", "enter", "e", "v")
        assert (board(app).count("Trap Hole"), "Set: ?" in board(app)) == (1, True)
        await pilot.press(
            "x", *["down"] * 8, "enter", "n", "down", "down", "enter", "enter", "enter", "enter", "escape"
        )

    duel = play(script, players=2)
    assert (duel.wins, duel.lineups[0].main[-1].facts.name) == ([1, 0], "Sogen")


@pytest.mark.slow
def test_the_builder_opens_the_table_and_gets_the_keys_back():
    write("a.yaml", DECK)

    async def script(app, pilot):
        await pilot.press("f9", "e")
        assert isinstance(app.screen, TableScreen) and app.screen.duel.turn == 2
        await pilot.press("q", *"fissure", "enter")

    assert len(drive(script).editor.deck.main) == 10


def test_the_builders_table_has_the_builders_language():
    async def script(app, pilot):
        await pilot.press("f9")
        assert "SANGAN" in app.screen.query_one("#board").render().plain

    language = Language("de", card_name=str.upper)
    editor = deckcheck.Workspace().open_editor(write("a.yaml", "main: [6 Sangan]"), language=language, date=DAY)
    run_script(Builder(editor), script, (80, 24))
