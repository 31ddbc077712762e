"""Everything that takes a path also works on values, and a sandbox works on nothing else."""

import csv
import io
import os
import pickle
import sys
import zipfile
from contextlib import contextmanager

import pytest
from documents import FORMS, csv_of, deck_as, xlsx_of
from kit import DAY, POT, contents, errors, write, yaml_deck, ydk_deck

import deckcheck
from deckcheck import Origin, Player, Source

ROSTER = Source("roster.csv", b"Name,ID\nPlayer 1,0000000001\nPlayer 2,0000000002\nPlayer 3,0000000003\n")
_touched = []


def _note_file(event, arguments):
    if _touched and event in ("open", "os.listdir", "os.scandir", "os.mkdir", "os.rename", "tempfile.mkstemp"):
        _touched.append(arguments[0])


sys.addaudithook(_note_file)


@contextmanager
def nothing_touched_here():
    """Fails if a file or a folder under the working folder is opened, listed or made."""
    _touched.append(None)
    try:
        yield
        paths = [os.path.abspath(path) for path in _touched if isinstance(path, str | os.PathLike)]
    finally:
        _touched.clear()
    assert [path for path in paths if path.startswith(os.getcwd())] == []


@pytest.fixture
def sandbox():
    return deckcheck.Workspace(sandbox=True, follow_deck_paths=True)


def zip_of(**files):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return out.getvalue()


def test_the_guard_notices_a_file():
    with pytest.raises(AssertionError), nothing_touched_here():
        deckcheck.load_deck(write("a.ydk", ydk_deck()))


def test_a_zip_is_checked_with_a_roster_and_a_deck_is_fixed_and_gets_its_sheet(sandbox):
    misplaced = "# Mine\nplayer: Player 2\n" + yaml_deck("Fusionist", size=41)
    files = {"Player 1.ydk": ydk_deck(POT), "b.yaml": misplaced, "roster.csv": ROSTER.content}
    with nothing_touched_here():
        run = sandbox.check_sources([Source("entries.zip", zip_of(**files))], format="tcg", date=DAY, roster=ROSTER)
        fixed = sandbox.fix(run.reports[1].deck, date=DAY)
        sheets = sandbox.sheet([fixed.report.deck], date=DAY)
    assert [(report.origin, report.player, errors(report)) for report in run.reports] == [
        (Origin("entries.zip", "memory", "Player 1.ydk"), "Player 1", ["forbidden"]),
        (Origin("entries.zip", "memory", "b.yaml"), "Player 2", ["wrong-section"]),
    ]
    assert [player.name for player in run.missing] == ["Player 3"]
    assert run.passed_over == ["entries.zip/roster.csv"]
    assert fixed.report.legal
    assert fixed.text.startswith("# Mine\n")
    assert sheets.pdf.startswith(b"%PDF")
    assert pickle.loads(pickle.dumps(run)).to_dict() == run.to_dict()


@pytest.mark.parametrize("name", ["entries.zip", "sheet.csv", "book.xlsx", "many.ydk", "broken.ydk", "notes.md"])
def test_a_source_gives_what_its_file_gives(sandbox, name):
    rows = [["Name", "Deck"], ["Player 1", deck_as("ydke")], ["Player 2", deck_as("text", "Pot of Greed")]]
    content = {
        "entries.zip": zip_of(**{"a.ydk": ydk_deck(), "README.md": "Hello.", "in/b.csv": csv_of(rows)}),
        "sheet.csv": csv_of(rows),
        "book.xlsx": xlsx_of(rows),
        "many.ydk": (ydk_deck() + ydk_deck(POT)).encode(),
        "broken.ydk": b"#main\n!sied\n",
        "notes.md": b"Nothing here.",
    }[name]
    in_memory = sandbox.check_sources([Source(name, content)], date=DAY, roster=ROSTER)
    on_disk = deckcheck.Workspace().check_paths([write(name, content)], date=DAY, roster=write(*astuple(ROSTER)))
    for output in ("json", "text", "sarif", "notices"):
        assert in_memory.render(output) == on_disk.render(output)


def astuple(source):
    return source.name, source.content


@pytest.mark.parametrize(
    "roster",
    [["Player 1", "Player 2"], [("Player 1", "0000000001"), Player("Player 2")], iter(["Player 1", "Player 2"])],
)
def test_a_roster_may_be_its_players(sandbox, roster):
    run = sandbox.check_sources(Source("Player 1.ydk", ydk_deck()), roster=roster)
    assert (run.reports[0].player, [player.name for player in run.missing]) == ("Player 1", ["Player 2"])


