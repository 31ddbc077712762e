import asyncio
import os

import pytest
from kit import DAY, POT, SAMPLES, contents, run, write
from textual import events
from textual.content import Content

import deckcheck
from deckcheck.tui.builder import Builder
from deckcheck.tui.dialog import Question


def drive(script, format="goat", size=(80, 24)):
    """Runs `script(app, pilot)` on a.yaml, which is new unless the test wrote it."""
    app = Builder(deckcheck.Workspace().open_editor("a.yaml", format=format, date=DAY))

    async def session():
        async with app.run_test(size=size) as pilot:
            await script(app, pilot)

    asyncio.run(session())
    return app


async def add(pilot, text, key="enter"):
    pilot.app.query_one("#search").value = text
    await pilot.press(key)


def shown(app, name):
    return str(app.query_one(f"#{name}").content)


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
