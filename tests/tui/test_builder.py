import os

import pytest
from kit import DAY, POT, SAMPLES, contents, run, write
from screen import run_script
from textual import events
from textual.content import Content

import deckcheck
from deckcheck.cards.index import CardIndex
from deckcheck.cards.printed import CardText
from deckcheck.tui.builder import Builder
from deckcheck.tui.dialog import Question


def drive(script, format="goat", size=(80, 24)):
    """Runs `script(app, pilot)` on a.yaml, which is new unless the test wrote it."""
    app = Builder(deckcheck.Workspace().open_editor("a.yaml", format=format, date=DAY))
    run_script(app, script, size)
    return app


async def add(pilot, text, key="enter"):
    pilot.app.query_one("#search").value = text
    await pilot.press(key)


def shown(app, name):
    return str(app.query_one(f"#{name}").content)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("sample", "format", "size"), [("goat-control", "goat", (80, 24)), ("blue-eyes", "tcg", (140, 45))]
)
def test_a_deck_is_built_from_nothing(sample, format, size):
    wanted = contents(deckcheck.load_deck(SAMPLES / f"legal/{sample}.yaml"))

    async def script(app, pilot):
        for section, cards in wanted.items():
            for name, copies in cards.items():
                await add(pilot, f"{copies} {name}", "ctrl+t" if section == "side" else "enter")
        assert Content.from_markup(app.query_one("#verdict-box").border_title).plain.startswith("LEGAL Main 40")
        await pilot.press("ctrl+s")

    drive(script, format, size)
    assert contents(deckcheck.load_deck("a.yaml")) == wanted
    assert run("check", "a.yaml", "-f", format, "-d", DAY).exit_code == 0


def test_typing_searches_only_the_pool():
    async def script(app, pilot):
        await pilot.press(*"cyber j")
        assert shown(app, "details").startswith("Cyber Jar\nLevel 3 DARK")
        await add(pilot, "Cyber End Dragon")
        assert "Cyber End Dragon" not in app.editor.text

    drive(script)


def test_keys_typed_ahead_keep_their_order():
    async def script(app, pilot):
        for char in "sangan\rfissure\r":
            app.post_message(events.Key("enter" if char == "\r" else char, char))
        await pilot.pause()
        await pilot.press("ctrl+s")

    drive(script)
    assert contents(deckcheck.load_deck("a.yaml")) == {"main": {"Sangan": 1, "Fissure": 1}}


def test_refusal_undo_and_the_deck_panel():
    async def script(app, pilot):
        await add(pilot, "Pot of Greed")
        await pilot.press("enter")
        assert "Limited" in shown(app, "message") and app.editor.deck.main == [POT]
        await pilot.press("tab", "ctrl+t")
        assert app.editor.deck.side == [POT]
        await pilot.press("minus")
        assert app.editor.deck.everything() == []
        await pilot.press("ctrl+z", "ctrl+z")
        assert app.editor.deck.main == [POT]

    drive(script)


def test_points_and_advice_are_live():
    async def script(app, pilot):
        await add(pilot, "2 Pot of Greed")
        await add(pilot, "Relinquished")
        assert "60/100 points" in app.query_one("#verdict-box").border_title
        assert "ritual-spell" in shown(app, "verdict")

    drive(script, "genesys")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("answer", "is_saved", "has_quit"), [("s", True, True), ("d", False, True), ("c", False, False)]
)
def test_it_asks_before_losing_work(answer, is_saved, has_quit):
    async def script(app, pilot):
        await add(pilot, "Sangan")
        await pilot.press("ctrl+q")
        assert isinstance(app.screen, Question)
        await pilot.press(answer)
        await pilot.pause()
        assert (app.return_code == 0) == has_quit

    drive(script)
    assert os.path.exists("a.yaml") == is_saved


def test_it_asks_before_replacing_somebody_elses_change():
    path = write("a.yaml", "main:\n")

    async def script(app, pilot):
        await add(pilot, "Sangan")
        write(path, "main: [Fissure]\n")
        await pilot.press("ctrl+s")
        assert isinstance(app.screen, Question) and "Fissure" in path.read_text()

    drive(script)


def test_markup_in_a_name_stays_text():
    write("a.yaml", "main: ['[/bold] [@click=app.quit]x']")

    async def script(app, pilot):
        assert "[/bold] [@click=app.quit]x" in shown(app, "verdict")

    drive(script)