def test_uploads_that_share_a_name_stay_their_own_players(sandbox):
    decks = {"Player 1": yaml_deck(), "Player 2": yaml_deck("Pot of Greed")}
    sources = [Source("deck.yaml", f"player: {name}\n{deck}") for name, deck in decks.items()]
    notices = sandbox.check_sources(sources, date=DAY, roster=dict.fromkeys(decks)).render("notices")
    rows = csv.DictReader(io.StringIO(notices.lstrip("\ufeff")))
    assert [(row["name"], row["status"]) for row in rows] == [("Player 1", "legal"), ("Player 2", "illegal")]


def test_a_report_that_is_handed_in_for_a_deck_is_unreadable(sandbox):
    report = sandbox.check_sources(Source("a.ydk", ydk_deck())).render("json")
    run = sandbox.check_sources(Source("a.zip", zip_of(**{"Player 1.json": report})))
    assert run.totals()["unreadable"] == 1


@pytest.mark.parametrize("key", ["extends", "banlist", "collection"])
def test_a_format_that_is_a_value_names_no_file_on_disk(key):
    write("in/other.yaml", "forbidden: [Umi]")
    with nothing_touched_here(), pytest.raises(deckcheck.FormatError, match="There is no"):
        deckcheck.check(deckcheck.Deck(), Source("in/house.yaml", f"{key}: other.yaml"))


def test_a_roster_can_be_read_once(sandbox):
    players = sandbox.read_roster(ROSTER)
    assert len(sandbox.check_sources(Source("a.ydk", ydk_deck()), roster=players).missing) == 3


@pytest.mark.parametrize("roster", [[], [1], [("Player 1", 1)], [""], 7])
def test_what_is_no_roster_is_refused(sandbox, roster):
    with pytest.raises(deckcheck.InputError):
        sandbox.check_sources(Source("a.ydk", ydk_deck()), roster=roster)


def test_formats_and_lists_are_values(sandbox):
    deck = deckcheck.parse_deck(yaml_deck("Sangan", "Kuriboh", "Umi"))
    house = Source("rules/house.yaml", b"extends: ../base.yaml\nbanlist: list.yaml\n")
    others = [Source("base.yaml", b"forbidden: [Umi]"), Source("rules/list.yaml", b"forbidden: [Sangan]")]

    def forbidden(**rules):
        return [finding.card.name for finding in sandbox.check(deck, date=DAY, **rules).findings]

    with nothing_touched_here():
        assert forbidden(format=house, files=others) == ["Sangan", "Umi"]
        assert forbidden(format=Source("rules/house.yaml", b"forbidden: [Kuriboh]")) == ["Kuriboh"]
        assert forbidden(format=Source("tcg", b"forbidden: [Umi]")) == ["Umi"]
        assert forbidden(banlist=Source("list.conf", b"!Mine\n40640057 0\n")) == ["Kuriboh"]
        assert forbidden() == []


def test_a_deck_may_name_a_format_that_is_given_with_it(sandbox):
    deck = Source("a.yaml", yaml_deck("Umi", head="format: house.yaml\n"))
    (report,) = sandbox.check_sources(deck, files=Source("house.yaml", b"forbidden: [Umi]")).reports
    assert errors(report) == ["forbidden"]


def test_edits_give_text_and_bytes(sandbox):
    source = Source("a.txt", "Main Deck\r\n2 Sangan\r\n".encode("utf-16"))
    with nothing_touched_here():
        added = sandbox.add(source, ["Kuriboh"])
        editor = sandbox.open_editor(Source("new.ydk", b""))
        editor.add(["Umi"])
        removed = sandbox.remove(deckcheck.Deck([POT, POT]), ["1 Pot of Greed"])
        (moved,) = sandbox.fix_paths([Source("b.yaml", "main: [Fusionist]")]).results
    assert added.content.decode("utf-16") == added.text == "Main Deck\r\n2 Sangan\r\n1 Kuriboh\r\n"
    assert contents(deckcheck.parse_deck(editor.content)) == {"main": {"Umi": 1}}
    assert contents(deckcheck.parse_deck(removed.text)) == {"main": {"Pot of Greed": 1}}
    assert contents(deckcheck.parse_deck(moved.text)) == {"extra": {"Fusionist": 1}}
    with pytest.raises(deckcheck.InputError, match="no file to be saved in"):
        editor.save()


def test_collections_scripts_and_piles_are_values(sandbox):
    deck = sandbox.load_deck(Source("a.yaml", yaml_deck("Sangan")))
    with nothing_touched_here():
        needed = sandbox.need([deck], Source("owned.txt", yaml_deck()))
        played = sandbox.play(deck, script=Source("combo.txt", b"end\n"), seed=1)
        changes = sandbox.banlist_diff("2013-01-01", "2013-06-01", decks=[deck])
    assert [row.name for row in needed.cards] == ["Sangan"]
    assert played.duel.turn == 2
    assert [impact.after.path for impact in changes.decks] == ["a.yaml"]


def test_a_form_is_filled_and_read_in_memory(sandbox, shared):
    form, deck = Source("form.pdf", FORMS["2022"].read_bytes()), deckcheck.parse_deck(yaml_deck())
    filled = sandbox.sheet(deck, form=form, player="Player 1").pdf
    (report,) = sandbox.check_sources(Source("entry.pdf", filled), date=DAY).reports
    assert (report.player, contents(report.deck)) == ("Player 1", contents(deck))


DECK = deckcheck.parse_deck(yaml_deck(), "a.yaml")
NAMING_A_FILE = {
    "load_deck": lambda w: w.load_deck("a.yaml"),
    "standard input": lambda w: w.check_paths(["-"]),
    "check_paths": lambda w: w.check_paths(["."]),
    "check_sources": lambda w: w.check_sources(["a.yaml"]),
    "governed": lambda w: w.check_paths([], governed=True),
    "roster": lambda w: w.check_sources(DECK, roster="a.yaml"),
    "read_roster": lambda w: w.read_roster("a.yaml"),
    "format": lambda w: w.check(DECK, format="house.yaml"),
    "format with no ending": lambda w: w.check(DECK, format="house"),
    "banlist": lambda w: w.check(DECK, banlist="house.yaml"),
    "deck's format": lambda w: w.check(DECK._replace(format="house.yaml")),
    "extends": lambda w: w.check(DECK, format=Source("mine.yaml", b"extends: house.yaml")),
    "format's list": lambda w: w.check(DECK, format=Source("mine.yaml", b"banlist: house.yaml")),
    "format's collection": lambda w: w.check(DECK, format=Source("mine.yaml", b"collection: a.yaml")),
    "convert": lambda w: w.convert(DECK, "ydk", "out.ydk"),
    "convert_folder": lambda w: w.convert_folder(".", "ydk", "out"),
    "sheet": lambda w: w.sheet([DECK], "out.pdf"),
    "form": lambda w: w.sheet([DECK], form="a.yaml"),
    "new": lambda w: w.new("b.yaml"),
    "add": lambda w: w.add("a.yaml", ["Umi"]),
    "fix_paths": lambda w: w.fix_paths(["."]),
    "open_editor": lambda w: w.open_editor("a.yaml"),
    "save": lambda w: w.open_editor(DECK).save(),
    "tune": lambda w: w.tune(DECK, "Uraby", ["Uraby=0-3"], write=True),
    "need": lambda w: w.need([DECK], "a.yaml"),
    "picture": lambda w: w.picture(DECK, "out.png"),
    "play": lambda w: w.play(DECK, script="a.yaml"),
    "banlist_diff": lambda w: w.banlist_diff("2013-01-01", "2013-06-01", decks=["a.yaml"]),
    "export_banlist": lambda w: w.export_banlist("conf", "out.conf"),
}


@pytest.mark.parametrize("call", NAMING_A_FILE)
def test_a_sandbox_opens_no_file(sandbox, call):
    write("a.yaml", yaml_deck())
    for name in ("house.yaml", "house"):
        write(name, "forbidden: [Umi]")
    with nothing_touched_here(), pytest.raises(deckcheck.InputError):
        NAMING_A_FILE[call](sandbox)


def test_a_sandbox_reads_no_configuration_and_takes_a_link(sandbox):
    write("deckcheck.toml", 'format = "goat"')
    with nothing_touched_here():
        assert sandbox.check_paths([deck_as("ydke")]).reports[0].format == "tcg"


def test_a_sources_name_means_nothing_on_disk():
    write("in/deckcheck.toml", 'format = "goat"')
    write("in/house.yaml", "forbidden: [Umi]")
    write("in/a.ydk#2", "")
    sources = [Source("in/a.ydk", ydk_deck() * 2), Source("in/b.yaml", yaml_deck(head="format: house.yaml\n"))]
    _, second, naming = deckcheck.Workspace(follow_deck_paths=True).check_sources(sources).reports
    assert (second.format, second.origin.label, naming.status) == ("tcg", "2", "unreadable")


def test_a_decks_origin_follows_its_path():
    deck = deckcheck.load_deck(str(write("in/a.zip", zip_of(**{"b.ydk": ydk_deck() * 2}))) + "/b.ydk#2")
    assert deck.origin == Origin(os.path.join("in", "a.zip"), "file", "b.ydk", "2")
    assert deck._replace(path="c.ydk").origin == deckcheck.Deck(path="c.ydk").origin == Origin("c.ydk")
    assert pickle.loads(pickle.dumps(deck)) == deck


def test_a_desks_refusal_can_be_pickled():
    refusal = deckcheck.DeskRefusal("closed", "Too late.")
    assert pickle.loads(pickle.dumps(refusal)).to_dict() == refusal.to_dict()