LIST = "Main Deck\n3 Umi\n3 ash\n2 Sangen\n3 Monster Reborn\nExtra Deck\nFusionist\nSide Deck\n2 Fissure"


async def paste(pilot, text):
    pilot.app.post_message(events.Paste(text))
    await pilot.pause()


def test_a_count_and_a_short_name_add_the_card():
    async def script(app, pilot):
        await pilot.press(*"3 ash", "enter")

    assert contents(drive(script, "tcg").editor.deck) == {"main": {"Ash Blossom & Joyous Spring": 3}}


@pytest.mark.parametrize("keys", [[], ["tab"]])
def test_a_pasted_list_is_added_whole_and_mended_by_its_findings(keys):
    async def script(app, pilot):
        await pilot.press(*keys)
        await paste(pilot, LIST)
        assert (app.editor.deck.counts(), app.query_one("#search").value) == ({"main": 11, "extra": 1, "side": 2}, "")
        await pilot.press("f8", "enter", "f8", "enter")
        main = contents(app.editor.deck)["main"]
        assert (main["Sangan"], main["Monster Reborn"], "Sangen" in main) == (2, 1, False)
        await pilot.press("ctrl+z", "ctrl+z", "ctrl+z")
        assert app.editor.deck.everything() == []

    drive(script, "tcg")


def test_groups_and_a_named_hand_whose_odds_follow_the_edits():
    write("a.yaml", "main: [2 Sangan, 8 Uraby]  # mine\n")

    async def script(app, pilot):
        await pilot.press("tab", "g", *"search", "enter", "h", *"opener", "enter", *"serch", "enter")
        assert 'Did you mean "search"' in shown(app, "message")
        await pilot.press("ctrl+u", *"search", "enter")
        assert shown(app, "odds").split() == ["opener", "77.8%", "86.7%"]
        await pilot.press("minus")
        assert shown(app, "odds").split() == ["opener", "55.6%", "66.7%", "-22.2"]
        await pilot.press("d", *"dddd")
        assert "✓ opener" in str(app.screen.query_one("#text").content)
        await pilot.press("escape", "g", "enter")
        assert app.editor.deck.groups == {"search": []}

    assert "# mine" in drive(script, "tcg").editor.text


def test_a_siding_plan_is_edited_and_the_view_is_sorted():
    write("a.yaml", "main: [2 Uraby, Sangan]\nside: [2 Fissure]\n")

    async def script(app, pilot):
        await pilot.press(
            "f6", *"Burn", "enter", "plus", "plus", "plus", "down", "plus", "plus", "enter", "f7", "ctrl+s"
        )
        assert "Sangan" in str(app.query_one("#deck").get_option_at_index(1).prompt)

    drive(script)
    assert "Fissure" in run("draw", "a.yaml", "--siding", "Burn", "--hand", "3").stdout


def test_help_and_the_way_to_card_text():
    async def script(app, pilot):
        await add(pilot, "decode talker", "down")
        await pilot.press("up")
        assert "Link Arrows ↙ ↑ ↘" in shown(app, "details") and "deckcheck update" in shown(app, "details")
        await pilot.press("f1")
        assert "Deal a test hand" in str(app.screen.query_one("#text").content)

    drive(script, "tcg")


def test_long_card_text_is_in_parts_and_scrolls(monkeypatch):
    text = CardText("Above.", "Two monsters", "Word " * 200 + "End.")
    monkeypatch.setattr(CardIndex, "text_parts", lambda self, card: text)

    async def script(app, pilot):
        assert "today's wording.\nPendulum Effect\nAbove.\nMaterials\nTwo monsters\nMonster\n" in shown(app, "details")
        await pilot.press(*["pagedown"] * 9)
        box = app.query_one("#details-box")
        assert box.scroll_y == box.max_scroll_y > 0

    drive(script)


def test_untidy_unknown_names_do_not_stop_a_paste():
    editor = deckcheck.Workspace().open_editor("a.yaml")
    editor.paste("1 Raigeki\r2 Efect  Veiler\r2 Foo [b] bar\r1 Foo\tbaz\r1 Umi")
    assert len(editor.deck.main) == 7


def test_a_stand_in_and_an_idea_are_taken_from_a_window():
    write("a.yaml", "main: [Pot of Greed]\n")

    async def script(app, pilot):
        await pilot.press("tab", "r", "enter")
        assert contents(app.editor.deck) == {"main": {"Pot of Desires": 1}}
        await pilot.press("f10", "enter")
        assert len(app.editor.deck.everything()) == 2

    drive(script, "tcg")
